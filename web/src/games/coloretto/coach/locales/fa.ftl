## Advice and verdicts

co-advice = احتمال برد شما پس از هر حرکت
co-grade-best = بهترین
co-grade-good = خوب
co-grade-inaccuracy = بی‌دقتی
co-grade-mistake = اشتباه
co-grade-blunder = اشتباه بزرگ
co-verdict-best = با { $move } احتمال برد { $chance } است.
co-verdict-less = با { $move } احتمال برد { $chance } است و با بهترین حرکت { $best }.
co-try-again = دوباره
co-show-best = نمایش بهترین
co-review-start = تحلیل این بازی
co-review-is-failed = تحلیل به پایان نرسید. اتصال را بررسی کنید و دوباره امتحان کنید.
co-review-is-busy = سر مربی شلوغ است. کمی بعد دوباره امتحان کنید.
co-retry-next = اشتباه بعدی
co-retry-task = اینجا انتخابتان { $move } بود. حرکت بهتری پیدا کنید.
co-tutor-sure = مطمئنید؟
co-tutor-warning = با { $move } احتمال بردتان از { $best } به { $chance } می‌رسد.
co-tutor-think = دوباره فکر می‌کنم
co-tutor-play = همین را بازی کن
co-rating-after = ریتینگ شما: { $rating } ({ $change }). برای بازی بعد سطح «{ $level }» مناسب است.
co-rating-hinted = مربی کمک کرد، پس این بازی در ریتینگ حساب نمی‌شود.

## Reasons, for a move and against it

co-why-gains = { $bonus ->
    [0] ستون { $column } به شما { $signed } امتیاز می‌دهد.
   *[other] ستون { $column } به شما { $signed } امتیاز می‌دهد و جوکر { $bonus } امتیاز به آن می‌افزاید.
}
co-why-least_harm = هیچ ستونی برایتان بهتر از ستون { $column } ({ $signed }) نیست.
co-why-blocks = ستون { $column } به { $name } { $points } امتیاز می‌داد.
co-why-before_spoiled = { $count } کارت از { $of } کارت باقی‌مانده ستون { $column } را برایتان خراب می‌کند.
co-why-grows = { $card } شما به { $count } کارت می‌رسد و رنگ پرکارت بیشترین امتیاز را دارد.
co-why-wins = بازی تمام می‌شود و شما می‌برید.
co-why-spoils = با { $count } کارت { $card }، { $name } { $points } امتیاز از دست می‌دهد.
co-why-builds = ارزش ستون { $column } برای شما { $points } امتیاز می‌شود.
co-why-keeps_clean = { $card } به ستون { $column } نمی‌رود؛ آنجا { $points } امتیاز به ضررتان بود.
co-why-denies = { $card } به ستون { $column } نمی‌رود؛ وگرنه آن ستون به { $name } { $points } امتیاز می‌داد.
co-why-good_odds = { $others ->
    [0] هر کارتی از دسته ستون بهتری برایتان می‌سازد.
   *[other] { $count } کارت از { $of } کارت باقی‌مانده ستون بهتری برایتان می‌سازد.
}
co-why-can_spoil = { $count } کارت از { $of } کارت باقی‌مانده ستون { $column } را برای { $name } خراب می‌کند.
co-why-free_draw = نفر آخرید و کارت بد را می‌توانید در ستون دیگری بگذارید.
co-why-nothing_yet = بهترین ستون فعلاً فقط { $signed } امتیاز به شما می‌دهد.
co-why-saves_joker = جوکر بعداً بیشتر به کار می‌آید.
co-why-long_run = { $points ->
    [0] احتمال بردتان با این حرکت بیشترین است.
   *[other] تا پایان بازی حدود { $points } امتیاز بیشتر می‌ارزد.
}
co-why-costs = { $card } شما به { $count } کارت می‌رسد و { $points } امتیاز از ارزش این ستون کم می‌کند.
co-why-richer = ستون { $column } برای شما { $points } امتیاز بیشتر از این ستون می‌ارزد.
co-why-leaves = ستون { $column } برای { $name } می‌ماند که { $points } امتیاز می‌گیرد.
co-why-too_soon = { $others ->
    [0] هنوز زود است: هر کارتی از دسته ستون بهتری برایتان می‌سازد.
   *[other] هنوز زود است: { $count } کارت از { $of } کارت باقی‌مانده ستون بهتری برایتان می‌سازد.
}
co-why-loses = بازی تمام می‌شود و شما می‌بازید.
co-why-spends_joker = جوکر خرج ستونی با { $signed } امتیاز می‌شود؛ خود جوکر { $bonus } امتیاز می‌افزاید.
co-why-feeds = ارزش ستون { $column } برای { $name } { $points } امتیاز می‌شود.
co-why-spoils_own = در ستون { $column }، { $card } شما به { $count } کارت می‌رسد و { $points } امتیاز از دست می‌دهید.
co-why-exposes = ستون { $column } به شما { $points } امتیاز می‌دهد و { $name } می‌تواند زودتر آن را بردارد.
co-why-bad_odds = { $count } کارت از { $of } کارت باقی‌مانده ستون { $column } را برایتان خراب می‌کند.
co-why-last_card = آخرین کارت دسته دور را تمام می‌کند و چیزی به شما نمی‌رسد.
co-why-passes_up = { $bonus ->
    [0] ستون { $column } همین حالا { $signed } امتیاز به شما می‌دهد.
   *[other] ستون { $column } همین حالا { $signed } امتیاز به شما می‌دهد و جوکر { $bonus } امتیاز به آن می‌افزاید.
}
co-why-could_build = با { $card }، ارزش ستون { $column } برای شما { $points } امتیاز می‌شد.
co-why-could_spoil = { $card } در ستون { $column } به { $name } { $points } امتیاز ضرر می‌زد.
co-why-trails = اثرش بعداً پیدا می‌شود. در پایان معمولاً نسبت به { $name } { $after } هستید و با بهترین حرکت { $instead }.
co-why-helps = اثرش بعداً پیدا می‌شود. با این حرکت احتمال برد { $name } { $after } است و با بهترین حرکت { $instead }.
co-lead-ahead = { $points } امتیاز جلوتر
co-lead-behind = { $points } امتیاز عقب‌تر
co-lead-level = برابر
