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

why-missed = 差在哪里
why-passed = 有多接近
way-dark = 暗
way-light = 亮
way-red = 红
way-green = 绿
way-yellow = 黄
way-blue = 蓝
off-none = 差不多
off-excess = { $size ->
    [little] 略微偏{ $way }
    [much] 严重偏{ $way }
    *[some] 偏{ $way }
}
plot = a*b* 平面上的调色与目标
plot-legend = 方块是目标，圆点是你调的颜色。明度正确时，落在虚线内即可通过。

hidden-target = 目标
target-number = 目标 { $number }

channel-hue = 色相
channel-saturation = 饱和度
channel-brightness = 明度
slider-kind = 颜色模型
slider-hsb = HSB：色相、饱和度、明度

gradebook = 每人在各目标上的色差
gradebook-name = 姓名
gradebook-median = 中位数
gradebook-delta = 色差
gradebook-save = 保存为 CSV
math = 查看计算过程
mode-paint = 颜料，按份数
channel-white = 白
channel-black = 黑
quality-lightness = 明暗
quality-strength = 鲜艳度
quality-hue = 色相
way-strong = 艳
way-dull = 灰
way-orange = 橙
way-cyan = 青
way-purple = 紫
way-pink = 粉
off-hue = { $size ->
    [little] 色相略微偏{ $way }
    [much] 色相严重偏{ $way }
    *[some] 色相偏{ $way }
}
sentence = { $words }。
advice-nudge = { $way ->
    [up] 把“{ $name }”调高。
    *[down] 把“{ $name }”调低。
}
advice-paint = { $way ->
    [up] 加一些{ $name }。
    *[down] 少放一些{ $name }。
}
advice-leap = { $way ->
    [up] “{ $name }”差得最远，要调高。
    *[down] “{ $name }”差得最远，要调低。
}
advice-parts = 试试把“{ $name }”调到 { $parts }。
advice-round = 色相是一个圈：到头后从另一端继续。
