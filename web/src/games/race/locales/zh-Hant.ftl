race-round = 第 { $round } 輪，共 { $rounds } 輪
race-tally = 已交 { $count } / { $all }
race-hand-in = 繳交
race-skip = 跳過
race-handed-in = 交出去了，等其他人…
race-skipped = 這一輪你跳過了。
race-close = 結束本輪
race-next = 下一輪
race-finish = 揭曉名次
race-discreet = 只顯示前五名的名字

race-mosaic = 目標，以及每個人調的顏色和得分，由近到遠
race-plane = 全場的顏色在 a*b* 平面上相對目標的位置
race-answer = 答案
race-leaders = 目前領先
race-room-none = 沒有人繳交。
race-partial = 只有房主看得到每個人調的顏色。
race-room-matched = { $who ->
    [one] 這次調得
    [all] 大家都調得
    *[most] 多數人調得
}很準！
race-room-excess = { $who ->
    [one] 這次調得
    [all] 大家都調得
    *[most] 多數人調得
}太{ $way }了。
race-room-lack = { $who ->
    [one] 這次調得
    [all] 大家都調得
    *[most] 多數人調得
}不夠{ $way }。
race-room-close = 都很接近，沒有特別偏哪一邊。
race-room-scattered = 大家偏的方向都不一樣。
race-earned = { $points } 分
race-no-mix = 沒有交，不計分
race-closest = 全場最接近
race-standing = 你在 { $all } 人中排第 { $place }，共 { $score } 分。
race-yours = 你調的是：{ $settings }。

race-final = 最終名次
race-wins = { $names }獲勝！
race-tie = { $count } 人並列第一！
race-sheet = 所有人的成績
race-points = 得分

race-tip-mix = 拖曳滑桿，讓兩半看起來一樣，再繳交。不用趕時間。
race-tip-wait = 本輪結束前，沒有人看得到你調的顏色。
race-tip-why = 越接近得分越高，最多 200 分。看看自己偏向哪邊，再進入下一輪。
race-tip-order = 先調目標裡最多的那種光。太鮮豔？就調高最低的滑桿。
race-tip-last = 總分最高的人獲勝。和朋友玩時，由房主掌握節奏。

race-rule-mix = 大家憑眼力調同一個目標，每人繳交一次，繳交後不能改。
race-rule-close = 所有人都繳交或跳過，或房主結束本輪後，公開每個人調的顏色。
race-rule-points = 色差（{ $formula }）不超過 3 得 200 分，每多 1 扣 4 分。快慢不計分。
race-rule-win = 最後一輪後，總分最高的人獲勝，同分就並列。
race-rule-teacher = 房主只主持，不調色。
race-rule-away = 時間到還沒交就算跳過，機器人不會幫人調色。
