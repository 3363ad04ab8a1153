race-tally = 已交 { $count } / { $all }
race-hand-in = 提交
race-handed-in = 已提交，等其他人……
race-discreet = 只显示前五名的名字

race-mosaic = 目标，以及每个人调的颜色和得分，由近到远
race-answer = 答案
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
race-room-close = 很接近，也没有共同的偏差。
race-room-scattered = 大家偏的方向各不相同。
race-no-mix = 未提交，不得分
race-closest = 全场最接近
race-yours = 你调的是：{ $settings }。

race-sheet = 所有人的成绩
race-points = 得分
race-homework = 作业
race-homework-open = 共 { $count } 个目标。分享链接或代码，成绩会自动汇总。
race-finished = { $all ->
    [0] 还没有人加入
    *[other] 已完成 { $count } / { $all }
}
race-finish-homework = 结束后就不能再提交，目前的成绩都会保留。
race-target-of = 第 { $number } 个目标，共 { $all } 个
race-next-target = 下一个目标
race-see-all = 查看我的成绩
race-total = 得分 { $score } / { $most }
race-all-done = 全部完成。老师已经收到成绩，不用再发送。
race-collected = 这份作业已截止。

race-tip-mix = 拖动滑块，让两半看起来一样，再提交。不用赶时间。
race-tip-wait = 本轮结束前，没有人看得到你调的颜色。
race-tip-why = 越接近得分越高，最多 200 分。看看自己偏向哪边，再进入下一轮。
race-tip-order = 先调目标里最多的那种光。太鲜艳？就调高最低的滑块。

race-rule-mix = 大家凭眼力调同一个目标，每人提交一次，提交后不能改。
race-rule-close = 所有人都提交或跳过，或房主结束本轮后，公开每个人调的颜色。
race-rule-own-pace = 每个人按自己的进度调完所有目标，直到房主结束比赛。你的成绩只有你和房主看得到。
race-rule-points = 色差（{ $formula }）不超过 3 得 200 分，每多 1 扣 4 分。快慢不计分。
race-rule-teacher = 房主只主持，不调色。
race-room-hue = { $who ->
    [one] 这次调得
    [all] 大家都调得
    *[most] 多数人调得
}偏{ $way }了。
