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
axis-lightness = 明度
axis-red-green = 红–绿
axis-yellow-blue = 黄–蓝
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
off-lack = { $size ->
    [little] 还差一点{ $way }
    [much] 远远不够{ $way }
    *[some] 不够{ $way }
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
