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
math = نمایش محاسبه
mode-paint = رنگ نقاشی، به پیمانه
channel-white = سفید
channel-black = سیاه
quality-lightness = روشنی
quality-strength = شدت رنگ
quality-hue = فام
way-strong = تند
way-dull = مات
way-orange = نارنجی
way-cyan = فیروزه‌ای
way-purple = بنفش
way-pink = صورتی
off-hue = { $size ->
    [little] کمی به { $way } می‌زند
    [much] خیلی به { $way } می‌زند
    *[some] به { $way } می‌زند
}
sentence = { $words }.
advice-nudge = { $way ->
    [up] { $name } را زیاد کنید.
    *[down] { $name } را کم کنید.
}
advice-paint = { $way ->
    [up] { $name } اضافه کنید.
    *[down] { $name } کمتری بریزید.
}
advice-leap = { $way ->
    [up] { $name } از همه دورتر است و باید بیشتر شود.
    *[down] { $name } از همه دورتر است و باید کمتر شود.
}
advice-parts = { $name } را روی { $parts } بگذارید.
advice-round = فام دایره است: از سر دیگرش ادامه دهید.
