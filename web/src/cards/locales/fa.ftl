cards-write = نوشتن کارت
cards-import = چسباندن یا بارگذاری فهرست
cards-none = هنوز کارتی ننوشته‌اید. کارت‌هایی که اضافه کنید برای دفعهٔ بعد روی همین دستگاه می‌مانند.
cards-close = بستن

## The cards on this device

cards-in-use = کارت‌های شما: { $used } از { $count } در بازی
cards-use = در بازی
cards-use-card = در بازی: «{ $topic }»
cards-use-all = انتخاب همه
cards-use-none = هیچ‌کدام
cards-change-card = ویرایش «{ $topic }»
cards-delete-card = حذف «{ $topic }»
cards-delete-all = حذف همه
cards-download = دریافت فایل CSV
cards-show-all = نمایش هر { $count } کارت
cards-show-fewer = نمایش کمتر
cards-added = { $count ->
    [0] از قبل در بازی است؛ چیزی اضافه نشد.
   *[other] { $count } کارت اضافه شد.
}
cards-changed = کارت ویرایش شد.
cards-deleted = { $count } کارت حذف شد.
cards-undo = بازگرداندن
cards-table-full = هر میز حداکثر { LIMIT("cards") } کارت و { LIMIT("cardBytes", per: 1024) } کیلوبایت می‌پذیرد. کارت‌هایتان محفوظ است؛ تیک چندتا را بردارید تا جا باز شود.
cards-unsaved = این مرورگر نمی‌تواند کارت‌هایتان را نگه دارد. سر این میز کار می‌کنند؛ برای دفعهٔ بعد فایلشان را دریافت کنید.

## Writing a card

cards-change-title = ویرایش کارت
cards-write-help = یک تا پنج موضوع، از آسان به سخت.
cards-topic = موضوع { $number }
cards-topic-example = توی یخچال ما
cards-needs-topic = دست‌کم یک موضوع بنویسید.
cards-add = افزودن کارت
cards-cancel = لغو
cards-save = ذخیره

## A list

cards-import-help = هر خط یک کارت، با یک تا پنج موضوع که با ویرگول جدا شده‌اند. فایل اکسل، متنی یا CSV هم پذیرفته می‌شود.
cards-list = فهرست شما
cards-list-example =
    خوراکی، مدرسهٔ ما، تابستان
    حیوان خانگی، آشپزخانهٔ مادربزرگ
cards-choose-file = انتخاب فایل
cards-other-file = انتخاب فایل دیگر
cards-paste-instead = چسباندن متن
cards-reading = در حال خواندن…
cards-preview = پیش‌نمایش: { $count } کارت
cards-add-list = افزودن این { $count } کارت
cards-ticks = تیک ردیف‌ها و ستون‌هایی را که موضوع نیستند بردارید.
cards-row = ردیف { $number }
cards-column = ستون { $number }
cards-unfit = هر کارت حداکثر پنج موضوع دارد و هر موضوع حداکثر { LIMIT("topic") } نویسه. تیک یک ستون یا ردیف را بردارید.
cards-other-readings = یا منظورتان این بود؟
cards-fewer-columns = فقط همین ستون‌ها
cards-skip = خط اول عنوان است
cards-sheet = برگهٔ «{ $name }»
cards-repeats = { $count } کارت تکراری کنار گذاشته شد.
cards-settings = تغییر شیوهٔ خواندن فهرست
cards-setting-separator = جداکنندهٔ موضوع‌ها
cards-setting-encoding = کدگذاری
cards-setting-card = هر کارت یعنی
cards-unit-line = یک خط از موضوع‌ها
cards-unit-cell = یک موضوع تنها
cards-automatic = خودکار
cards-separator-comma = ویرگول لاتین ( , )
cards-separator-wide-comma = ویرگول چینی (，)
cards-separator-persian-comma = ویرگول فارسی ( ، )
cards-separator-any-comma = هر نوع ویرگول
cards-separator-semicolon = نقطه‌ویرگول لاتین ( ; )
cards-separator-wide-semicolon = نقطه‌ویرگول چینی (；)
cards-separator-persian-semicolon = نقطه‌ویرگول فارسی ( ؛ )
cards-separator-any-semicolon = هر نوع نقطه‌ویرگول
cards-separator-list-comma = ویرگول شمارشی (、)
cards-separator-bar = خط عمودی ( | )
cards-separator-tab = نویسهٔ Tab
cards-separator-space = فاصله
cards-separator-any = هر جداکننده‌ای
cards-separator-none = هیچ: هر خط یک موضوع

## Why a list is refused

cards-refused-too_large = فهرست بزرگ‌تر از { LIMIT("cardBytes", per: 1024) } کیلوبایت است.
cards-refused-too_many_cards = فهرست بیش از { LIMIT("cards") } کارت دارد. آن را به چند فهرست کوتاه‌تر تقسیم کنید.
cards-refused-no_cards = فهرست کارتی ندارد: خالی است یا فقط عنوان یا سرستون دارد.
cards-refused-spreadsheet = این صفحه‌گسترده خوانده نمی‌شود: خراب یا رمزدار است، یا در قالب اکسل و OpenDocument نیست. آن را با قالب CSV ذخیره کنید، یا خانه‌هایش را کپی کنید و بچسبانید.
cards-refused-workbook_too_large = این صفحه‌گسترده بیش از اندازه بزرگ است. خانه‌های کارت‌ها را کپی کنید و بچسبانید.
cards-refused-document = این فایل یک سند (مانند ورد یا PDF) است. متنش را کپی کنید و بچسبانید.
cards-refused-not_text = این یک فهرست نیست. فایل اکسل، متنی یا CSV انتخاب کنید.
cards-refused-wrong_encoding = خط { $line } آسیب دیده یا کدگذاری دیگری دارد. درستش کنید و فایل را با UTF-8 ذخیره کنید.
cards-refused-lost_characters = حروف خط { $line } هنگام ذخیره به علامت سؤال تبدیل شده‌اند. فایل را دوباره با قالب «CSV UTF-8» ذخیره کنید.
cards-refused-ambiguous_separator = در فهرست بیش از یک نوع جداکننده هست. خط { $line } چطور جدا شود؟
cards-refused-unclosed_quote = در خط { $line } گیومه‌ای باز شده و بسته نشده است.
cards-refused-too_many_topics = خط { $line } بیش از پنج موضوع دارد. اگر در موضوعی ویرگول هست، آن را در گیومه بگذارید.
cards-refused-topic_too_long = خط { $line } موضوعی با بیش از { LIMIT("topic") } نویسه دارد.
cards-refused-stacked_marks = در خط { $line } حرفی هست که بیش از حد اعراب دارد.
cards-refused-rate_limited = درخواست‌ها زیاد است. کمی صبر کنید و دوباره امتحان کنید.
cards-unreachable = فهرست فرستاده نشد. اتصال را بررسی کنید و دوباره امتحان کنید.
cards-retry = تلاش دوباره
