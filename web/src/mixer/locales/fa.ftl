mixer = ترکیب رنگ
modes = شیوه‌های بازی
page-classic = کلاسیک
page-eye = چشمی
page-daily = روزانه
page-paint = نقاشی
page-lessons = درس‌ها
page-lesson = درس
page-guide = بازی اول با راهنما
page-progress = پیشرفت شما
private = همه‌چیز روی همین دستگاه می‌ماند و چیزی فرستاده نمی‌شود.
unavailable = این بخش بارگذاری نشد. اتصال را بررسی کنید و دوباره امتحان کنید.
reload = تلاش دوباره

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
round = دور { $round } از { $rounds }
score = امتیاز
best = بهترین امتیاز
attempts = فرصت مانده
check = بررسی ترکیب
restart = شروع دوباره

passed = جور شد! اختلاف رنگ { $delta } است و از { $limit } بیشتر نیست.
missed = اختلاف رنگ { $delta } است، بیشتر از { $limit }. { $error }.
attempts-remain = { $count } فرصت مانده است.
repeated = این همان ترکیب قبلی است و فرصتی کم نشد.
locked = دو خطا: این دور قفل شد. دوباره شروع کنید.
finished = هر پنج رنگ جور شد: { $score } امتیاز!
next-target = { $round }: { $name }، در حالت { $mode }.
try-by-eye = حالا چشمی امتحان کنید

how-to-play = روش بازی
rules-goal = سه لغزنده را جابه‌جا کنید تا ترکیب شما شبیه هدف شود، سپس آن را بررسی کنید. اگر اختلاف رنگ (Delta E) حداکثر ۳٫۰ باشد، ۲۰۰ امتیاز می‌گیرید و به هدف بعدی از پنج هدف می‌روید.
rules-lock = دو خطای متفاوت در یک دور، بازی را تا شروع دوباره قفل می‌کند.
target-orange = نارنجی هشدار
target-green = سبز آرمانی
target-cyan = فیروزه‌ای برقی
target-violet = بنفش آرمانی
target-magenta = سرخابی نمایشگر
walkthrough = راه‌حل‌ها (پاسخ را لو می‌دهد)
walkthrough-orange = نور قرمز و سبز، زرد می‌سازند. سبز را نصف کنید تا نارنجی شود.
walkthrough-green = فیروزه‌ای قرمز را می‌گیرد و زرد آبی را؛ سبز می‌ماند. کمی سرخابی آن را تیره می‌کند.
walkthrough-cyan = نور سبز و آبی، فیروزه‌ای می‌سازند. سبزِ کمی کمتر آن را به آبی نزدیک می‌کند.
walkthrough-violet = سرخابی بیشترِ سبز را می‌گیرد و فیروزه‌ای نیمی از قرمز را؛ پس آبی غالب است. کمی زرد آن را تیره می‌کند.
walkthrough-magenta = نور قرمز و آبی، سرخابی می‌سازند. آبیِ کمتر آن را به صورتی نزدیک می‌کند.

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
error-none = تقریباً درست
error-excess = { $size ->
    [little] کمی { $way }‌تر از هدف
    [much] خیلی { $way }‌تر از هدف
    *[some] { $way }‌تر از هدف
}
error-lack = { $size ->
    [little] اندکی { $way } کم دارد
    [much] { $way } خیلی کم دارد
    *[some] { $way } کم دارد
}
plot = ترکیب شما و هدف روی صفحهٔ رنگ
plot-legend = مربع هدف است و نقطه ترکیب شما. اگر روشنایی درست باشد، هر ترکیبِ درون خط‌چین پذیرفته می‌شود.

math = نمایش محاسبه
math-inks = سه جوهر آرمانی شما، به درصد. هر کدام یک کانال از نور سفید را می‌گیرد.
math-srgb = ترکیب شما به صورت بایت‌های sRGB که به نمایشگر می‌رسد.
math-linear = هر بایت به نور خطی برمی‌گردد. نصفِ عدد، تنها حدود یک‌پنجمِ نور است.
math-xyz = سه نور بر پایهٔ پاسخ چشم استاندارد جمع می‌شوند: CIE XYZ. ضریب‌ها در اینجا گرد شده‌اند.
math-white = بر سفیدِ نور روز، D65، تقسیم می‌شود.
math-cielab = مقیاس طوری خم می‌شود که گام‌های برابر تقریباً برابر دیده شوند: CIELAB.
math-target = هدف هم از همین گام‌ها می‌گذرد. بررسی، فاصلهٔ این دو را می‌سنجد.
