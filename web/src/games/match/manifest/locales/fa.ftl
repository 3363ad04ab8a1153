game-match = هم‌رنگ
about-match = یک واژه گفته می‌شود و هر کس پنهانی یک رنگ می‌گذارد. همه به یک رنگ فکر کرده‌اید؟
facts-match = { $least } تا { $most } بازیکن، همه با هم
credit-match = طراح بازیِ اصلیِ «هم‌رنگ» تاداشی اوتانی است.
art-clue = «موز»
deal-again = یک دست دیگر

## Presets

preset-match-standard = استاندارد
preset-match-standard-about = با قاعده‌های بازی جعبه‌ای.
preset-match-gentle = شروع آسان
preset-match-gentle-about = سه پرسش آسان، هر ۱۵ رنگ و داور آسان‌گیر.
preset-match-international = بین‌المللی
preset-match-international-about = پنج موضوع در هر کارت؛ هر پرسش سخت‌تر از قبلی.
preset-match-anniversary = ویژهٔ سالگرد
preset-match-anniversary-about = دستهٔ بزرگ، با ۵۷ کارت موضوع.

## Options

option-match-edition = نسخه
option-match-edition-chinese = چینی
option-match-edition-international = بین‌المللی
help-match-edition-chinese = هر کارت چهار موضوع دارد و پرسشگر موضوعِ جای خودش را بازی می‌کند.
help-match-edition-international = هر کارت پنج موضوع دارد و هر پرسش با موضوع بعدی است.
option-match-level = سطح
option-match-level-usual = متغیر
option-match-level-topic = همیشه موضوع { $value }
help-match-level = موضوع‌های هر کارت از آسان به سخت‌اند.
option-match-hand = کارت‌های دست
help-match-hand = بقیهٔ ۱۵ رنگ به قرعه کنار می‌روند.
option-match-questions = پرسش‌ها
help-match-questions = برای بردن، همه باید جور شوند.
help-match-questions-few = پرسش‌ها از بازیکنان کمترند و نوبت به همه نمی‌رسد.
option-match-redraw = تعویض کارت
help-match-redraw = پرسشگر می‌تواند در هر پرسش یک بار کارت موضوع را عوض کند.
option-match-referee = داور
option-match-referee-strict = سخت‌گیر
option-match-referee-names = فقط نام رنگ‌ها
option-match-referee-off = خاموش
help-match-referee-strict = سرنخی را که نام رنگ یا هم‌آوای آن را دارد رد می‌کند.
help-match-referee-names = سرنخی را که نام رنگ دارد رد می‌کند. هم‌آواها آزادند.
help-match-referee-off = داوری با خود بازیکنان است.
option-match-deck = کارت‌های موضوع
option-match-deck-standard = استاندارد (۴۰)
option-match-deck-anniversary = ویژهٔ سالگرد (۵۷)
option-match-deck-none = فقط کارت‌های خودمان
help-match-deck-standard = کارت‌های خود میز هم با آن‌ها بُر می‌خورد.
help-match-deck-anniversary = ۱۷ کارت بیشتر. کارت‌های خود میز هم با آن‌ها بُر می‌خورد.
help-match-deck-none = کارت‌های آماده در جعبه می‌مانند.
option-match-blanks = کارت‌های نانوشته
help-match-blanks = با کارت نانوشته، پرسشگر می‌تواند هر واژه‌ای بگوید.

## The table's own cards

match-own = کارت‌های خودتان را بنویسید
match-own-used = { $count } کارت در بازی
match-own-alone = فقط با همین‌ها بازی کنیم
match-own-shuffled = این‌ها با کارت‌های آماده بُر می‌خورند.
match-own-count = { $count } کارت نوشتهٔ خود میز
match-own-only = فقط { $count } کارت نوشتهٔ خود میز

## Combinations that cannot be played

match-objection-level = تغییر نکرد: فقط نسخهٔ بین‌المللی موضوع ۵ دارد.
match-objection-questions = تغییر نکرد: هر پرسش یک کارت می‌خواهد و با { $hand } کارت نمی‌شود به { $questions } پرسش پاسخ داد.
match-objection-deck = تغییر نکرد: دسته خالی می‌ماند. اول چند کارت از خودتان بنویسید.

## What the server refuses, by its code

error-illegal_clue = داور این سرنخ را نمی‌پذیرد. واژهٔ دیگری بگویید.
error-level_not_in_edition = این ویرایش موضوعی در آن سطح ندارد.
error-no_prompt_cards = دسته خالی است. دسته‌ای انتخاب کنید یا خودتان کارت بنویسید.
error-too_many_cards = هر میز حداکثر { LIMIT("cards") } کارت سفارشی و { LIMIT("cardBytes", per: 1024) } کیلوبایت می‌پذیرد.
error-too_many_questions = شمار پرسش‌ها نمی‌تواند از کارت‌های دست بیشتر باشد.
