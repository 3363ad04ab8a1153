color-red = Red
color-orange = Orange
color-yellow = Yellow
color-lime = Lime
color-green = Green
color-teal = Teal
color-sky = Sky
color-blue = Blue
color-purple = Purple
color-pink = Pink
color-brown = Brown
color-black = Black
color-gray = Gray
color-white = White
color-silver = Silver
color-gold = Gold
stand-in = { $name }’s stand-in
you-won =
    { $count ->
        [1] You won!
       *[other] You share the win!
    }
