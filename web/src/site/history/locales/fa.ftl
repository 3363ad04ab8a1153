all-games = دیدن همه ({ $count })
outcome-yours = { $count ->
    [1] شما بردید
   *[other] با هم بردید
}
outcome-theirs = برنده: { $names }
outcome-nobody = این بار بردی نبود
past-replay = بازبینی
past-review = تحلیل
past-kind = کدام بازی
past-every-kind = همهٔ بازی‌ها
past-search = بازیکن یا کد میز
past-tally = { $count } بازی، { $won } برد
past-none = هر بازی‌ای که تمام کنید اینجا، روی همین دستگاه، نگه داشته می‌شود.
past-more = نمایش بیشتر
