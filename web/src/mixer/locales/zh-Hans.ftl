mixer = 调色游戏
modes = 玩法
page-classic = 经典
page-eye = 目测
page-daily = 每日
page-paint = 颜料
page-lessons = 课程
page-lesson = 课程练习
page-guide = 新手引导
page-progress = 我的进度
private = 一切都留在这台设备上，不会上传。
unavailable = 这部分未能加载。请检查网络后重试。
reload = 重试

mode-rgb = 加法模式 RGB
mode-cmy = 理想化减法模式 CMY
cmy-note = 这里的 CMY 是理想化的教学模型，不能预测真实的颜料或油墨。
channel-red = 红
channel-green = 绿
channel-blue = 蓝
channel-cyan = 青
channel-magenta = 品红
channel-yellow = 黄
percent = %
separator = ，
slider-less = 减少{ $name }
slider-more = 增加{ $name }
slider-value = { $name }的数值
slider-invalid = 请输入 { $min } 到 { $max } 的整数
your-mix = 你调的颜色
round = 第 { $round } 关，共 { $rounds } 关
score = 得分
best = 最高分
attempts = 剩余次数
check = 检查调色
restart = 重新开始

passed = 调对了！色差 Delta E 为 { $delta }，不超过 { $limit }。
missed = 色差 Delta E 为 { $delta }，超过了 { $limit }。{ $error }。
attempts-remain = 还剩 { $count } 次机会。
repeated = 和之前的调色相同，不扣次数。
locked = 两次未中，本关已锁定。请重新开始。
finished = 五关全部通过：{ $score } 分！
next-target = { $round }：{ $name }，{ $mode }。
try-by-eye = 再试试目测

how-to-play = 怎么玩
rules-goal = 移动三个滑块，让你调的颜色和目标一样，然后检查。色差（Delta E）不超过 3.0 就得 200 分并进入下一关，共五关。
rules-lock = 同一关里两次不同的调色都未中，游戏就会锁定，只能重新开始。
target-orange = 信号橙
target-green = 理想绿
target-cyan = 电光青
target-violet = 理想紫
target-magenta = 屏幕品红
walkthrough = 攻略（含答案）
walkthrough-orange = 红光加绿光是黄色。把绿光减半，就暖成了橙色。
walkthrough-green = 青吸收红光，黄吸收蓝光，剩下绿色。少许品红让它变深。
walkthrough-cyan = 绿光加蓝光是青色。绿光稍减，颜色就偏蓝。
walkthrough-violet = 品红吸收大部分绿光，青吸收一半红光，于是蓝色为主。少许黄让它变暗。
walkthrough-magenta = 红光加蓝光是品红。蓝光少一些，就偏向粉红。

why-missed = 差在哪里
why-passed = 有多接近
axis-lightness = 明度
axis-red-green = 红–绿
axis-yellow-blue = 黄–蓝
way-dark = 暗
way-light = 亮
way-red = 红
way-green = 绿
way-yellow = 黄
way-blue = 蓝
error-none = 差不多
error-excess = { $size ->
    [little] 略微偏{ $way }
    [much] 严重偏{ $way }
    *[some] 偏{ $way }
}
error-lack = { $size ->
    [little] 还差一点{ $way }
    [much] 远远不够{ $way }
    *[some] 不够{ $way }
}
plot = a*b* 平面上的调色与目标
plot-legend = 方块是目标，圆点是你调的颜色。明度正确时，落在虚线内即可通过。

math = 查看计算过程
math-inks = 三种理想油墨的百分比。每种从白光中减去一个通道。
math-srgb = 你调的颜色，以送往屏幕的 sRGB 字节表示。
math-linear = 把每个字节解码为线性光。数值减半，光量只剩约五分之一。
math-xyz = 按标准观察者的响应把三种光相加，得到 CIE XYZ。此处系数已四舍五入。
math-white = 除以日光白点 D65。
math-cielab = 调整刻度，使相等的距离看起来大致相等，得到 CIELAB。
math-target = 目标颜色也经过同样的步骤。检查时量的就是两者的距离。
