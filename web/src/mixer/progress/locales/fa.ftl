progress-streak = زنجیرهٔ روزانه
progress-days = روزهای بازی
progress-guesses = هدف‌های چشمی
progress-unsaved = این مرورگر پیشرفت شما را نگه نمی‌دارد. پیش از بستن صفحه آن را در پرونده‌ای ذخیره کنید.
erase = پاک کردن پیشرفت
erase-confirm = همه را برای همیشه پاک کن
erased = پیشرفت شما پاک شد.
progress-save = پشتیبان‌گیری و بازیابی
