game-master = استاد رنگ
about-master = «هم‌رنگ» با تیم‌هایی که مدام عوض می‌شوند. فکر هم‌تیمی‌ها را بخوانید و از همه جلو بزنید.
facts-master = { $least } تا { $most } بازیکن، تیمی
preset-match-relaxed = خودمانی
preset-match-relaxed-about = هم‌آواها آزادند و دو کارت نانوشته است.
