## Cards

co-card-plus2 = 加分牌
co-card-joker = 百搭牌
co-card-golden = 金色百搭牌
co-face-plus2 = 加分
co-face-joker = 百搭
co-face-golden = 金百搭
co-last-round = 最后一轮
co-some-cards = { $count } 张{ $card }
co-times = ×{ $count }

## The table

co-round = 第 { $round } 轮
co-round-of = 第 { $round } 轮，共 { $rounds } 轮
co-deck = 牌堆
co-deck-holds = 牌堆还有 { $count } 张
co-last-card-lies = “最后一轮”牌压在牌堆底部的 15 张之上。抽牌时翻出它，本轮就是最后一轮。
co-columns = 牌列
co-column-holds = 第 { $column } 列：{ $cards }。
co-column-empty = 第 { $column } 列：空。
co-column-closed = 第 { $column } 列：已被收走。
co-column-room = { $room ->
    [0] 已满。
   *[other] 还能放 { $room } 张。
}
co-column-gain = { $name }收下可得 { $gain } 分。
co-place-here = 放在这里。
co-taken = 已收走
co-collections = 各人收到的牌
co-pile = { $jokers ->
    [0] { $count } 张{ $card }：{ $points } 分
   *[other] { $count } 张{ $card }加 { $jokers } 张百搭牌：{ $points } 分
}
co-points = { $points } 分。
co-jokers-left = { $count ->
    [0] 百搭牌已用完。
   *[other] 还有 { $count } 张百搭牌。
}
co-has-taken = 本轮已收牌。
co-away = 已离线。

## Turns

co-your-turn = 轮到你了，{ $name }
co-their-turn = 轮到{ $name }
co-prompt-choose = 抽一张牌，或选一列收走。
co-prompt-draw = 请抽一张牌。
co-prompt-take = 不能再抽牌了，请选一列收走。
co-prompt-confirm = 收走第 { $column } 列？
co-prompt-confirm-joker = 用百搭牌收走第 { $column } 列？
co-prompt-place = 抽到{ $card }，选一列放下。
co-prompt-joker = 选一列用百搭牌收走，或者跳过。
co-prompt-watch = 每列下方是该玩家收走它的得分。
co-prompt-hurried = 正在快进到本轮结束…
co-actions = 你的操作
co-draw = 抽牌
co-take = 收牌
co-pass = 跳过
co-keep-passing = 本轮一直跳过
co-keep-drawing = 连续抽牌
co-play-joker = 百搭
co-joker-gain = { $gain }，另 { $bonus }
co-hint = 提示
co-hint-is = 教练建议：{ $move }。
co-move-draw = 抽一张牌
co-move-place = 放到第 { $column } 列
co-move-take = 收走第 { $column } 列
co-move-joker = 用百搭牌收走第 { $column } 列
co-move-pass = 跳过
co-deed-opening = 翻开一张{ $card }。
co-deed-drawn = { $name }抽到{ $card }。
co-deed-bonus = { $name }凭金色百搭牌多得一张{ $card }。
co-deed-place = { $name }把{ $card }放到第 { $column } 列。
co-deed-take = { $count ->
    [0] { $name }收走了第 { $column } 列。
   *[other] { $name }收走了第 { $column } 列：{ $cards }。
}
co-deed-joker = { $count ->
    [0] { $name }用百搭牌收走了第 { $column } 列。
   *[other] { $name }用百搭牌收走了第 { $column } 列：{ $cards }。
}
co-deed-pass = { $name }跳过。
co-you-drawn = 你抽到{ $card }。
co-you-bonus = 你凭金色百搭牌多得一张{ $card }。
co-you-place = 你把{ $card }放到第 { $column } 列。
co-you-take = { $count ->
    [0] 你收走了第 { $column } 列。
   *[other] 你收走了第 { $column } 列：{ $cards }。
}
co-you-joker = { $count ->
    [0] 你用百搭牌收走了第 { $column } 列。
   *[other] 你用百搭牌收走了第 { $column } 列：{ $cards }。
}
co-you-pass = 你跳过。
co-your-stand-in = 你的代打
co-recap = 这期间：
co-recap-brief = 上一轮：{ $gains }
co-recap-drew = { $name }抽了 { $draws } 张牌，没有收牌。
co-recap-cards = { $cards }（{ $gain }）
co-recap-column = 第 { $column } 列
co-recap-took = { $draws ->
    [0] { $name }收走{ $took }。
   *[other] { $name }抽了 { $draws } 张牌，收走{ $took }。
}

## Scores

co-scores = 得分
co-sheet = 计分表
co-close = 关闭
co-after-round = 第 { $round } 轮结束
co-round-over = 第 { $round } 轮结束。得分：{ $scores }。
co-total = 总分
co-you = 你
co-if-ended = 目前
co-plus-colors = 正分颜色
co-minus-colors = 负分颜色
co-bonus-cards = 加分牌
co-jokers-count-as = 百搭牌算作
co-scoring-final = 收到的牌一直保留，只按最后的牌计分。表中是每轮的得失。
co-scoring-cumulative = 收到的牌一直保留，每轮结束都把全部牌的得分计入总分。
co-scoring-fresh = 每轮收到的牌计入总分，然后所有牌和百搭牌各归原处。
co-scoring-classic = 已自动选出最有利的三种颜色和百搭牌的最佳用法。只有最终得分算数。
co-winner = 胜者
co-winners = { $count ->
    [1] { $names }以 { $points } 分获胜
   *[other] { $names }以 { $points } 分并列获胜
}
co-you-won =
    { $count ->
        [1] 你以 { $points } 分获胜
       *[other] 你以 { $points } 分并列获胜
    }
co-tie-broken = 得分相同，收牌最少者胜：{ $cards }。
co-tie-shared = 得分相同时收牌最少者胜，而张数也打平了：{ $cards }。
co-tie-classic = 按经典规则，得分相同的玩家并列获胜。
co-ended-early = 牌堆剩下的牌不够再开一轮。

## The guided game

co-tip-goal-columns = 目标是凑对子：同色两张得 3 分，第三张就变成负分。+2 牌值 2 分；百搭牌也值 2 分，还能多收一列。轮到你时，先抽一张牌。
co-tip-goal-classic = 集中收三种颜色，其余颜色扣分。同色一到六张分别值 { $scale } 分，+2 牌值 2 分。先抽一张牌。
co-tip-place = 点一列，把牌放上去。之后谁都可以收走这一列。
co-tip-spoil = 可以凑出对自己有利的一列，也可以破坏对手想要的那一列。大家的牌都是公开的。
co-tip-gain = 每列下方的数字，就是收走它对你得分的影响。看中了就点它。
co-tip-take = 按“收牌”，这些牌就归你，但本轮不能再抽牌。也可以继续抽，等更好的机会。
co-tip-joker = 百搭牌能让你多收一列，在正常收牌之前或之后都行，它本身还值 2 分。
co-tip-wild = 桌上有一张百搭牌。它会算作对主人最有利的颜色。
co-tip-sort = 只剩你没收牌，可以慢慢挑牌了。打开“连续抽牌”，每张牌点一下就行；放最后一张之前把它关掉。
co-tip-full = 放满的列不能再加牌。所有列都满了，就只能收一列。
co-tip-last = 新的一轮开始了。牌堆剩 15 张时会翻出“最后一轮”牌，那一轮打完就结束。
co-tip-pass = 你已经收过牌，但还能打出百搭牌。也可以跳过，留到下一轮。
co-tip-pass-last = 你已经收过牌，但还能打出百搭牌。这是最后一轮，留在手里的百搭牌不得分。
co-tip-out = 你已经收好了一列。等所有人都收过牌，本轮就结束。
co-tip-watch = 其他人的选择和你一样：往某列加一张牌，或者收走一列。
co-tip-done = 玩法就是这些。接下来看你的了，祝你好运！
co-tip-sheet = 一轮结束了，这是计分表。最后收牌的人先开始下一轮。

## Rules

co-rules-columns = 这是“牌列”规则，与盒装版差别很大。尽量凑对子，别让任何颜色出现第三张。
co-rules-classic = 这是 Michael Schacht 盒装版的经典规则。三种颜色多多益善，其他颜色越少越好。
co-rules-turn = 轮到你时
co-rules-draw = 抽一张牌，放到任意一个未被收走的列上。每列张数不限。
co-rules-draw-limit = 抽一张牌，放到还有空位的列上。每列最多 { $limit } 张；全都放满就不能再抽。
co-rules-draw-two = 抽一张牌，放到还有空位的列上。三列分别最多放 1、2、3 张；全都放满就不能再抽。
co-rules-take = 或者收走一个有牌的列。这些牌归你，该列关闭，你本轮不再抽牌。
co-rules-joker = 或者打出百搭牌（每轮最多一张），在正常收牌之前或之后多收一列。收过牌后，只能打百搭牌或跳过。每人开局有 { $jokers } 张。
co-rules-golden = 收到金色百搭牌的人，还会得到牌堆顶的一张牌。
co-rules-rounds = 轮次
co-rules-columns-start = { $rounds ->
    [1] 只玩一轮，桌上有 { $columns } 列。开始时先翻开三张牌。
   *[other] 共 { $rounds } 轮，桌上有 { $columns } 列。每轮开始先翻开三张牌；若牌堆不足四张，游戏就此结束。
}
co-rules-columns-end = 所有人都收过牌、牌堆抽完或所有列都关闭时，本轮结束。列上剩下的牌放回牌堆，最后收牌的人先开始下一轮。
co-rules-classic-end = 每人开局有一张牌。所有人都收过牌，本轮就结束，最后收牌的人先开始下一轮。
co-rules-classic-end-two = 每人开局有两张牌。两人都收过牌，本轮就结束：剩下那列的牌移出游戏，最后收牌的人先开始下一轮。
co-rules-cards-of-a-color = 同色张数
co-rules-worth = 得分
co-rules-columns-points = 超过六张后，每多一张扣得更多。每张加分牌和打出的百搭牌各值 2 分。
co-rules-classic-points = 三种颜色得正分，其余扣分；超过六张按六张算。每张加分牌值 2 分，每张百搭牌必须算作一种颜色。
co-rules-columns-win = 得分最高者胜。同分时收牌最少者胜（打出的百搭牌也算）；仍相同则并列获胜。
co-rules-classic-win = 得分最高者胜，同分则并列获胜。
co-rules-keyboard = 键盘
co-rules-keys = D 抽牌。按列的数字选中该列，或把牌放上去；T 收走选中的列。H 提示，S 查看得分，C 查看牌堆。
co-rules-joker-keys = J 打出百搭牌，P 跳过，K 本轮一直跳过；只剩你没收牌时，K 是连续抽牌。
