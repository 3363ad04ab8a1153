## Whose turn it is

match-dealing = 正在發牌…
match-your-clue = 換你出題
match-your-play = 換你出牌
match-your-reveal = 換你翻開第 { $row } 排
match-your-swap = 換你了：要不要換隊？
match-awaits-clue = { $name }正在想題目
match-awaits-play = 還在等{ $names }出牌
match-awaits-many = 還有 { $count } 人沒出牌
match-awaits-reveal = 請{ $name }翻開第 { $row } 排
match-awaits-swap = { $name }正在考慮要不要換隊
match-row-full = 大家都出牌了
match-turning = 正在翻開第 { $row } 排…

## What happened

match-did-remove = 這局拿掉的顏色：{ $colors }。
match-did-prompt = { $name }抽到的主題是「{ $topic }」。
match-did-redraw = { $name }換了一張問題卡。
match-did-clue = { $name }出的題目是「{ $clue }」。
match-did-play = { $name }蓋了一張牌。
match-did-finish = 第 { $row } 排的牌都出齊了。
match-did-reveal = { $name }翻開了一排。
master-did-deal = 隊伍標記發好了。
master-did-keep = { $name }決定不換隊。
master-did-swap = { $name }交換了{ $pair }的標記。

## The table

match-question = 第 { $row } 題，共 { $rows } 題 · { $name }出題
master-question = 第 { $row } 題 · { $name }出題
match-prompt-card = 問題卡
match-blank = 空白卡：說什麼詞都可以
match-topic-missing = 主題 { $topic }（載入中…）
match-face-down = 已蓋牌
match-to-play = 還沒出牌
match-offline = 離線
match-backs = 已蓋 { $count } 張牌
match-rows = 前面出過的題目
match-removed = 這局拿掉的顏色
match-hand = 你的手牌
match-pick = 請選一張牌
match-play = 蓋下「{ $color }」
match-redraw = 換一張卡
match-reveal = 翻開「{ $clue }」
match-skip = 略過動畫
match-hint = 提示
match-hint-play = 提示：出「{ $color }」。
match-hint-clue = 試試「{ $clue }」
match-hint-redraw = 提示：換一張卡。

## The clue and its referee

match-translated = { $word }（{ $original }）
match-word-by-word = 逐詞翻譯
match-untranslated = 沒有中文翻譯
match-clue-label = 你的題目
match-give-clue = 出題
match-clue-help = 說一個跟主題有關的詞，裡面不能有顏色。
match-clue-help-free = 說一個跟主題有關的詞。
match-clue-legal = 這個詞可以用。
match-clue-unknown = 可以用，但機器人不認識這個詞，只能用猜的。
match-some-color = 某種顏色
match-senses = 你指的是？
match-others-understand = 其他人會理解成：{ $words }
match-translate = 幫忙寫個翻譯
match-clue-untranslated = 還沒有{ $languages }的翻譯。
match-clue-stopped = 這桌有人看不懂。
match-put-to-table = 請大家通融一下
match-give-anyway = 就用這個
match-appeal = { $name }想請大家通融
match-appeal-waiting = 有一個人同意就行。正在等{ $names }。
match-appeal-waiting-many = 任何一個人同意就行。
match-appeal-refused = 大家不同意，換個詞吧。
match-allow = 同意
match-allow-as = { $name }同意
match-object = 不行
match-refused-empty = 請先輸入一個詞。
match-refused-too_long = 太長了，最多 { LIMIT("clue") } 個字。
match-refused-too_many_words = 只能說一個詞或名稱，中文最多八個字，其他語言最多三個單字。
match-refused-color_name = 「{ $part }」就是顏色（{ $color }），不能用。
match-refused-homophone = 「{ $part }」跟顏色同音（{ $color }）。
match-refused-color_code = 「{ $part }」是色碼。
match-refused-color_symbol = 「{ $part }」直接把顏色秀出來了（{ $color }）。

## Playing along

match-along = 一起猜
match-along-help = 每個詞你也選一個顏色，看看你有多懂這桌人。不影響輸贏。
match-along-name = 你的名字
match-along-join = 加入
match-along-pick = 一起猜：「{ $clue }」他們會出什麼顏色？
match-along-vote = 我猜{ $color }
match-along-sealed = 「{ $clue }」你偷偷猜的是：
match-along-as = 你用{ $name }這個名字一起猜。
match-along-stop = 改名
match-room = 場外怎麼猜（{ $count } 人）
match-room-votes = { $count } 票
match-room-votes-yours = { $count } 票，有你
match-room-right = 桌上最多人出的顏色
match-room-best = 誰最懂這桌人
match-room-score = { $votes } 題猜中 { $right } 題
match-room-own = 你猜了 { $votes } 題，中了 { $right } 題。

## Outcomes

match-matched = 全部一樣！
match-one-off = 只差一張
match-missed = 沒對上
match-everyone = 所有人
match-camp = { $color }：{ $names }。
match-outcome = 「{ $clue }」。{ $cards }{ $verdict }
match-guessed = 機器人不認識這個詞，是用猜的。
match-won = 大家都贏了！
match-won-detail = 每一排都是同一種顏色，果然是麻吉。
match-lost = 這次沒過關
match-lost-narrowly = 就差一點！
match-lost-detail = { $rows } 排對了 { $matched } 排，還差 { $cards } 張牌就贏了。

## Rapport, and the picture

match-rapport = 默契指數
match-rapport-told = 默契指數 { $percent }：{ $grade }。
match-grade-one-mind = 心有靈犀
match-grade-telepathic = 超級麻吉
match-grade-in-tune = 頻率很合
match-grade-warming = 漸入佳境
match-grade-nodding = 點頭之交
match-grade-strangers = 我們不熟
match-best = 本桌紀錄：{ $best }
match-best-beaten = 破紀錄了！原本是 { $best }
match-best-equaled = 追平本桌紀錄
match-best-first = 下一局來破這個紀錄
match-alike = 最有默契
match-alike-detail = { $shared } 題裡有 { $agreed } 題想的一樣
match-divisive = 意見最分歧的詞
match-divisive-detail = { $players } 個人出了 { $colors } 種顏色
match-picture = 分享戰績圖
match-picture-alt = 這一局的每個詞，以及每個人出的牌。
match-picture-send = 傳給朋友
match-picture-save = 儲存圖片
match-picture-help = 用手機的話，也可以長按圖片來分享。
match-picture-failed = 這個瀏覽器沒辦法產生圖片。

## Color Master

master-standings = 玩家與得分
master-team-red = 紅隊
master-team-blue = 藍隊
master-marker = { $team }，主題 { $topic }
master-cards = 已出 { $count }/10 張
master-points = { $points } 分
master-scored = 每人得一分！
master-tally = { $points } 分 · 已出 { $cards } 張
master-spent = 隊友已經出過這個顏色
master-column-player = 玩家
master-column-tokens = 得分標記
master-column-bonus = 出牌最少
master-column-points = 總分
master-held = 還在手上
master-played = 出過了
master-last-row = 上一題「{ $clue }」：
master-pick-two = 選兩位玩家交換標記
master-your-team = 你的隊伍：{ $names }。主題 { $topic }。
master-swap = 交換
master-keep = 不換
master-swap-rule = 想換隊就選兩位玩家。換完之後，你這隊一定要有出牌最少的人。
master-hint-keep = 提示：不要換隊。
master-hint-swap = 提示：交換{ $pair }。
master-winner = 獲勝
master-won = { $names }獲勝！
master-by-points = 拿下最高的 { $points } 分。
master-by-gold = 都是 { $points } 分，手上還有金色卡的人贏。
master-by-silver = 都是 { $points } 分，手上還有銀色卡的人贏。
master-by-tokens = 都是 { $points } 分，得分標記加起來最少的人贏。
master-by-shared = 都是 { $points } 分，比完金色卡、銀色卡和得分標記還是平手，並列第一。

## The guided game

match-tip-goal = 要贏一起贏，要輸一起輸。一個人說一個詞，大家想到什麼顏色，就偷偷蓋下那張牌。
match-tip-read = 知道了
match-tip-clue = 看反白的主題，說一個大家都知道是什麼顏色的東西，像是「香蕉」。記得先看看手牌裡還有沒有那個顏色。
match-tip-play = 這個詞讓你想到什麼顏色？大家都選一樣才會贏。先選一張牌，再按確認。
match-tip-secret = 你的牌會一直蓋到最後，連你自己也不能看。
match-tip-spent = 每種顏色只能出一次。如果最明顯的那張已經沒了，別人會選什麼？
match-tip-reveal = 現在由各題的出題者依序翻牌。每一排都是同一種顏色，大家就贏了。
master-tip-goal = 隊友會一直換，比誰分數高。一個人說一個詞，同隊的人都出同一種顏色就得分。
master-tip-play = 你跟出題者同一隊。猜猜隊友會出什麼顏色，選好再按確認。
master-tip-watch = 只有出題者的隊伍出牌。標記形狀相同的是一隊，你在另一隊。
master-tip-score = 顏色都一樣，全隊每人得一分。只要有人出滿十張牌，遊戲就結束。
master-tip-swap = 出題前可以交換兩個標記。找手牌和你相近的人組隊，別幫領先的人得分。
master-tip-done = 玩法就是這樣。結束時出牌最少的人加一分，同分時看誰還留著金色卡和銀色卡。祝你好運！

## Rules

match-rule-remove = 15 種顏色會隨機拿掉 { $removed } 種，每個人手上都是同樣的 { $hand } 張。
match-rule-full-hand = 每人都有全部 15 種顏色。
match-rule-questions = 共 { $questions } 題，輪流出題。名字裡有顏色的玩家先開始。
match-rule-questions-few = 共 { $questions } 題，輪流出題，所以不是每個人都輪得到。名字裡有顏色的玩家先開始。
match-rule-edition-chinese = 出題者翻開一張問題卡，照自己座位對應的主題出題：1 號和 5 號用第一個，2 號和 6 號用第二個，3 號和 7 號用第三個，4 號用第四個。
match-rule-edition-international = 出題者翻開一張問題卡來出題。第一題用主題 1，第二題用主題 2，依此類推，到 5 之後再從 1 開始。
match-rule-level = 出題者翻開一張問題卡，照主題 { $level } 出題。
match-rule-redraw = 出題前，出題者可以換一張問題卡，每題限一次。
match-rule-play = 每個人都要蓋一張顏色卡，出題者也一樣。蓋了就不能換，連自己也不能偷看。
match-rule-reveal = 最後一題出完牌，由出題者一排一排翻開。每一排顏色都一樣，大家就贏了，不然就一起輸。
master-rule-markers = 每人都有全部 15 種顏色，並拿到一個寫有主題編號的隊伍標記：紅色圓形或藍色菱形。名字裡有顏色的玩家先開始。
master-rule-ask = 出題者翻開一張問題卡，照自己標記上的主題出題。只有出題者的隊伍出牌，每人蓋一張。
master-rule-score = 翻開的牌留在自己面前。如果顏色都一樣，全隊每人得一分。
master-rule-swap = 換下一個人出題。出題前可以把任兩個人的標記對調，但換完之後，出題者那隊一定要有出牌最少的人。不換也可以。
master-rule-end = 只要有人出滿十張牌，遊戲就結束。出牌最少的人加一分，分數最高的人獲勝。
master-rule-ties = 同分時，先比誰還留著金色卡，再比銀色卡，再比誰的得分標記總數最少（不含加分）。還是一樣就並列第一。
match-rules-clues = 怎麼出題
match-rule-referee-strict = 題目只能是一個詞或名稱，中文最多八個字，其他語言最多三個單字。不管用四種語言的哪一種，都不能有顏色，同音字也不行：像「紅柿子」和「鴻門宴」都算犯規。被裁判擋下來沒關係，換一個就好。
match-rule-referee-names = 題目只能是一個詞或名稱，中文最多八個字，其他語言最多三個單字。不管用四種語言的哪一種，都不能有顏色：「紅柿子」不行，但同音字可以。被裁判擋下來沒關係，換一個就好。
match-rule-last-word = 最後由大家說了算：同音字或太長的名稱，只要有一個人同意就能用，但直接講顏色不行。
match-rule-referee-off = 這桌沒有裁判：{ LIMIT("clue") } 個字以內說什麼都可以，算不算犯規大家自己決定。
match-rules-cards = 問題卡
match-rule-deck-standard = 牌庫有 40 張卡，再加上這桌自己寫的卡。全部抽完之前不會重複。
match-rule-deck-anniversary = 牌庫有 57 張卡，再加上這桌自己寫的卡。全部抽完之前不會重複。
match-rule-deck-none = 只用這桌自己寫的卡。卡上的主題不夠多時，就用最後一個。
match-rule-blanks = 另有 { $blanks } 張空白卡，抽到時出題者說什麼詞都可以。
match-rules-keyboard = 鍵盤
match-rule-keys = 按 Tab 移到手牌，用方向鍵或空白鍵選牌，按 Enter 出牌。
