race-tally = 已交 { $count } / { $all }
race-hand-in = 繳交
race-handed-in = 交出去了，等其他人…
race-discreet = 只顯示前五名的名字

race-mosaic = 目標，以及每個人調的顏色和得分，由近到遠
race-answer = 答案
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
race-room-close = 都很接近，沒有特別偏哪一邊。
race-room-scattered = 大家偏的方向都不一樣。
race-no-mix = 沒有交，不計分
race-closest = 全場最接近
race-yours = 你調的是：{ $settings }。

race-sheet = 所有人的成績
race-points = 得分
race-homework = 作業
race-homework-open = 共 { $count } 個目標。分享連結或代碼，成績會自動彙整。
race-finished = { $all ->
    [0] 還沒有人加入
    *[other] 已完成 { $count } / { $all }
}
race-finish-homework = 結束後就不能再繳交，目前的成績都會保留。
race-target-of = 第 { $number } 個目標，共 { $all } 個
race-next-target = 下一個目標
race-see-all = 看我的成績
race-total = 得分 { $score } / { $most }
race-all-done = 全部完成。老師已經收到成績，不用再傳送。
race-collected = 這份作業已截止。

race-tip-mix = 拖曳滑桿，讓兩半看起來一樣，再繳交。不用趕時間。
race-tip-wait = 本輪結束前，沒有人看得到你調的顏色。
race-tip-why = 越接近得分越高，最多 200 分。看看自己偏向哪邊，再進入下一輪。
race-tip-order = 先調目標裡最多的那種光。太鮮豔？就調高最低的滑桿。

race-rule-mix = 大家憑眼力調同一個目標，每人繳交一次，繳交後不能改。
race-rule-close = 所有人都繳交或跳過，或房主結束本輪後，公開每個人調的顏色。
race-rule-own-pace = 每個人照自己的進度調完所有目標，直到房主結束比賽。你的成績只有你和房主看得到。
race-rule-points = 色差（{ $formula }）不超過 3 得 200 分，每多 1 扣 4 分。快慢不計分。
race-rule-teacher = 房主只主持，不調色。
race-room-hue = { $who ->
    [one] 這次調得
    [all] 大家都調得
    *[most] 多數人調得
}偏{ $way }了。
