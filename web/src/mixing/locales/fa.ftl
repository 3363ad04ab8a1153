mode-rgb = افزایشی RGB
mode-cmy = کاهشی آرمانی CMY
cmy-note = CMY در اینجا یک مدل آموزشی آرمانی است و رفتار هیچ رنگ یا جوهر واقعی را پیش‌بینی نمی‌کند.
channel-red = قرمز
channel-green = سبز
channel-blue = آبی
channel-cyan = فیروزه‌ای
channel-magenta = سرخابی
channel-yellow = زرد
percent = ٪
separator = ،
slider-less = { $name } کمتر
slider-more = { $name } بیشتر
slider-value = مقدار { $name }
slider-invalid = عددی صحیح از { $min } تا { $max } بنویسید
your-mix = ترکیب شما

why-missed = چرا جور نشد
why-passed = چقدر نزدیک بود
axis-lightness = روشنایی
axis-red-green = قرمز–سبز
axis-yellow-blue = زرد–آبی
way-dark = تیره
way-light = روشن
way-red = قرمز
way-green = سبز
way-yellow = زرد
way-blue = آبی
off-none = تقریباً درست
off-excess = { $size ->
    [little] کمی { $way }‌تر از هدف
    [much] خیلی { $way }‌تر از هدف
    *[some] { $way }‌تر از هدف
}
off-lack = { $size ->
    [little] اندکی { $way } کم دارد
    [much] { $way } خیلی کم دارد
    *[some] { $way } کم دارد
}
plot = ترکیب شما و هدف روی صفحهٔ رنگ
plot-legend = مربع هدف است و نقطه ترکیب شما. اگر روشنایی درست باشد، هر ترکیبِ درون خط‌چین پذیرفته می‌شود.

hidden-target = هدف
target-number = هدف { $number }

channel-hue = فام
channel-saturation = اشباع
channel-brightness = روشنایی
slider-kind = مدل رنگ
slider-hsb = HSB: فام، اشباع و روشنایی

gradebook = اختلاف رنگ هر نفر در هر هدف
gradebook-name = نام
gradebook-median = میانه
gradebook-delta = اختلاف
gradebook-save = ذخیره به‌صورت CSV
