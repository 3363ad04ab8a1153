## Whose turn it is

match-dealing = در حال پخش کارت‌ها…
match-your-clue = نوبت شماست: سرنخ بدهید
match-your-play = نوبت شماست: یک رنگ بازی کنید
match-your-reveal = نوبت شماست: ردیف { $row } را رو کنید
match-your-swap = نوبت شماست: تعویض یا ادامه
match-awaits-clue = { $name } دنبال سرنخ می‌گردد
match-awaits-play = در انتظار { $names }
match-awaits-many = در انتظار { $count } بازیکن
match-awaits-reveal = { $name } ردیف { $row } را رو می‌کند
match-awaits-swap = { $name } می‌تواند نشان‌ها را عوض کند
match-row-full = همه کارتشان را گذاشتند
match-turning = ردیف { $row } رو می‌شود…

## What happened

match-did-remove = بیرون از این بازی: { $colors }.
match-did-prompt = { $name } موضوع «{ $topic }» را کشید.
match-did-redraw = { $name } کارت موضوع دیگری برداشت.
match-did-clue = { $name } سرنخ «{ $clue }» را داد.
match-did-play = { $name } کارتی را به پشت گذاشت.
match-did-finish = ردیف { $row } کامل شد.
match-did-reveal = { $name } یک ردیف را رو کرد.
master-did-deal = نشان‌های تیم پخش شد.
master-did-keep = { $name } به تیم‌ها دست نزد.
master-did-swap = { $name } نشان‌های { $pair } را با هم عوض کرد.

## The table

match-question = پرسش { $row } از { $rows }، { $name } می‌پرسد
master-question = پرسش { $row }، { $name } می‌پرسد
match-prompt-card = کارت موضوع
match-blank = کارت نانوشته: هر واژه‌ای آزاد است
match-topic-missing = موضوع { $topic } (در حال بارگذاری…)
match-face-down = کارتش را به پشت گذاشته است
match-to-play = هنوز بازی نکرده است
match-offline = آفلاین
match-backs = { $count } کارت به پشت
match-rows = ردیف‌ها تا اینجا
match-removed = بیرون از این بازی
match-hand = دست شما
match-pick = یک کارت انتخاب کنید
match-play = { $color } را به پشت بگذار
match-redraw = کارت دیگر
match-reveal = «{ $clue }» را رو کن
match-skip = برو به نتیجه
match-hint = راهنمایی
match-hint-play = راهنمایی: { $color } را بازی کنید.
match-hint-clue = پیشنهاد: «{ $clue }»
match-hint-redraw = راهنمایی: کارت دیگری بردارید.

## The clue and its referee

match-translated = {"\u200F"}{ $word } ({ $original })
match-word-by-word = ترجمهٔ واژه‌به‌واژه
match-untranslated = به فارسی ترجمه نشده است
match-clue-label = سرنخ شما
match-give-clue = بفرست
match-clue-help = یک واژه یا نام دربارهٔ موضوع، که نام رنگی در آن نباشد.
match-clue-help-free = یک واژه یا نام دربارهٔ موضوع.
match-clue-legal = این سرنخ مجاز است.
match-clue-unknown = مجاز است، ولی ربات‌ها این واژه را نمی‌شناسند و حدس می‌زنند.
match-some-color = نامشخص
match-senses = منظورتان کدام است؟
match-others-understand = دیگران این را می‌فهمند: { $words }
match-translate = ترجمه‌اش را بنویسید
match-clue-untranslated = به { $languages } ترجمه نشده است.
match-clue-stopped = کسی اینجا نمی‌تواند آن را بخواند.
match-put-to-table = از بقیه اجازه بگیر
match-give-anyway = همین را بگو
match-appeal = { $name } برای این سرنخ اجازه می‌خواهد
match-appeal-waiting = یک «بله» کافی است. در انتظار { $names }.
match-appeal-waiting-many = «بله»ی هر کسی کافی است.
match-appeal-refused = بقیه قبول نکردند. سرنخ دیگری لازم است.
match-allow = قبول
match-allow-as = { $name } قبول دارد
match-object = نه
match-refused-empty = اول یک واژه بنویسید.
match-refused-too_long = طولانی است: سرنخ حداکثر { LIMIT("clue") } نویسه دارد.
match-refused-too_many_words = سرنخ یک واژه است، یا نامی با حداکثر سه واژه یا هشت نویسهٔ چینی.
match-refused-color_name = «{ $part }» نام یک رنگ است: { $color }.
match-refused-homophone = «{ $part }» هم‌آوای یک رنگ است: { $color }.
match-refused-color_code = «{ $part }» کد رنگ است.
match-refused-color_symbol = «{ $part }» یک رنگ را نشان می‌دهد: { $color }.

## Playing along

match-along = شما هم بازی کنید
match-along-help = برای هر سرنخ رنگی انتخاب کنید و ببینید چقدر دست بازیکن‌ها را می‌خوانید. روی امتیاز کسی اثر ندارد.
match-along-name = نام شما
match-along-join = من هم هستم
match-along-pick = شما هم حدس بزنید: برای «{ $clue }» چه رنگی بازی می‌کنند؟
match-along-vote = حدس من: { $color }
match-along-sealed = حدس پنهان شما برای «{ $clue }»:
match-along-as = با نام { $name } همراه بازی هستید.
match-along-stop = تغییر
match-room = رأی تماشاچی‌ها ({ $count } نفر)
match-room-votes = { $count } رأی
match-room-votes-yours = { $count } رأی، با شما
match-room-right = رنگی که بیشتر بازی شد
match-room-best = چه کسی دست بازیکن‌ها را بهتر می‌خواند
match-room-score = { $right } از { $votes }
match-room-own = از { $votes } حدس شما، { $right } تا درست بود.

## Outcomes

match-matched = جور شد!
match-one-off = فقط یک کارت فرق داشت
match-missed = جور نشد
match-everyone = همه
match-camp = { $color }: { $names }.
match-outcome = «{ $clue }». { $cards } { $verdict }
match-guessed = ربات‌ها این واژه را نمی‌شناختند و حدس زدند.
match-won = همه بردید!
match-won-detail = همهٔ ردیف‌ها یکرنگ شدند. مثل هم فکر می‌کنید.
match-lost = این بار نشد
match-lost-narrowly = چیزی نمانده بود!
match-lost-detail = { $matched } ردیف از { $rows } ردیف جور شد. { $cards } کارت با بردن فاصله داشتید.

## Rapport, and the picture

match-rapport = هم‌فکری
match-rapport-told = هم‌فکری { $percent }: { $grade }.
match-grade-one-mind = یک روح در چند بدن
match-grade-telepathic = دل به دل راه دارد
match-grade-in-tune = روی یک موج
match-grade-warming = کم‌کم جور می‌شوید
match-grade-nodding = در حد سلام‌وعلیک
match-grade-strangers = هفت پشت غریبه
match-best = رکورد میز: { $best }
match-best-beaten = رکورد تازه! قبلی { $best } بود
match-best-equaled = برابر با رکورد میز
match-best-first = دست بعد این رکورد را بشکنید
match-alike = هم‌فکرترین‌ها
match-alike-detail = { $agreed } بار از { $shared } بار هم‌نظر
match-divisive = پراختلاف‌ترین واژه
match-divisive-detail = { $players } نفر، { $colors } رنگ
match-picture = فرستادن تصویر بازی
match-picture-alt = همهٔ سرنخ‌های این بازی و کارتی که هر بازیکن گذاشت.
match-picture-send = فرستادن
match-picture-save = ذخیرهٔ تصویر
match-picture-help = روی گوشی می‌توانید انگشتتان را روی تصویر نگه دارید و آن را بفرستید.
match-picture-failed = این مرورگر نتوانست تصویر را بسازد.

## Color Master

master-standings = بازیکنان و امتیازها
master-team-red = تیم قرمز
master-team-blue = تیم آبی
master-marker = { $team }، موضوع { $topic }
master-cards = { $count } کارت از ۱۰
master-points = { $points } امتیاز
master-scored = نفری یک امتیاز!
master-tally = { $points } امتیاز، { $cards } کارت
master-spent = یکی از هم‌تیمی‌ها این رنگ را قبلاً بازی کرده است
master-column-player = بازیکن
master-column-tokens = ژتون‌ها
master-column-bonus = کمترین کارت
master-column-points = امتیاز
master-held = هنوز در دست
master-played = بازی‌شده
master-last-row = ردیف قبل، «{ $clue }»:
master-pick-two = دو بازیکن را برای تعویض نشان انتخاب کنید
master-your-team = تیم شما: { $names }. موضوع { $topic }.
master-swap = تعویض
master-keep = همین تیم‌ها
master-swap-rule = برای تعویض، دو بازیکن را انتخاب کنید. پس از آن باید یکی از کسانی که کمترین کارت را بازی کرده‌اند در تیم شما باشد.
master-hint-keep = راهنمایی: به تیم‌ها دست نزنید.
master-hint-swap = راهنمایی: نشان‌های { $pair } را عوض کنید.
master-winner = برنده
master-won =
    { $count ->
        [one] { $names } برد!
       *[other] { $names } بردند!
    }
master-by-points = با بیشترین امتیاز: { $points }.
master-by-gold = تساوی با { $points } امتیاز. کارت طلاییِ مانده در دست، برنده را تعیین کرد.
master-by-silver = تساوی با { $points } امتیاز. کارت نقره‌ایِ مانده در دست، برنده را تعیین کرد.
master-by-tokens = تساوی با { $points } امتیاز. کمترین جمع ژتون‌ها برنده را تعیین کرد.
master-by-shared = تساوی با { $points } امتیاز، و در کارت طلایی، نقره‌ای و ژتون‌ها هم: برد مشترک است.

## The guided game

match-tip-goal = همه با هم می‌برید یا می‌بازید. یک نفر واژه‌ای می‌گوید و هر کس پنهانی رنگی را بازی می‌کند که با آن به ذهنش می‌رسد.
match-tip-read = فهمیدم
match-tip-clue = دربارهٔ موضوع مشخص‌شده چیزی بگویید که همه رنگش را می‌دانند، مثل «موز». ببینید آن رنگ هنوز در دستتان باشد.
match-tip-play = این سرنخ چه رنگی را به یادتان می‌آورد؟ فقط وقتی می‌برید که همه یک رنگ را بگذارند. کارتی انتخاب و سپس تأیید کنید.
match-tip-secret = کارت شما تا پایان به پشت می‌ماند. خودتان هم نمی‌توانید نگاهش کنید.
match-tip-spent = هر رنگ فقط یک بار بازی می‌شود. اگر رنگ بدیهی رفته باشد، بقیه چه انتخاب می‌کنند؟
match-tip-reveal = حالا هر پرسشگر ردیف خودش را رو می‌کند. اگر همهٔ ردیف‌ها یکرنگ باشند، همه می‌برید.
master-tip-goal = رقابت بر سر امتیاز است، با تیم‌هایی که مدام عوض می‌شوند. یک نفر واژه‌ای می‌گوید و اگر همهٔ تیمش یک رنگ را بازی کنند امتیاز می‌گیرند.
master-tip-play = شما در تیم پرسشگر هستید. رنگی را که هم‌تیمی‌هایتان بازی می‌کنند انتخاب و سپس تأیید کنید.
master-tip-watch = فقط تیم پرسشگر بازی می‌کند. نشان‌های هم‌شکل یک تیم‌اند و شما در تیم دیگر هستید.
master-tip-score = اگر رنگ‌ها جور شوند، هر عضو تیم یک امتیاز می‌گیرد. وقتی جلوی کسی ده کارت باشد، بازی تمام می‌شود.
master-tip-swap = پیش از پرسیدن می‌توانید دو نشان را عوض کنید. با کسانی هم‌تیم شوید که رنگ‌های شما را هنوز دارند، نه با نفر اول.
master-tip-done = همهٔ بازی همین است. در پایان، هر که کمترین کارت را بازی کرده یک امتیاز می‌گیرد و کارت طلایی و نقره‌ای تساوی را می‌شکند. موفق باشید!

## Rules

match-rule-remove = از ۱۵ رنگ، { $removed } رنگ به قرعه از دست همه کنار می‌رود و برای همه { $hand } رنگ یکسان می‌ماند.
match-rule-full-hand = همه هر ۱۵ رنگ را در دست دارند.
match-rule-questions = بازی { $questions } پرسش دارد که به نوبت پرسیده می‌شود. کسی که در نامش رنگی هست شروع می‌کند.
match-rule-questions-few = بازی { $questions } پرسش دارد که به نوبت پرسیده می‌شود، پس نوبت به همه نمی‌رسد. کسی که در نامش رنگی هست شروع می‌کند.
match-rule-edition-chinese = پرسشگر یک کارت موضوع رو می‌کند و دربارهٔ موضوعِ جای خودش سرنخ می‌دهد: بازیکنان ۱ و ۵ موضوع اول، ۲ و ۶ دوم، ۳ و ۷ سوم، و ۴ چهارم.
match-rule-edition-international = پرسشگر یک کارت موضوع رو می‌کند و سرنخ می‌دهد. پرسش اول با موضوع ۱ است، بعدی با موضوع ۲، همین‌طور تا ۵ و دوباره از ۱.
match-rule-level = پرسشگر یک کارت موضوع رو می‌کند و دربارهٔ موضوع { $level } سرنخ می‌دهد.
match-rule-redraw = پرسشگر می‌تواند پیش از سرنخ، در هر پرسش یک بار کارت را عوض کند.
match-rule-play = همه، حتی پرسشگر، یک کارت به پشت می‌گذارند. کسی نمی‌تواند بازی نکند و کارت بازی‌شده را صاحبش هم نمی‌تواند عوض کند یا ببیند.
match-rule-reveal = پس از پرسش آخر، پرسشگرها ردیف‌ها را به ترتیب رو می‌کنند. اگر همهٔ ردیف‌ها یکرنگ باشند همه می‌برند، وگرنه هیچ‌کس.
master-rule-markers = همه هر ۱۵ رنگ را دارند و یک نشان تیم می‌گیرند: دایرهٔ قرمز یا لوزی آبی، با شمارهٔ یک موضوع. کسی که در نامش رنگی هست شروع می‌کند.
master-rule-ask = پرسشگر یک کارت موضوع رو می‌کند و دربارهٔ موضوعِ روی نشانش سرنخ می‌دهد. فقط تیم پرسشگر بازی می‌کند، نفری یک کارت به پشت.
master-rule-score = کارت‌ها رو می‌شوند و جلوی صاحبانشان می‌مانند. اگر همه یکرنگ باشند، هر عضو تیم یک امتیاز می‌گیرد.
master-rule-swap = نفر بعد می‌پرسد و پیش از آن می‌تواند دو نشان را با هم عوض کند. پس از تعویض باید یکی از کسانی که کمترین کارت را بازی کرده‌اند در تیم پرسشگر باشد. عوض نکردن همیشه مجاز است.
master-rule-end = وقتی جلوی کسی ده کارت باشد، بازی تمام می‌شود. هر که کمترین کارت را بازی کرده یک امتیاز می‌گیرد و بیشترین امتیاز می‌برد.
master-rule-ties = در تساوی، کسانی جلوترند که کارت طلایی را هنوز دارند، سپس کارت نقره‌ای، و سپس کمترین جمع ژتون‌ها بدون امتیاز پایانی. هر که ماند در برد شریک است.
match-rules-clues = سرنخ‌ها
match-rule-referee-strict = سرنخ یک واژه است، یا نامی با حداکثر سه واژه یا هشت نویسهٔ چینی. نباید در هیچ‌یک از چهار زبان، نام یک رنگ یا هم‌آوای آن را داشته باشد: «زردآلو» مجاز نیست. رد شدن سرنخ جریمه‌ای ندارد.
match-rule-referee-names = سرنخ یک واژه است، یا نامی با حداکثر سه واژه یا هشت نویسهٔ چینی. نباید در هیچ‌یک از چهار زبان نام یک رنگ را داشته باشد: «زردآلو» مجاز نیست، ولی هم‌آواها آزادند. رد شدن سرنخ جریمه‌ای ندارد.
match-rule-last-word = حرف آخر با میز است: هر نفر دیگری می‌تواند هم‌آوا یا نام بلندتر را بپذیرد، اما نام رنگ را هرگز.
match-rule-referee-off = داور خاموش است: هر سرنخی تا { LIMIT("clue") } نویسه پذیرفته می‌شود و داوری با خود بازیکنان است.
match-rules-cards = کارت‌های موضوع
match-rule-deck-standard = دسته ۴۰ کارت دارد، به‌علاوهٔ کارت‌هایی که خود میز نوشته است. تا همه نیامده‌اند، کارتی تکرار نمی‌شود.
match-rule-deck-anniversary = دسته ۵۷ کارت دارد، به‌علاوهٔ کارت‌هایی که خود میز نوشته است. تا همه نیامده‌اند، کارتی تکرار نمی‌شود.
match-rule-deck-none = فقط کارت‌های خود میز به کار می‌رود. اگر کارتی موضوع لازم را نداشته باشد، آخرین موضوعش بازی می‌شود.
match-rule-blanks = { $blanks } کارت نانوشته هم هست که با آن پرسشگر می‌تواند هر واژه‌ای بگوید.
match-rules-keyboard = صفحه‌کلید
match-rule-keys = با Tab به دستتان می‌رسید، با کلیدهای جهت یا فاصله کارت را انتخاب می‌کنید و با Enter آن را بازی می‌کنید.
