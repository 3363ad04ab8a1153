co-puzzle-today = معمای امروز، با قوانین «{ $rules }». یک حرکت آشکارا بهترین است؛ پیدایش کنید.
co-puzzle-more = با قوانین «{ $rules }» یک حرکت آشکارا بهترین است؛ پیدایش کنید.
co-puzzle-another = معمای دیگر
co-puzzle-name-0 = حل‌کننده
co-puzzle-name-1 = سام
co-puzzle-name-2 = کیمیا
co-puzzle-streak = حل شد! زنجیره: { $days } روز.
