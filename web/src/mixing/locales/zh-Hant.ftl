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
math = 查看計算過程
mode-paint = 顏料，按份數
channel-white = 白
channel-black = 黑
quality-lightness = 明暗
quality-strength = 鮮豔度
quality-hue = 色相
way-strong = 豔
way-dull = 灰
way-orange = 橙
way-cyan = 青
way-purple = 紫
way-pink = 粉
off-hue = { $size ->
    [little] 色相有點偏{ $way }
    [much] 色相太偏{ $way }
    *[some] 色相偏{ $way }
}
sentence = { $words }。
advice-nudge = { $way ->
    [up] 把「{ $name }」調高。
    *[down] 把「{ $name }」調低。
}
advice-paint = { $way ->
    [up] 加一些{ $name }。
    *[down] 少放一些{ $name }。
}
advice-leap = { $way ->
    [up] 「{ $name }」差得最遠，要調高。
    *[down] 「{ $name }」差得最遠，要調低。
}
advice-parts = 試試把「{ $name }」調到 { $parts }。
advice-round = 色相是一個圈：到底後從另一端繼續。
