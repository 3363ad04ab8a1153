color-red = 紅
color-orange = 橙
color-yellow = 黃
color-lime = 檸綠
color-green = 綠
color-teal = 青綠
color-sky = 淺藍
color-blue = 藍
color-purple = 紫
color-pink = 粉
color-brown = 棕
color-black = 黑
color-gray = 灰
color-white = 白
color-silver = 銀
color-gold = 金
stand-in = { $name }的代打
you-won =
    { $count ->
        [1] 你贏了！
       *[other] 你並列獲勝！
    }
