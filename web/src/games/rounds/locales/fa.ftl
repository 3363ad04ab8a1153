rounds-round = دور { $round } از { $rounds }
rounds-skip = رد کردن
rounds-skipped = این دور را رد کردید.
rounds-close = بستن دور
rounds-next = دور بعد
rounds-last = دیدن برنده
rounds-finish = پایان با همین نتیجه
rounds-finish-warning = بازی همین‌جا، پس از دور { $played }، تمام می‌شود و امتیازهای تا اینجا برنده را معلوم می‌کند.
rounds-leaders = پیشتازها
rounds-earned = { $points } امتیاز
rounds-standing = با { $score } امتیاز، نفر { $place } از { $all } هستید.
rounds-result = نتیجه
rounds-wins = { $count ->
    [one] { $names } برنده شد!
    *[other] { $names } با هم برنده شدند!
}
rounds-tie = { $count } نفر برنده شدند!
rounds-rule-away = هر که دیر برسد از دورِ جاری بازی می‌کند. هر که وقتش تمام شود آن دور را رد می‌کند؛ هیچ رباتی به جای آدم بازی نمی‌کند.
rounds-tip-last = بیشترین امتیازِ کل برنده است. با دوستان، میزبان سرعت بازی را تعیین می‌کند.
rounds-rule-win = پس از دور آخر، بیشترین امتیاز برنده است. در تساوی، برد مشترک است.
