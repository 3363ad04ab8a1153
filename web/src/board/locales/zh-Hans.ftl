color-red = 红
color-orange = 橙
color-yellow = 黄
color-lime = 柠绿
color-green = 绿
color-teal = 青绿
color-sky = 浅蓝
color-blue = 蓝
color-purple = 紫
color-pink = 粉
color-brown = 棕
color-black = 黑
color-gray = 灰
color-white = 白
color-silver = 银
color-gold = 金
stand-in = { $name }的代打
you-won =
    { $count ->
        [1] 你赢了！
       *[other] 你并列获胜！
    }
