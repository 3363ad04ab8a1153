game-mixer = ترکیب رنگ
about-mixer = با سه لغزنده نور یا جوهر را ترکیب کنید تا رنگتان با رنگ هدف مو نزند.
facts-mixer = تک‌نفره، معمایی برای چشم
daily-mixer = رنگ‌های روز
daily-about-mixer = پنج رنگ را با چشم بسازید.
