game-coloretto = کولورتو
about-coloretto = کارت بکشید یا ستونی بردارید. رنگ‌های دلخواه را جمع کنید و بقیه را برای رقیب بگذارید.
facts-coloretto = { $least } تا { $most } بازیکن، تاکتیک و شانس
credit-coloretto = طراح کولورتو میشائیل شاخت است.

## Presets

co-rule-sets = دو دسته قانون هست: در «ستون‌ها» جفت جمع می‌کنید و کارت سوم هر رنگ امتیاز کم می‌کند؛ در «کلاسیک»، همان بازی جعبه‌ای، از سه رنگ هرچه بیشتر جمع می‌کنید.
preset-coloretto-columns = ستون‌ها
preset-coloretto-columns-about = از ستون‌های بی‌محدودیت جفت جمع کنید.
preset-coloretto-classic = کلاسیک
preset-coloretto-classic-about = بازی جعبه‌ای، با روی قهوه‌ای جدول امتیاز.
preset-coloretto-gray = کلاسیک پیشرفته
preset-coloretto-gray-about = روی خاکستری جدول، با جوکر طلایی.

## Options

option-coloretto-rules = قوانین
option-coloretto-rules-columns = ستون‌ها
option-coloretto-rules-classic = کلاسیک
help-coloretto-rules-columns = شمار دورها ثابت است و جوکر یک ستون اضافه برمی‌دارد.
help-coloretto-rules-classic = بازی جعبه‌ای میشائل شاخت، که تا کارت «دور آخر» ادامه دارد.
option-coloretto-rounds = دورها
option-coloretto-rounds-usual = معمول ({ $rounds })
help-coloretto-rounds = معمولاً سه دور، و با پنج بازیکن دو دور.
option-coloretto-scoring = امتیازشماری
option-coloretto-scoring-final = در پایان
option-coloretto-scoring-cumulative = انباشتی
option-coloretto-scoring-fresh = هر دور از نو
help-coloretto-scoring-final = کارت‌ها می‌مانند و فقط امتیاز پایانی حساب می‌شود.
help-coloretto-scoring-cumulative = کارت‌ها می‌مانند و امتیازشان پس از هر دور به جمع افزوده می‌شود.
help-coloretto-scoring-fresh = امتیاز هر دور ثبت می‌شود و سپس همهٔ کارت‌ها و جوکرها برمی‌گردند.
option-coloretto-column_limit = گنجایش ستون
option-coloretto-column_limit-usual = نامحدود
help-coloretto-column_limit = قانون خانگی: با محدودیت، نفر آخر نمی‌تواند پشت سر هم کارت بکشد.
option-coloretto-side = روی جدول امتیاز
option-coloretto-side-brown = قهوه‌ای
option-coloretto-side-gray = خاکستری
help-coloretto-side-brown = هرچه بیشتر بهتر: امتیاز هر رنگ ۱، ۳، ۶، ۱۰، ۱۵ و ۲۱ است.
help-coloretto-side-gray = سه کارت بهترین است: امتیاز هر رنگ ۱، ۴، ۸، ۷، ۶ و ۵ است.
option-coloretto-golden_joker = جوکر طلایی
help-coloretto-golden_joker = هر که آن را بردارد، کارت روی دسته را هم می‌گیرد.

## Playing with bots

co-feel-columns = حساب‌گرانه: جفت بسازید و از کارت سوم بگریزید.
co-feel-classic = بازی جعبه‌ای: دورهای کوتاه و کمی دل‌به‌دریا زدن.
co-how-many = تعداد بازیکنان
co-players = { $count } بازیکن
co-tutor = مربی پیش از اشتباه بزرگ هشدار بدهد (بدون ریتینگ)
co-rating = ریتینگ شما { $rating } است. سطح «{ $level }» برایتان مناسب است.
co-rating-unfinished = بازی نیمه‌کاره تا وقتی تمام نشود باخت حساب می‌شود.
page-puzzle = معماهای روز
page-progress = پیشرفت شما
daily-coloretto = معماهای کولورتو
daily-about-coloretto = سه بار بهترین حرکت را پیدا کنید، از آسان تا سخت.
