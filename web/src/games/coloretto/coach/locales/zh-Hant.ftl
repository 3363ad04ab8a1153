## Advice and verdicts

co-advice = 每種走法的勝率
co-grade-best = 最佳
co-grade-good = 不錯
co-grade-inaccuracy = 不太好
co-grade-mistake = 失誤
co-grade-blunder = 大錯
co-verdict-best = { $move }，勝率 { $chance }。
co-verdict-less = { $move }，勝率 { $chance }；最佳走法是 { $best }。
co-try-again = 再試一次
co-show-best = 看答案
co-review-start = 覆盤這一局
co-review-is-failed = 覆盤沒能完成。請檢查網路後再試。
co-review-is-busy = 教練正忙，請稍後再試。
co-retry-next = 下一處
co-retry-task = 當時你選擇了{ $move }。找找更好的走法。
co-tutor-sure = 確定嗎？
co-tutor-warning = 如果{ $move }，你的勝率會從 { $best } 降到 { $chance }。
co-tutor-think = 再想想
co-tutor-play = 就這樣走
co-rating-after = 你的積分：{ $rating }（{ $change }）。下一局適合「{ $level }」難度。
co-rating-hinted = 這一局有教練幫忙，不計積分。

## Reasons, for a move and against it

co-why-gains = { $bonus ->
    [0] 第 { $column } 列給你 { $signed } 分。
   *[other] 第 { $column } 列給你 { $signed } 分，鬼牌再加 { $bonus } 分。
}
co-why-least_harm = 第 { $column } 列（{ $signed }）已經是對你最好的一列了。
co-why-blocks = 不然{ $name }收走第 { $column } 列可以拿 { $points } 分。
co-why-before_spoiled = 剩下的 { $of } 張牌裡，有 { $count } 張會毀了你想要的第 { $column } 列。
co-why-grows = 你的{ $card }會有 { $count } 張，同色越多越值錢。
co-why-wins = 走這步，遊戲結束，你就贏了。
co-why-spoils = 第 { $count } 張{ $card }會讓{ $name }損失 { $points } 分。
co-why-builds = 這樣你收第 { $column } 列可以拿 { $points } 分。
co-why-keeps_clean = 別讓{ $card }跑到第 { $column } 列，不然你會少 { $points } 分。
co-why-denies = 別讓{ $card }跑到第 { $column } 列，不然{ $name }可以拿 { $points } 分。
co-why-good_odds = { $others ->
    [0] 牌庫裡任何一張牌都能讓你湊出更好的一列。
   *[other] 剩下的 { $of } 張牌裡，有 { $count } 張能讓你湊出更好的一列。
}
co-why-can_spoil = 剩下的 { $of } 張牌裡，有 { $count } 張能毀了{ $name }想要的第 { $column } 列。
co-why-free_draw = 只剩你還沒收牌，不想要的牌可以放到別的列。
co-why-nothing_yet = 目前最好的一列也只有 { $signed } 分。
co-why-saves_joker = 鬼牌留到以後更有用。
co-why-long_run = { $points ->
    [0] 這樣你的勝率最高。
   *[other] 到最後大約能多得 { $points } 分。
}
co-why-costs = 你的{ $card }會變成 { $count } 張，這一列因此少了 { $points } 分。
co-why-richer = 第 { $column } 列比這一列多給你 { $points } 分。
co-why-leaves = 這樣第 { $column } 列就留給了{ $name }，對方能得 { $points } 分。
co-why-too_soon = { $others ->
    [0] 太早收了：牌庫裡任何一張牌都能讓你湊出更好的一列。
   *[other] 太早收了：剩下的 { $of } 張牌裡，有 { $count } 張能讓你湊出更好的一列。
}
co-why-loses = 走這步，遊戲結束，你就輸了。
co-why-spends_joker = 把鬼牌用在只值 { $signed } 分的一列上，鬼牌本身另加 { $bonus } 分。
co-why-feeds = 這樣{ $name }收第 { $column } 列可以拿 { $points } 分。
co-why-spoils_own = 第 { $column } 列上的第 { $count } 張{ $card }會讓你損失 { $points } 分。
co-why-exposes = 第 { $column } 列能給你 { $points } 分，但{ $name }可以搶先收走它。
co-why-bad_odds = 剩下的 { $of } 張牌裡，有 { $count } 張會毀了你想要的第 { $column } 列。
co-why-last_card = 牌庫最後一張牌會結束本輪，你什麼也收不到。
co-why-passes_up = { $bonus ->
    [0] 現在收第 { $column } 列就有 { $signed } 分。
   *[other] 現在收第 { $column } 列有 { $signed } 分，用鬼牌收再加 { $bonus } 分。
}
co-why-could_build = { $card }放到第 { $column } 列，那一列對你就值 { $points } 分。
co-why-could_spoil = { $card }放到第 { $column } 列，會讓{ $name }損失 { $points } 分。
co-why-trails = 差別在後面：和{ $name }相比，這樣走終局通常{ $after }，最佳走法則{ $instead }。
co-why-helps = 差別在後面：這樣走{ $name }的勝率是 { $after }，最佳走法之後是 { $instead }。
co-lead-ahead = 領先 { $points } 分
co-lead-behind = 落後 { $points } 分
co-lead-level = 打平
