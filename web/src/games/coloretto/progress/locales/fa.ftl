co-progress-empty = یک دست کولورتو را تمام کنید تا مربی اینجا مرورش کند.
co-progress-studying = مربی دارد { $games } بازی دیگر را مرور می‌کند…
co-progress-rating = ریتینگ
co-progress-accuracy = دقت
co-progress-as-list = بازی به بازی
co-drills = تمرین‌ها
co-drills-due = { $due ->
    [0] امروز نوبت هیچ‌یک از اشتباه‌هایتان نیست.
   *[other] { $due } اشتباه از بازی‌های خودتان منتظر تلاش دوباره است.
}
co-drills-start = شروع تمرین
co-drills-rest = برای روزهای بعد: { $waiting }. یادگرفته: { $learned }.
co-drill-task = { $place } از { $of }: یک بار اینجا اشتباه کردید. بهترین حرکت را پیدا کنید.
co-drill-learned = بار اول درست بود؛ یاد گرفتید.
co-drill-back = { $days } روز دیگر برمی‌گردد.
co-drill-skip = رد شدن
co-habits = عادت‌ها
co-habits-from = آنچه در { $games } بازی اخیر بیش از همه به شما ضرر زد.
co-habits-none = در { $games } بازی اخیر عادتی به چشم نمی‌آید.
co-habits-count = { $faults } بار از { $occasions } باری که امکانش بود.
co-habits-examples = نمونه از بازی‌های خودتان
co-habit-takes_early = زود برمی‌دارید
co-cure-takes_early = پیش از برداشتن، کارت‌هایی را بشمارید که ستون بهتری می‌سازند.
co-habit-draws_too_long = بیش از اندازه کارت می‌کشید
co-cure-draws_too_long = پیش از کشیدن ببینید ستون دلخواهتان سالم می‌ماند یا نه.
co-habit-wrong_column = ستون نادرست را برمی‌دارید
co-cure-wrong_column = ببینید چه برای حریفان می‌ماند و این رنگ‌ها بعداً چه اثری دارند.
co-habit-spends_jokers = جوکر را ارزان خرج می‌کنید
co-cure-spends_jokers = جوکر می‌تواند برای ستونی پرامتیاز یا ستون دلخواه حریف بماند.
co-habit-hoards_jokers = جوکر را زیادی نگه می‌دارید
co-cure-hoards_jokers = جوکر ستون را برمی‌دارد بی‌آنکه از دور بیرون بروید، و نگه داشتنش امتیازی ندارد.
co-habit-helps_rivals = کارت‌هایتان به حریف کمک می‌کند
co-cure-helps_rivals = پیش از گذاشتن کارت ببینید نوبت بعد با کیست و چه جمع می‌کند.
co-habit-neglects_own = به ستون خودتان نمی‌رسید
co-cure-neglects_own = ستونی را که می‌خواهید انتخاب کنید، بسازید و کارت بد رویش نگذارید.
