game-crowd = هم‌رنگ جماعت
about-crowd = یک واژه، و هر کس یک رنگ. شما هم مثل بقیه فکر می‌کنید؟
facts-crowd = { $least } تا { $most } بازیکن، بازی مهمانی
option-match-rounds = دورها
option-match-rounds-usual = نفری یک دور
help-match-rounds = نفری یک دور یعنی دست‌کم ۶ و دست‌بالا ۱۵ دور.
