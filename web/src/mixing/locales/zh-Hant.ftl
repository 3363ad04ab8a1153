mode-rgb = 加法模式 RGB
mode-cmy = 理想化減法模式 CMY
cmy-note = 這裡的 CMY 是理想化的教學模型，無法預測真實的顏料或油墨。
channel-red = 紅
channel-green = 綠
channel-blue = 藍
channel-cyan = 青
channel-magenta = 洋紅
channel-yellow = 黃
percent = %
separator = ，
slider-less = 減少{ $name }
slider-more = 增加{ $name }
slider-value = { $name }的數值
slider-invalid = 請輸入 { $min } 到 { $max } 的整數
your-mix = 你調的顏色

why-missed = 差在哪裡
why-passed = 有多接近
axis-lightness = 明度
axis-red-green = 紅–綠
axis-yellow-blue = 黃–藍
way-dark = 暗
way-light = 亮
way-red = 紅
way-green = 綠
way-yellow = 黃
way-blue = 藍
off-none = 差不多
off-excess = { $size ->
    [little] 有點偏{ $way }
    [much] 太偏{ $way }
    *[some] 偏{ $way }
}
off-lack = { $size ->
    [little] 還差一點{ $way }
    [much] 還差很多{ $way }
    *[some] 不夠{ $way }
}
plot = a*b* 平面上的調色與目標
plot-legend = 方塊是目標，圓點是你調的顏色。明度正確時，落在虛線內即可通過。

hidden-target = 目標
target-number = 目標 { $number }

channel-hue = 色相
channel-saturation = 飽和度
channel-brightness = 明度
slider-kind = 色彩模型
slider-hsb = HSB：色相、飽和度、明度

gradebook = 每人在各目標上的色差
gradebook-name = 姓名
gradebook-median = 中位數
gradebook-delta = 色差
gradebook-save = 儲存為 CSV
