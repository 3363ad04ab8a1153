## Every page

home = خانه
close = بستن
cancel = انصراف
loading = در حال بارگذاری…
load-failed = بخشی از صفحه بارگذاری نشد.
reload = بارگذاری دوباره
mute = قطع صدا
unmute = وصل صدا
your-turn = نوبت شماست
replays = بازبینی

## Home

tagline = بازی با رنگ‌ها، فقط با یک لینک.
pitch = با هر گوشی، با دوستان یا ربات‌ها بازی کنید. بدون حساب کاربری و بدون نصب.
welcome-back = خوش برگشتید.
welcome-back-name = { $name }، خوش برگشتید.
start-a-game = شروع بازی
your-games = بازی‌های شما
save-and-restore = پشتیبان‌گیری و بازیابی
play = بازی
learn = آموزش
have-code = کد میز دارید؟
join = پیوستن
table = میز
open-record = باز کردن بازی ذخیره‌شده
credits = نسخه‌هایی غیررسمی، با طرح و متن خودمان.
your-name = نام شما
nameless = بازیکن
way-friends = بازی با دوستان
way-friends-about = لینک بفرستید، یا همین دستگاه را دست‌به‌دست کنید
way-bots = بازی با ربات‌ها
way-bots-about = شروع فوری
way-guide = آموزش بازی
way-guide-about = اولین بازی، با راهنمایی قدم‌به‌قدم
keep = نگه داشتن روی این دستگاه
tagline-alone = بازی‌های رنگی روی دستگاه خودتان
server-away = سرور در دسترس نیست. این بازی‌ها بدون آن کار می‌کنند.
way-device = چیدن میز روی همین دستگاه
way-device-about = بازیکن‌ها، ربات‌ها و گزینه‌ها را انتخاب کنید. بدون اینترنت
change-setup = تغییر بازیکن‌ها یا گزینه‌ها
bot-level = سطح ربات‌ها
level-beginner = تازه‌کار
level-easy = آسان
level-normal = معمولی
level-skilled = ماهر
level-hard = سخت

## Invitations

invite = دعوت دیگران
table-code = کد میز
invite-help = کد را بخوانید، لینک را بفرستید یا بگذارید اسکن کنند.
invite-link = لینک دعوت
invite-qr = کد QR لینک دعوت
copy = کپی
copied = کپی شد
share = فرستادن لینک
copy-failed = لینک کپی نشد. آن را انتخاب و خودتان کپی کنید.
big-screen = نمایش روی صفحهٔ بزرگ
big-screen-offer = این همان صفحه‌ای است که همه نگاهش می‌کنند؟
full-screen = تمام‌صفحه
scan-to-join = برای پیوستن اسکن کنید
scan-to-play-along = اسکن کنید و حدس بزنید
private-link = رفتن به دستگاه دیگر
private-link-help = این لینک را در دستگاه دیگرتان باز کنید. آن را به کسی ندهید: هر کس آن را داشته باشد می‌تواند به‌جای شما بازی کند.
private-qr = کد QR لینک خصوصی شما
no-page = در این نشانی صفحه‌ای نیست. شاید پیوند ناقص رسیده باشد.
no-code = کد یک میز را بنویسید یا پیوندش را بچسبانید.
no-table-help = کد { $code } را با کسی که دعوتتان کرده بررسی کنید. میزهایی که مدت‌ها بی‌استفاده بمانند پاک می‌شوند.
no-room-to-watch = جایی برای تماشاگر دیگری نیست، اما هنوز می‌توانید به‌عنوان بازیکن وارد شوید.
to-games = انتخاب بازی

## The lobby

invited = به بازی «{ $game }» دعوت شده‌اید
full-join = همهٔ جاها پر است. بپیوندید تا به نوبت بازی کنید.
players-of = بازیکنان: { $count } از { $most }
playing-next = بازیکنان دست بعد
sitting-out = بیرون از بازی، به ترتیب نوبت
resting = در استراحت
roomier = { $count } نفرید. در { $game } همه با هم بازی می‌کنند.
roomier-choose = انتخاب { $game }
add-bot = افزودن ربات
remove-bot = حذف { $name }
share-device = افزودن بازیکن روی همین دستگاه
name-taken = یک نفر دیگر با نام { $name } سر این میز است. نام خانوادگی را هم بنویسید یا نام دیگری انتخاب کنید.
name-taken-offline = { $name } از پیش سر این میز است. اگر خودتان هستید، «من هستم» را بزنید.
which-game = بازی
start = شروع بازی
start-with-bots = شروع با { $count } ربات
host-starts = در انتظار { $name } برای شروع بازی
house = تنظیمات میز
house-chat = گفت‌وگو و واکنش‌ها
house-play_along = تماشاچی‌ها هم حدس بزنند
house-hints = راهنمایی مربی
house-timer = زمان هر نوبت
house-timer-help =
    { $standIn ->
        [skip] هر که وقتش تمام شود، آن دور را رد می‌کند.
       *[bot] زمان که تمام شود، ربات حرکت می‌کند.
    }
no-timer = نامحدود
seconds = { $count } ثانیه
minutes = { $count } دقیقه

## Options

options-presets = شیوهٔ بازی
options-all = همهٔ گزینه‌ها
options-yes = بله
options-no = خیر
preset-house = قوانین خانگی
options-value = { $option }: { $value }

## People

you = شما
on-this-device = روی همین دستگاه
online = آنلاین
offline = آفلاین
host = میزبان
bot = ربات
covered =
    { $standIn ->
        [skip] دورهایش رد می‌شود
       *[bot] ربات به‌جایش بازی می‌کند
    }
watchers = { $count } تماشاگر
about-player = گزینه‌های { $name }
cover =
    { $standIn ->
        [skip] رد کردن دورهایش
       *[bot] سپردن به ربات
    }
watching = در حال تماشایید.
watching-join = بازی شروع شده و هنوز می‌توانید بپیوندید.
thats-me = قبلاً اینجا بودید؟ من هستم
claim-allowed = جایتان را پس گرفتید.
claim-refused = آن جا به شما داده نشد. دوباره بخواهید یا با نامی دیگر بپیوندید.
out-resting = شما بیرون از بازی نشسته‌اید.
out-next = دست بعد شما بازی می‌کنید.
out-playing = این دست را بیرون هستید و نفر { $place } در نوبتید.
out-in-line = دست بعد را بیرون هستید و پس از آن نفر { $place } در نوبتید.
out-named = { $name }: { $text }
count-me-in = من هم هستم
host-away = میزبان حضور ندارد.
become-host = میزبان می‌شوم
missed = { $name } آفلاین است و نوبت اوست.

## Slow games

house-slow = بازی آهسته
house-slow-help = هر کس هر وقت توانست بازی می‌کند، در طول چند روز.
days = { $count } روز
pace-quick = زمان هر نوبت: { $time }
pace-slow =
    { $days ->
        [0] بازی آهسته: بدون محدودیت زمان
       *[other] بازی آهسته: هر نوبت { $days } روز
    }
slow-waiting = در انتظار { $names }
slow-many = { $count } بازیکن
remind = یادآوری
remind-turn = در بازی { $game } نوبت { $names } است:
remind-start = بازی { $game } منتظر است تا { $names } آن را شروع کند:
remind-copied = یادآوری همراه با پیوند کپی شد. آن را در یک پیام بچسبانید.
recap = از آخرین حرکت شما
recap-done = رفتن سر میز
notify = نوبتم که شد خبرم کن
notify-help = تا وقتی میز در زبانه‌ای در پس‌زمینه باز است.
notify-on = تا وقتی این زبانه باز است، نوبتتان را خبر می‌دهیم.
notify-blocked = مرورگر اعلان‌های این سایت را بسته است. در تنظیمات آن اجازه دهید.

## Coming and going

moved = جای { $name } روی دستگاه دیگری باز شده است.
give-up = از این دستگاه بردار
keep-seat = اینجا هم بماند
timed-out =
    { $standIn ->
        [skip] وقتتان تمام شد و بازی بدون شما ادامه یافت.
       *[bot] وقتتان تمام شد و ربات به‌جای شما بازی کرد.
    }
timed-out-named =
    { $standIn ->
        [skip] وقت { $name } تمام شد و بازی ادامه یافت.
       *[bot] وقت { $name } تمام شد و ربات به‌جایش بازی کرد.
    }
news-you-host = اکنون شما میزبانید.
news-you-host-again = دوباره شما میزبان هستید.
news-host = اکنون { $name } میزبان است.
news-chat-on = میزبان گفت‌وگو را باز کرده است.
news-hints-on = میزبان راهنمایی را روشن کرده است.
news-pace = میزبان سرعت بازی را تغییر داد. { $pace }.
news-stopped = { $name } بازی را بی‌نتیجه تمام کرد.
news-removed = میزبان { $name } را از میز حذف کرد.
news-left = { $name } میز را ترک کرد.
news-late = { $name } به میز پیوست.
news-seat_moved = { $name } با دستگاهی دیگر برگشت.
news-renamed = نام { $was } اکنون { $name } است.
news-seated = اکنون سر میز جا دارید.
news-uncovered =
    { $standIn ->
        [skip] در نبودتان دورهایتان رد شد. دوباره در بازی هستید.
       *[bot] در نبودتان ربات بازی کرد. جایتان دوباره با خودتان است.
    }

## Bots' names

bot-name-pixel = پیکسل
bot-name-prism = منشور
bot-name-easel = بوم
bot-name-mosaic = موزاییک
bot-name-doodle = خط‌خطی
bot-name-stencil = شابلون
bot-name-swatch = پالت

## During a game

menu = منوی میز
rules = قوانین
rules-of = قوانین «{ $game }»
reconnecting = اتصال دوباره… بازی‌تان محفوظ است.
time-left = زمان باقی‌مانده:
time-short = وقت شما رو به پایان است.
hand-over = دستگاه را به { $name } بدهید
hand-over-help = بقیه نگاه نکنند.
take-over = من { $name } هستم؛ کارت‌هایم را نشان بده

## After a game


## Chat

chat = گفت‌وگو
chat-unread = گفت‌وگو، { $count } پیام نخوانده
reaction-clap = تشویق
reaction-laugh = خنده
reaction-wow = عجب
reaction-think = در فکر
reaction-oops = ای وای
reaction-heart = عالی بود

## What the server refuses, by its code

error-offline = سرور در دسترس نیست. اتصال خود را بررسی کنید.
error-bad_chat = پیام باید ۱ تا { $chat } نویسه و در یک خط باشد.
error-bad_name = نامی با ۱ تا { $name } نویسه بنویسید.
error-bad_option = این گزینه‌ها با هم سازگار نیستند.
error-bad_origin = سرور این نشانی را نمی‌پذیرد. مدیر آن باید نشانی عمومی‌اش را بررسی کند.
error-bad_token = شما دیگر در این میز جایی ندارید.
error-chat_off = میزبان گفت‌وگو را بسته است.
error-chat_silent = تا همه کارتشان را نگذاشته‌اند، گفت‌وگو بسته است.
error-game_in_progress = بازی در جریان است. تا پایانش صبر کنید.
error-game_over = بازی تمام شده است.
error-play_along_off = میزبان حدس زدن تماشاچی‌ها را خاموش کرده است.
error-crowd_full = صد نفر از قبل همراه بازی هستند.
error-poll_closed = دیر شد: کارت‌ها رو شده‌اند.
error-hints_off = راهنمایی در این میز خاموش است.
error-host_present = میزبان برگشته است و میزبان می‌ماند.
error-illegal_move = این حرکت اکنون مجاز نیست.
error-malformed = سرور این درخواست را نفهمید. صفحه را تازه کنید و دوباره امتحان کنید.
error-newer_format = این را نسخهٔ تازه‌تری از Huetable ذخیره کرده است.
error-no_game = هنوز بازی‌ای شروع نشده است.
error-no_player = این بازیکن دیگر سر میز نیست.
error-unclaimable = میزبانی که بازی نمی‌کند فقط با پیوندِ «رفتن به دستگاه دیگر» می‌تواند برگردد.
error-no_record = هنوز در این میز بازی‌ای تمام نشده است.
error-no_table = میزی با این کد وجود ندارد.
error-not_found = چنین صفحه‌ای وجود ندارد.
error-not_host = فقط میزبان می‌تواند این کار را بکند.
error-not_overdue = این میز آهسته است و آن بازیکن هنوز وقت دارد.
error-not_seated = فقط بازیکنان این میز می‌توانند این کار را بکنند.
error-not_your_turn = نوبت شما نیست.
error-player_present = این بازیکن دوباره آنلاین شده است.
error-rate_limited = درخواست‌ها زیاد بود. کمی صبر کنید و دوباره امتحان کنید.
error-server_full = سرور اکنون پر است. کمی بعد دوباره امتحان کنید.
error-stale_seq = این حرکت پیش‌تر انجام شده است؛ شاید در زبانه‌ای دیگر یا با پایان زمان.
error-seat_moved = جای شما سر این میز به دستگاه دیگری منتقل شده است.
error-stale_move = این حرکت دیر رسید؛ دورش تمام شده است.
error-store_unavailable = سرور اکنون نمی‌تواند ذخیره کند. چیزی از دست نرفته است؛ کمی بعد دوباره امتحان کنید.
error-table_damaged = داده‌های این میز آسیب دیده است و باز نمی‌شود.
error-table_worn_out = این میز دیگر جایی برای ذخیره ندارد. میز تازه‌ای باز کنید.
error-table_full = این میز پر است.
error-too_few_players = این بازی بازیکن بیشتری می‌خواهد. کسی را دعوت کنید یا ربات اضافه کنید.
error-too_large = حجم آن برای ارسال زیاد است.
error-too_many_players = شمار بازیکنان میز برای آن بازی زیاد است.
error-unknown_game = این سرور آن بازی را ندارد.
