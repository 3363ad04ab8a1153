## Cards

co-card-plus2 = 加分牌
co-card-joker = 鬼牌
co-card-golden = 金色鬼牌
co-face-plus2 = 加分
co-face-joker = 鬼牌
co-face-golden = 金鬼牌
co-last-round = 最後一輪
co-some-cards = { $count } 張{ $card }
co-times = ×{ $count }

## The table

co-round = 第 { $round } 輪
co-round-of = 第 { $round } 輪，共 { $rounds } 輪
co-deck = 牌庫
co-deck-holds = 牌庫還有 { $count } 張
co-last-card-lies = 「最後一輪」牌壓在牌庫底部的 15 張之上。抽牌時翻出它，本輪就是最後一輪。
co-columns = 牌列
co-column-holds = 第 { $column } 列：{ $cards }。
co-column-empty = 第 { $column } 列：空。
co-column-closed = 第 { $column } 列：已被收走。
co-column-room = { $room ->
    [0] 已滿。
   *[other] 還能放 { $room } 張。
}
co-column-gain = { $name }收下可得 { $gain } 分。
co-place-here = 放在這裡。
co-taken = 已收走
co-collections = 大家收到的牌
co-pile = { $jokers ->
    [0] { $count } 張{ $card }：{ $points } 分
   *[other] { $count } 張{ $card }加 { $jokers } 張鬼牌：{ $points } 分
}
co-points = { $points } 分。
co-jokers-left = { $count ->
    [0] 鬼牌已用完。
   *[other] 還有 { $count } 張鬼牌。
}
co-has-taken = 本輪已收牌。
co-away = 已離線。

## Turns

co-your-turn = 輪到你了，{ $name }
co-their-turn = 輪到{ $name }
co-prompt-choose = 抽一張牌，或選一列收走。
co-prompt-draw = 請抽一張牌。
co-prompt-take = 不能再抽牌了，請選一列收走。
co-prompt-confirm = 收走第 { $column } 列？
co-prompt-confirm-joker = 用鬼牌收走第 { $column } 列？
co-prompt-place = 抽到{ $card }，選一列放下。
co-prompt-joker = 選一列用鬼牌收走，或是跳過。
co-prompt-watch = 每列下方的數字，是這位玩家收走那一列能拿的分數。
co-prompt-hurried = 正在快轉到本輪結束…
co-actions = 你可以做的事
co-draw = 抽牌
co-take = 收牌
co-pass = 跳過
co-keep-passing = 本輪一直跳過
co-keep-drawing = 連續抽牌
co-play-joker = 鬼牌
co-joker-gain = { $gain }，另 { $bonus }
co-hint = 提示
co-hint-is = 教練建議：{ $move }。
co-move-draw = 抽一張牌
co-move-place = 放到第 { $column } 列
co-move-take = 收走第 { $column } 列
co-move-joker = 用鬼牌收走第 { $column } 列
co-move-pass = 跳過
co-deed-opening = 翻開一張{ $card }。
co-deed-drawn = { $name }抽到{ $card }。
co-deed-bonus = { $name }靠金色鬼牌多得一張{ $card }。
co-deed-place = { $name }把{ $card }放到第 { $column } 列。
co-deed-take = { $count ->
    [0] { $name }收走了第 { $column } 列。
   *[other] { $name }收走了第 { $column } 列：{ $cards }。
}
co-deed-joker = { $count ->
    [0] { $name }用鬼牌收走了第 { $column } 列。
   *[other] { $name }用鬼牌收走了第 { $column } 列：{ $cards }。
}
co-deed-pass = { $name }跳過。
co-you-drawn = 你抽到{ $card }。
co-you-bonus = 你憑金色鬼牌多得一張{ $card }。
co-you-place = 你把{ $card }放到第 { $column } 列。
co-you-take = { $count ->
    [0] 你收走了第 { $column } 列。
   *[other] 你收走了第 { $column } 列：{ $cards }。
}
co-you-joker = { $count ->
    [0] 你用鬼牌收走了第 { $column } 列。
   *[other] 你用鬼牌收走了第 { $column } 列：{ $cards }。
}
co-you-pass = 你跳過。
co-your-stand-in = 你的代打
co-recap = 剛剛發生的事：
co-recap-brief = 上一輪：{ $gains }
co-recap-drew = { $name }抽了 { $draws } 張牌，沒有收牌。
co-recap-cards = { $cards }（{ $gain }）
co-recap-column = 第 { $column } 列
co-recap-took = { $draws ->
    [0] { $name }收走{ $took }。
   *[other] { $name }抽了 { $draws } 張牌，收走{ $took }。
}

## Scores

co-scores = 得分
co-sheet = 計分表
co-close = 關閉
co-after-round = 第 { $round } 輪結束
co-round-over = 第 { $round } 輪結束。得分：{ $scores }。
co-total = 總分
co-you = 你
co-if-ended = 目前
co-plus-colors = 正分顏色
co-minus-colors = 負分顏色
co-bonus-cards = 加分牌
co-jokers-count-as = 鬼牌當成
co-scoring-final = 收到的牌一直保留，只看最後的牌算分。表中是每輪的得失。
co-scoring-cumulative = 收到的牌一直保留，每輪結束都把全部牌的得分計入總分。
co-scoring-fresh = 每輪收到的牌計入總分，然後所有牌和鬼牌都放回原位。
co-scoring-classic = 已自動選出最有利的三種顏色和鬼牌的最佳用法。只看最後的分數。
co-winner = 贏家
co-winners = { $count ->
    [1] { $names }以 { $points } 分獲勝
   *[other] { $names }以 { $points } 分並列獲勝
}
co-you-won =
    { $count ->
        [1] 你以 { $points } 分獲勝
       *[other] 你以 { $points } 分並列獲勝
    }
co-tie-broken = 同分，收牌最少的人獲勝：{ $cards }。
co-tie-shared = 同分要比誰收的牌少，結果張數也一樣：{ $cards }。
co-tie-classic = 依經典規則，同分的玩家並列獲勝。
co-ended-early = 牌庫剩下的牌不夠再開一輪。

## The guided game

co-tip-goal-columns = 目標是湊對子：同色兩張得 3 分，第三張就變成負分。+2 牌值 2 分；鬼牌也值 2 分，還能多收一列。輪到你時，先抽一張牌。
co-tip-goal-classic = 集中收三種顏色，其餘顏色扣分。同色一到六張分別值 { $scale } 分，+2 牌值 2 分。先抽一張牌。
co-tip-place = 點一列，把牌放上去。之後誰都可以收走這一列。
co-tip-spoil = 可以湊出對自己有利的一列，也可以破壞對手想要的那一列。大家的牌都是公開的。
co-tip-gain = 每列下方的數字，是收走那一列會加減幾分。喜歡哪一列就點下去。
co-tip-take = 按「收牌」，這些牌就歸你，但本輪不能再抽牌。也可以繼續抽，等更好的機會。
co-tip-joker = 鬼牌能讓你多收一列，在正常收牌之前或之後都行，鬼牌本身還值 2 分。
co-tip-wild = 桌上有一張鬼牌。誰收走，就自動當成對誰最有利的顏色。
co-tip-sort = 只剩你還沒收牌，可以慢慢挑牌了。打開「連續抽牌」，每張牌點一下就好；放最後一張之前記得關掉。
co-tip-full = 放滿的列不能再加牌。所有列都滿了，就只能收一列。
co-tip-last = 新的一輪開始了。牌庫剩 15 張時會翻出「最後一輪」牌，那一輪打完就結束。
co-tip-pass = 你已經收過牌，但還能打出鬼牌。也可以跳過，留到下一輪。
co-tip-pass-last = 你已經收過牌，但還能打出鬼牌。這是最後一輪，留在手裡的鬼牌不得分。
co-tip-out = 你已經收好了一列。等所有人都收過牌，本輪就結束。
co-tip-watch = 其他人也跟你一樣二選一：抽一張牌放到某一列，或收走一列。
co-tip-done = 玩法就是這樣。接下來就看你的了，加油！
co-tip-sheet = 一輪結束了，這是計分表。最後收牌的人先開始下一輪。

## Rules

co-rules-columns = 這是「牌列」規則，跟實體桌遊差很多。盡量湊對子，別讓任何顏色出現第三張。
co-rules-classic = 這是 Michael Schacht 原版桌遊的經典規則。三種顏色多多益善，其他顏色越少越好。
co-rules-turn = 輪到你時
co-rules-draw = 抽一張牌，放到任何還沒被收走的一列。每列張數不限。
co-rules-draw-limit = 抽一張牌，放到還有空位的列上。每列最多 { $limit } 張；全都放滿就不能再抽。
co-rules-draw-two = 抽一張牌，放到還有空位的列上。三列分別最多放 1、2、3 張；全都放滿就不能再抽。
co-rules-take = 或是收走有牌的一列。這些牌歸你，那一列就不能再放牌，你本輪不再抽牌。
co-rules-joker = 或是打出鬼牌（每輪最多一張），在正常收牌之前或之後多收一列。收過牌後，只能打鬼牌或跳過。每人開局有 { $jokers } 張。
co-rules-golden = 收到金色鬼牌的人，還會得到牌庫最上面的一張牌。
co-rules-rounds = 輪次
co-rules-columns-start = { $rounds ->
    [1] 只玩一輪，桌上有 { $columns } 列。開始時先翻開三張牌。
   *[other] 共 { $rounds } 輪，桌上有 { $columns } 列。每輪開始先翻開三張牌；如果牌庫不到四張，遊戲就結束。
}
co-rules-columns-end = 所有人都收過牌、牌庫抽完或每一列都被收走時，本輪結束。列上剩下的牌放回牌庫，最後收牌的人先開始下一輪。
co-rules-classic-end = 每人開局有一張牌。所有人都收過牌，本輪就結束，最後收牌的人先開始下一輪。
co-rules-classic-end-two = 每人開局有兩張牌。兩人都收過牌，本輪就結束：剩下那列的牌移出遊戲，最後收牌的人先開始下一輪。
co-rules-cards-of-a-color = 同色張數
co-rules-worth = 得分
co-rules-columns-points = 超過六張後，每多一張扣得更多。每張加分牌和打出的鬼牌各值 2 分。
co-rules-classic-points = 三種顏色加分，其他扣分；超過六張以六張計算。每張加分牌值 2 分，每張鬼牌都要當成一種顏色。
co-rules-columns-win = 分數最高的人獲勝。同分就比誰收的牌少（打出的鬼牌也算），還是一樣就並列第一。
co-rules-classic-win = 分數最高的人獲勝，同分就並列第一。
co-rules-keyboard = 鍵盤
co-rules-keys = D 抽牌。按數字鍵選一列，或把牌放上去；T 收走選好的那一列。H 提示，S 查看得分，C 查看牌庫。
co-rules-joker-keys = J 打出鬼牌，P 跳過，K 本輪一直跳過；只剩你還沒收牌時，K 是連續抽牌。
