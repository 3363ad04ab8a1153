## Whose turn it is

match-dealing = 正在发牌…
match-your-clue = 轮到你：给出线索
match-your-play = 轮到你：出一张颜色卡
match-your-reveal = 轮到你：翻开第 { $row } 排
match-your-swap = 轮到你：交换还是保持
match-awaits-clue = { $name }正在想线索
match-awaits-play = 等待{ $names }出牌
match-awaits-many = 还有 { $count } 人没出牌
match-awaits-reveal = 等待{ $name }翻开第 { $row } 排
match-awaits-swap = { $name }正在考虑是否交换标记
match-row-full = 大家都出牌了
match-turning = 正在翻开第 { $row } 排…

## What happened

match-did-remove = 本局移除的颜色：{ $colors }。
match-did-prompt = { $name }翻到了主题“{ $topic }”。
match-did-redraw = { $name }换了一张问题卡。
match-did-clue = { $name }给出线索“{ $clue }”。
match-did-play = { $name }扣下了一张牌。
match-did-finish = 第 { $row } 排已出齐。
match-did-reveal = { $name }翻开了一排。
master-did-deal = 队伍标记已发好。
master-did-keep = { $name }保持队伍不变。
master-did-swap = { $name }交换了{ $pair }的标记。

## The table

match-question = 第 { $row } 题，共 { $rows } 题 · { $name }出题
master-question = 第 { $row } 题 · { $name }出题
match-prompt-card = 问题卡
match-blank = 空白卡：说什么词都可以
match-topic-missing = 主题 { $topic }（加载中…）
match-face-down = 已扣牌
match-to-play = 还没出牌
match-offline = 离线
match-backs = 已扣下 { $count } 张牌
match-rows = 已出的各排
match-removed = 本局移除的颜色
match-hand = 你的手牌
match-pick = 请选一张牌
match-play = 扣下“{ $color }”
match-redraw = 换一张卡
match-reveal = 翻开“{ $clue }”
match-skip = 跳过动画
match-hint = 提示
match-hint-play = 提示：出“{ $color }”。
match-hint-clue = 试试“{ $clue }”
match-hint-redraw = 提示：换一张卡。

## The clue and its referee

match-translated = { $word }（{ $original }）
match-word-by-word = 逐词翻译
match-untranslated = 没有中文翻译
match-clue-label = 你的线索
match-give-clue = 给出线索
match-clue-help = 一个与主题有关的词或名称，不能带颜色名。
match-clue-help-free = 一个与主题有关的词或名称。
match-clue-legal = 这个线索可以用。
match-clue-unknown = 可以用，但机器人不认识这个词，只能靠猜。
match-some-color = 未指明
match-senses = 你指的是？
match-others-understand = 其他人会理解为：{ $words }
match-translate = 请写个翻译
match-clue-untranslated = 还没有{ $languages }的翻译。
match-clue-stopped = 这桌有人看不懂。
match-put-to-table = 请大家通融一下
match-give-anyway = 就用这个
match-appeal = { $name }想请大家通融
match-appeal-waiting = 有一个人同意就行。正在等{ $names }。
match-appeal-waiting-many = 任何一个人同意就行。
match-appeal-refused = 大家不同意，换个词吧。
match-allow = 同意
match-allow-as = { $name }同意
match-object = 不行
match-refused-empty = 请先输入一个词。
match-refused-too_long = 太长了：线索最多 { LIMIT("clue") } 个字符。
match-refused-too_many_words = 线索只能是一个词或名称，最多八个汉字或三个单词。
match-refused-color_name = “{ $part }”是颜色名：{ $color }。
match-refused-homophone = “{ $part }”与颜色同音：{ $color }。
match-refused-color_code = “{ $part }”是颜色代码。
match-refused-color_symbol = “{ $part }”直接显示了颜色：{ $color }。

## Playing along

match-along = 一起猜
match-along-help = 每个词你也选一种颜色，看看你多懂这桌人。不影响输赢。
match-along-name = 你的名字
match-along-join = 加入
match-along-pick = 一起猜：“{ $clue }”他们会出什么颜色？
match-along-vote = 我猜{ $color }
match-along-sealed = “{ $clue }”你悄悄猜的是：
match-along-as = 你正以{ $name }的名字一起猜。
match-along-stop = 改名
match-room = 场外怎么猜（{ $count } 人）
match-room-votes = { $count } 票
match-room-votes-yours = { $count } 票，有你
match-room-right = 桌上出得最多的颜色
match-room-best = 谁最懂这桌人
match-room-score = { $votes } 题中 { $right } 题
match-room-own = 你猜了 { $votes } 题，中了 { $right } 题。

## Outcomes

match-matched = 全部一致！
match-one-off = 只差一张
match-missed = 不一致
match-everyone = 所有人
match-camp = { $color }：{ $names }。
match-outcome = “{ $clue }”。{ $cards }{ $verdict }
match-guessed = 机器人不认识这个词，是猜的。
match-won = 大家都赢了！
match-won-detail = 每一排都是同一种颜色，真有默契。
match-lost = 这次没成功
match-lost-narrowly = 就差一点！
match-lost-detail = { $rows } 排中有 { $matched } 排一致，离获胜还差 { $cards } 张牌。

## Rapport, and the picture

match-rapport = 默契值
match-rapport-told = 默契值 { $percent }：{ $grade }。
match-grade-one-mind = 心有灵犀
match-grade-telepathic = 默契十足
match-grade-in-tune = 一拍即合
match-grade-warming = 渐入佳境
match-grade-nodding = 点头之交
match-grade-strangers = 各想各的
match-best = 本桌纪录：{ $best }
match-best-beaten = 破纪录啦！之前是 { $best }
match-best-equaled = 追平本桌纪录
match-best-first = 下一局来破这个纪录
match-alike = 最佳拍档
match-alike-detail = { $shared } 题里有 { $agreed } 题想到一块儿
match-divisive = 分歧最大的词
match-divisive-detail = { $players } 个人出了 { $colors } 种颜色
match-picture = 分享战绩图
match-picture-alt = 本局的每个词，以及每个人出的牌。
match-picture-send = 发送
match-picture-save = 保存图片
match-picture-help = 在手机上也可以长按图片发送。
match-picture-failed = 这个浏览器无法生成图片。

## Color Master

master-standings = 玩家与得分
master-team-red = 红队
master-team-blue = 蓝队
master-marker = { $team }，主题 { $topic }
master-cards = 已出 { $count }/10 张
master-points = { $points } 分
master-scored = 每人得一分！
master-tally = { $points } 分 · 已出 { $cards } 张
master-spent = 队友已经出过这个颜色
master-column-player = 玩家
master-column-tokens = 得分标记
master-column-bonus = 出牌最少
master-column-points = 总分
master-held = 还在手里
master-played = 已打出
master-last-row = 上一题“{ $clue }”：
master-pick-two = 选两位玩家交换标记
master-your-team = 你的队伍：{ $names }。主题 { $topic }。
master-swap = 交换
master-keep = 保持不变
master-swap-rule = 要交换，请选两位玩家。交换后，你的队伍里必须有一位出牌最少的玩家。
master-hint-keep = 提示：保持队伍不变。
master-hint-swap = 提示：交换{ $pair }。
master-winner = 获胜
master-won = { $names }获胜！
master-by-points = 以最高分 { $points } 分取胜。
master-by-gold = 同为 { $points } 分，凭手中还留着金色卡取胜。
master-by-silver = 同为 { $points } 分，凭手中还留着银色卡取胜。
master-by-tokens = 同为 { $points } 分，凭得分标记总数最少取胜。
master-by-shared = 同为 { $points } 分，比过金色卡、银色卡和得分标记仍不分高下，共同获胜。

## The guided game

match-tip-goal = 大家同赢同输。一人说一个词，每个人悄悄打出这个词让自己想到的颜色。
match-tip-read = 知道了
match-tip-clue = 按标出的主题，说一样大家都知道颜色的东西，比如“香蕉”。先看看下面的手牌里还有没有这个颜色。
match-tip-play = 这个线索让你想到什么颜色？所有人选得一样才能赢。先选一张牌，再确认。
match-tip-secret = 你的牌会一直扣到最后，连你自己也不能看。
match-tip-spent = 每种颜色只能出一次。如果最明显的那张已经没了，别人会选什么？
match-tip-reveal = 现在由各题的出题者依次翻牌。每一排都是同一种颜色，大家就赢了。
master-tip-goal = 队伍不断变化，比谁得分多。一人说一个词，同队的人都打出同一种颜色就得分。
master-tip-play = 你和出题者同队。选出队友会打的颜色，再确认。
master-tip-watch = 只有出题者的队伍出牌。标记形状相同的是一队，你在另一队。
master-tip-score = 颜色一致，队里每人得一分。有人面前摆满十张牌时，游戏结束。
master-tip-swap = 出题前可以交换两个标记。找手牌和你相近的人组队，别帮领先的人得分。
master-tip-done = 玩法就这些。结束时出牌最少的人加一分，同分时看谁还留着金色卡和银色卡。祝你好运！

## Rules

match-rule-remove = 从 15 种颜色中随机移除 { $removed } 种，每人手里剩下相同的 { $hand } 张。
match-rule-full-hand = 每人都有全部 15 种颜色。
match-rule-questions = 共 { $questions } 题，轮流出题。名字里带颜色的玩家先开始。
match-rule-questions-few = 共 { $questions } 题，轮流出题，所以不是每个人都能轮到。名字里带颜色的玩家先开始。
match-rule-edition-chinese = 出题者翻开一张问题卡，按自己座位对应的主题给出线索：1 号和 5 号用第一个，2 号和 6 号用第二个，3 号和 7 号用第三个，4 号用第四个。
match-rule-edition-international = 出题者翻开一张问题卡并给出线索。第一题用主题 1，第二题用主题 2，依此类推，到 5 之后再从 1 开始。
match-rule-level = 出题者翻开一张问题卡，按主题 { $level } 给出线索。
match-rule-redraw = 给出线索前，出题者可以换一张问题卡，每题限一次。
match-rule-play = 包括出题者在内，每人扣下一张颜色卡，不能跳过。出过的牌不能更换，连自己也不能看。
match-rule-reveal = 最后一题结束后，由出题者依次翻开各排。每一排都是同一种颜色，大家就赢了；否则大家都输。
master-rule-markers = 每人都有全部 15 种颜色，并得到一个写有主题编号的队伍标记：红色圆形或蓝色菱形。名字里带颜色的玩家先开始。
master-rule-ask = 出题者翻开一张问题卡，按自己标记上的主题给出线索。只有出题者的队伍出牌，每人扣下一张。
master-rule-score = 翻开的牌留在各自面前。如果颜色全部一致，队里每人得一分。
master-rule-swap = 轮到下一位出题，出题前可以交换任意两个标记。交换后，出题者的队伍里必须有一位出牌最少的玩家。也总是可以不换。
master-rule-end = 有人面前摆满十张牌时，游戏结束。出牌最少的玩家加一分，分数最高者获胜。
master-rule-ties = 同分时，先比谁还留着金色卡，再比银色卡，再比谁的得分标记总数最少（不含加分）。仍然相同则共同获胜。
match-rules-clues = 线索
match-rule-referee-strict = 线索是一个词或名称，最多八个汉字或三个单词。不能含有四种语言中任何一种的颜色名或其同音字：“红柿子”和“鸿门宴”都不行。线索被拒绝没有任何损失。
match-rule-referee-names = 线索是一个词或名称，最多八个汉字或三个单词。不能含有四种语言中任何一种的颜色名：“红柿子”不行，但同音字可以。线索被拒绝没有任何损失。
match-rule-last-word = 最后由大家说了算：同音字或太长的名称，只要有一个人同意就能用，但颜色名不行。
match-rule-referee-off = 裁判已关闭：{ LIMIT("clue") } 个字符以内的线索都可以用，是否公平由玩家自己判断。
match-rules-cards = 问题卡
match-rule-deck-standard = 牌堆有 40 张卡，再加上本桌自己写的卡。全部抽完之前不会重复。
match-rule-deck-anniversary = 牌堆有 57 张卡，再加上本桌自己写的卡。全部抽完之前不会重复。
match-rule-deck-none = 只用本桌自己写的卡。卡上没有轮到的主题时，就用它的最后一个。
match-rule-blanks = 另有 { $blanks } 张空白卡，抽到时出题者说什么词都可以。
match-rules-keyboard = 键盘
match-rule-keys = 按 Tab 移到手牌，用方向键或空格键选牌，按 Enter 出牌。
