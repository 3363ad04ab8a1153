color-red = قرمز
color-orange = نارنجی
color-yellow = زرد
color-lime = پسته‌ای
color-green = سبز
color-teal = سبزآبی
color-sky = آسمانی
color-blue = آبی
color-purple = بنفش
color-pink = صورتی
color-brown = قهوه‌ای
color-black = مشکی
color-gray = خاکستری
color-white = سفید
color-silver = نقره‌ای
color-gold = طلایی
stand-in = جانشین { $name }
you-won =
    { $count ->
        [1] شما بردید!
       *[other] شما هم برنده شدید!
    }
