## Advice and verdicts

co-advice = 每种走法之后你的胜率
co-grade-best = 最佳
co-grade-good = 不错
co-grade-inaccuracy = 欠佳
co-grade-mistake = 失误
co-grade-blunder = 大错
co-verdict-best = { $move }，胜率 { $chance }。
co-verdict-less = { $move }，胜率 { $chance }；最佳走法是 { $best }。
co-try-again = 再试一次
co-show-best = 看答案
co-review-start = 复盘这一局
co-review-is-failed = 复盘没能完成。请检查网络后再试。
co-review-is-busy = 教练正忙，请稍后再试。
co-retry-next = 下一处
co-retry-task = 当时你选择了{ $move }。找找更好的走法。
co-tutor-sure = 确定吗？
co-tutor-warning = 如果{ $move }，你的胜率会从 { $best } 降到 { $chance }。
co-tutor-think = 再想想
co-tutor-play = 就这么走
co-rating-after = 你的等级分：{ $rating }（{ $change }）。下一局适合“{ $level }”难度。
co-rating-hinted = 这一局有教练帮忙，不计等级分。

## Reasons, for a move and against it

co-why-gains = { $bonus ->
    [0] 第 { $column } 列给你 { $signed } 分。
   *[other] 第 { $column } 列给你 { $signed } 分，百搭牌再加 { $bonus } 分。
}
co-why-least_harm = 没有哪一列比第 { $column } 列（{ $signed }）对你更好。
co-why-blocks = 第 { $column } 列本来会给{ $name } { $points } 分。
co-why-before_spoiled = 剩下的 { $of } 张牌里，有 { $count } 张会毁了你想要的第 { $column } 列。
co-why-grows = 你的{ $card }会有 { $count } 张，同色越多越值钱。
co-why-wins = 这一步结束游戏，你获胜。
co-why-spoils = 第 { $count } 张{ $card }会让{ $name }损失 { $points } 分。
co-why-builds = 这样第 { $column } 列对你值 { $points } 分。
co-why-keeps_clean = { $card }不会落到第 { $column } 列；放在那里你会损失 { $points } 分。
co-why-denies = { $card }不会落到第 { $column } 列；否则那一列会给{ $name } { $points } 分。
co-why-good_odds = { $others ->
    [0] 牌堆里任何一张牌都能让你凑出更好的一列。
   *[other] 剩下的 { $of } 张牌里，有 { $count } 张能让你凑出更好的一列。
}
co-why-can_spoil = 剩下的 { $of } 张牌里，有 { $count } 张能毁了{ $name }想要的第 { $column } 列。
co-why-free_draw = 只剩你没收牌，不想要的牌可以放到别的列。
co-why-nothing_yet = 目前最好的一列也只给你 { $signed } 分。
co-why-saves_joker = 百搭牌留到以后更有用。
co-why-long_run = { $points ->
    [0] 这样你的胜率最高。
   *[other] 到终局大约能多得 { $points } 分。
}
co-why-costs = 你的{ $card }会变成 { $count } 张，这一列因此少了 { $points } 分。
co-why-richer = 第 { $column } 列比这一列多给你 { $points } 分。
co-why-leaves = 这样第 { $column } 列就留给了{ $name }，对方能得 { $points } 分。
co-why-too_soon = { $others ->
    [0] 收早了：牌堆里任何一张牌都能让你凑出更好的一列。
   *[other] 收早了：剩下的 { $of } 张牌里，有 { $count } 张能让你凑出更好的一列。
}
co-why-loses = 这一步结束游戏，你会输。
co-why-spends_joker = 把百搭牌用在只值 { $signed } 分的一列上，百搭牌本身另加 { $bonus } 分。
co-why-feeds = 这样第 { $column } 列对{ $name }值 { $points } 分。
co-why-spoils_own = 第 { $column } 列上的第 { $count } 张{ $card }会让你损失 { $points } 分。
co-why-exposes = 第 { $column } 列能给你 { $points } 分，但{ $name }可以抢先收走它。
co-why-bad_odds = 剩下的 { $of } 张牌里，有 { $count } 张会毁了你想要的第 { $column } 列。
co-why-last_card = 牌堆最后一张牌会结束本轮，你什么也收不到。
co-why-passes_up = { $bonus ->
    [0] 现在收第 { $column } 列就有 { $signed } 分。
   *[other] 现在收第 { $column } 列有 { $signed } 分，用百搭牌收再加 { $bonus } 分。
}
co-why-could_build = { $card }放到第 { $column } 列，那一列对你就值 { $points } 分。
co-why-could_spoil = { $card }放到第 { $column } 列，会让{ $name }损失 { $points } 分。
co-why-trails = 差别在后面：和{ $name }相比，这样走终局通常{ $after }，最佳走法则{ $instead }。
co-why-helps = 差别在后面：这样走{ $name }的胜率是 { $after }，最佳走法之后是 { $instead }。
co-lead-ahead = 领先 { $points } 分
co-lead-behind = 落后 { $points } 分
co-lead-level = 打平
