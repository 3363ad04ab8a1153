mixer = 調色遊戲
modes = 玩法
page-classic = 經典
page-eye = 目測
page-daily = 每日
page-paint = 顏料
page-lessons = 課程
page-lesson = 課程練習
page-guide = 新手導覽
page-progress = 我的進度
private = 一切都留在這部裝置上，不會上傳。
unavailable = 這部分無法載入。請檢查網路後再試一次。
reload = 再試一次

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
round = 第 { $round } 關，共 { $rounds } 關
score = 得分
best = 最高分
attempts = 剩餘次數
check = 檢查調色
restart = 重新開始

passed = 調對了！色差 Delta E 為 { $delta }，不超過 { $limit }。
missed = 色差 Delta E 為 { $delta }，超過了 { $limit }。{ $error }。
attempts-remain = 還剩 { $count } 次機會。
repeated = 和之前的調色相同，不扣次數。
locked = 兩次未中，本關已鎖定。請重新開始。
finished = 五關全部通過：{ $score } 分！
next-target = { $round }：{ $name }，{ $mode }。
try-by-eye = 再試試目測

how-to-play = 怎麼玩
rules-goal = 移動三個滑桿，讓你調的顏色和目標一樣，然後檢查。色差（Delta E）不超過 3.0 就得 200 分並進入下一關，共五關。
rules-lock = 同一關裡兩次不同的調色都未中，遊戲就會鎖定，只能重新開始。
target-orange = 信號橙
target-green = 理想綠
target-cyan = 電光青
target-violet = 理想紫
target-magenta = 螢幕洋紅
walkthrough = 攻略（含答案）
walkthrough-orange = 紅光加綠光是黃色。把綠光減半，就暖成了橙色。
walkthrough-green = 青吸收紅光，黃吸收藍光，剩下綠色。少許洋紅讓它變深。
walkthrough-cyan = 綠光加藍光是青色。綠光稍減，顏色就偏藍。
walkthrough-violet = 洋紅吸收大部分綠光，青吸收一半紅光，於是藍色為主。少許黃讓它變暗。
walkthrough-magenta = 紅光加藍光是洋紅。藍光少一些，就偏向粉紅。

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
error-none = 差不多
error-excess = { $size ->
    [little] 略微偏{ $way }
    [much] 嚴重偏{ $way }
    *[some] 偏{ $way }
}
error-lack = { $size ->
    [little] 還差一點{ $way }
    [much] 遠遠不夠{ $way }
    *[some] 不夠{ $way }
}
plot = a*b* 平面上的調色與目標
plot-legend = 方塊是目標，圓點是你調的顏色。明度正確時，落在虛線內即可通過。

math = 查看計算過程
math-inks = 三種理想油墨的百分比。每種從白光中減去一個色版。
math-srgb = 你調的顏色，以送往螢幕的 sRGB 位元組表示。
math-linear = 把每個位元組解碼為線性光。數值減半，光量只剩約五分之一。
math-xyz = 依標準觀察者的反應把三種光相加，得到 CIE XYZ。此處係數已四捨五入。
math-white = 除以日光白點 D65。
math-cielab = 調整刻度，使相等的距離看起來大致相等，得到 CIELAB。
math-target = 目標顏色也經過同樣的步驟。檢查時量的就是兩者的距離。
