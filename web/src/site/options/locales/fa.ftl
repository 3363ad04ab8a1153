options-presets = شیوهٔ بازی
options-all = همهٔ گزینه‌ها
options-yes = بله
options-no = خیر
options-rule-sets = دو دسته قانون هست: در «ستون‌ها» جفت جمع می‌کنید و کارت سوم هر رنگ امتیاز کم می‌کند؛ در «کلاسیک»، همان بازی جعبه‌ای، از سه رنگ هرچه بیشتر جمع می‌کنید.
options-own = کارت‌های خودتان را بنویسید
options-own-used = { $count } کارت در بازی
options-own-alone = فقط با همین‌ها بازی کنیم
options-own-shuffled = این‌ها با کارت‌های آماده بُر می‌خورند.
options-own-count = { $count } کارت نوشتهٔ خود میز

## Combinations that cannot be played

options-refused-level = تغییر نکرد: فقط نسخهٔ بین‌المللی موضوع ۵ دارد.
options-refused-questions = تغییر نکرد: هر پرسش یک کارت می‌خواهد و با { $hand } کارت نمی‌شود به { $questions } پرسش پاسخ داد.
options-refused-deck = تغییر نکرد: دسته خالی می‌ماند. اول چند کارت از خودتان بنویسید.

## Presets

preset-house = قوانین خانگی
preset-house-about = میزبان گزینه‌ها را یکی‌یکی تنظیم کرده است.
preset-columns = ستون‌ها
preset-columns-about = از ستون‌های بی‌محدودیت جفت جمع کنید.
preset-quick = بازی سریع
preset-quick-about = قوانین ستون‌ها، با حداکثر سه کارت در هر ستون.
preset-classic = کلاسیک
preset-classic-about = بازی جعبه‌ای، با روی قهوه‌ای جدول امتیاز.
preset-gray = کلاسیک پیشرفته
preset-gray-about = روی خاکستری جدول، با جوکر طلایی.
preset-standard = استاندارد
preset-standard-about = مثل بازی جعبه‌ای، با ۴۰ کارت موضوع.
preset-gentle = شروع آسان
preset-gentle-about = سه پرسش آسان، هر ۱۵ رنگ و داور آسان‌گیر.
preset-international = بین‌المللی
preset-international-about = پنج موضوع در هر کارت؛ هر پرسش سخت‌تر از قبلی.
preset-anniversary = ویژهٔ سالگرد
preset-anniversary-about = دستهٔ بزرگ، با ۵۷ کارت موضوع.
preset-relaxed = خودمانی
preset-relaxed-about = هم‌آواها آزادند و دو کارت نانوشته است.

## Coloretto

option-rules = قوانین
option-rules-columns = ستون‌ها
option-rules-classic = کلاسیک
help-rules-columns = شمار دورها ثابت است و جوکر یک ستون اضافه برمی‌دارد.
help-rules-classic = بازی جعبه‌ای میشائل شاخت، که تا کارت «دور آخر» ادامه دارد.
option-rounds = دورها
option-rounds-usual = معمول ({ $rounds })
help-rounds = معمولاً سه دور، و با پنج بازیکن دو دور.
option-scoring = امتیازشماری
option-scoring-final = در پایان
option-scoring-cumulative = انباشتی
option-scoring-fresh = هر دور از نو
help-scoring-final = کارت‌ها می‌مانند و فقط امتیاز پایانی حساب می‌شود.
help-scoring-cumulative = کارت‌ها می‌مانند و امتیازشان پس از هر دور به جمع افزوده می‌شود.
help-scoring-fresh = امتیاز هر دور ثبت می‌شود و سپس همهٔ کارت‌ها و جوکرها برمی‌گردند.
option-column_limit = گنجایش ستون
option-column_limit-usual = نامحدود
help-column_limit = قانون خانگی: با محدودیت، نفر آخر نمی‌تواند پشت سر هم کارت بکشد.
option-side = روی جدول امتیاز
option-side-brown = قهوه‌ای
option-side-gray = خاکستری
help-side-brown = هرچه بیشتر بهتر: امتیاز هر رنگ ۱، ۳، ۶، ۱۰، ۱۵ و ۲۱ است.
help-side-gray = سه کارت بهترین است: امتیاز هر رنگ ۱، ۴، ۸، ۷، ۶ و ۵ است.
option-golden_joker = جوکر طلایی
help-golden_joker = هر که آن را بردارد، کارت روی دسته را هم می‌گیرد.

## Color Match and Color Master

option-edition = نسخه
option-edition-chinese = چینی
option-edition-international = بین‌المللی
help-edition-chinese = هر کارت چهار موضوع دارد و پرسشگر موضوعِ جای خودش را بازی می‌کند.
help-edition-international = هر کارت پنج موضوع دارد و هر پرسش با موضوع بعدی است.
option-level = سطح
option-level-usual = متغیر
option-level-topic = همیشه موضوع { $value }
help-level = موضوع‌های هر کارت از آسان به سخت‌اند.
option-hand = کارت‌های دست
help-hand = بقیهٔ ۱۵ رنگ به قرعه کنار می‌روند.
option-questions = پرسش‌ها
help-questions = برای بردن، همه باید جور شوند.
help-questions-few = پرسش‌ها از بازیکنان کمترند و نوبت به همه نمی‌رسد.
option-redraw = تعویض کارت
help-redraw = پرسشگر می‌تواند در هر پرسش یک بار کارت موضوع را عوض کند.
option-referee = داور
option-referee-strict = سخت‌گیر
option-referee-names = فقط نام رنگ‌ها
option-referee-off = خاموش
help-referee-strict = سرنخی را که نام رنگ یا هم‌آوای آن را دارد رد می‌کند.
help-referee-names = سرنخی را که نام رنگ دارد رد می‌کند. هم‌آواها آزادند.
help-referee-off = داوری با خود بازیکنان است.
option-deck = کارت‌های موضوع
option-deck-standard = استاندارد (۴۰)
option-deck-anniversary = ویژهٔ سالگرد (۵۷)
option-deck-none = فقط کارت‌های خودمان
help-deck-standard = کارت‌های خود میز هم با آن‌ها بُر می‌خورد.
help-deck-anniversary = ۱۷ کارت بیشتر. کارت‌های خود میز هم با آن‌ها بُر می‌خورد.
help-deck-none = کارت‌های آماده در جعبه می‌مانند.
option-blanks = کارت‌های نانوشته
help-blanks = با کارت نانوشته، پرسشگر می‌تواند هر واژه‌ای بگوید.
