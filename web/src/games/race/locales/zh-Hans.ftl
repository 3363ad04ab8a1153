race-round = 第 { $round } 轮，共 { $rounds } 轮
race-tally = 已交 { $count } / { $all }
race-hand-in = 提交
race-skip = 跳过
race-handed-in = 已提交，等其他人……
race-skipped = 这一轮你跳过了。
race-close = 结束本轮
race-next = 下一轮
race-finish = 揭晓名次
race-discreet = 只显示前五名的名字

race-mosaic = 目标，以及每个人调的颜色和得分，由近到远
race-plane = 全场的颜色在 a*b* 平面上相对目标的位置
race-answer = 答案
race-leaders = 领先者
race-room-none = 没有人提交。
race-partial = 只有房主能看到所有人调的颜色。
race-room-matched = { $who ->
    [one] 这次调得
    [all] 大家都调得
    *[most] 多数人调得
}很准！
race-room-excess = { $who ->
    [one] 这次调得
    [all] 大家都调得
    *[most] 多数人调得
}太{ $way }了。
race-room-lack = { $who ->
    [one] 这次调得
    [all] 大家都调得
    *[most] 多数人调得
}不够{ $way }。
race-room-close = 很接近，也没有共同的偏差。
race-room-scattered = 大家偏的方向各不相同。
race-earned = { $points } 分
race-no-mix = 未提交，不得分
race-closest = 全场最接近
race-standing = 你在 { $all } 人中排第 { $place }，共 { $score } 分。
race-yours = 你调的是：{ $settings }。

race-final = 最终名次
race-wins = { $names }获胜！
race-tie = { $count } 人并列第一！
race-sheet = 所有人的成绩
race-points = 得分

race-tip-mix = 拖动滑块，让两半看起来一样，再提交。不用赶时间。
race-tip-wait = 本轮结束前，没有人看得到你调的颜色。
race-tip-why = 越接近得分越高，最多 200 分。看看自己偏向哪边，再进入下一轮。
race-tip-order = 先调目标里最多的那种光。太鲜艳？就调高最低的滑块。
race-tip-last = 总分最高者获胜。和朋友玩时，由房主掌握节奏。

race-rule-mix = 大家凭眼力调同一个目标，每人提交一次，提交后不能改。
race-rule-close = 所有人都提交或跳过，或房主结束本轮后，公开每个人调的颜色。
race-rule-points = 色差（{ $formula }）不超过 3 得 200 分，每多 1 扣 4 分。快慢不计分。
race-rule-win = 最后一轮后，总分最高者获胜，同分则并列。
race-rule-teacher = 房主只主持，不调色。
race-rule-away = 超时即视为跳过本轮。机器人绝不会替人调色。
