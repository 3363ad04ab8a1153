mode-rgb = Additive RGB
mode-cmy = Idealized subtractive CMY
cmy-note = CMY here is an idealized teaching model. It predicts no real paint or ink.
channel-red = Red
channel-green = Green
channel-blue = Blue
channel-cyan = Cyan
channel-magenta = Magenta
channel-yellow = Yellow
percent = %
separator = ,
slider-less = Less { $name }
slider-more = More { $name }
slider-value = { $name } value
slider-invalid = Type a whole number, { $min } to { $max }
your-mix = Your mix

why-missed = Why it missed
why-passed = How close it was
way-dark = dark
way-light = light
way-red = red
way-green = green
way-yellow = yellow
way-blue = blue
off-none = About right
off-excess = { $size ->
    [little] A little too { $way }
    [much] Much too { $way }
    *[some] Too { $way }
}
plot = Your mix and the target on the a*b* plane
plot-legend = The square is the target and the dot is your mix. Inside the dashed line, a mix of the right lightness passes.

hidden-target = Target
target-number = Target { $number }

channel-hue = Hue
channel-saturation = Saturation
channel-brightness = Brightness
slider-kind = Color model
slider-hsb = HSB: hue, saturation and brightness

gradebook = Everyone’s Delta E, by target
gradebook-name = Name
gradebook-median = Median
gradebook-delta = Delta E
gradebook-save = Save as CSV
math = Show the math
mode-paint = Paint, by the part
channel-white = White
channel-black = Black
quality-lightness = Lightness
quality-strength = Strength
quality-hue = Hue
way-strong = strong
way-dull = dull
way-orange = orange
way-cyan = cyan
way-purple = purple
way-pink = pink
off-hue = { $size ->
    [little] Leans a little toward { $way }
    [much] Leans far toward { $way }
    *[some] Leans toward { $way }
}
sentence = { $words }.
advice-nudge = { $way ->
    [up] Raise { $name }.
    *[down] Lower { $name }.
}
advice-paint = { $way ->
    [up] Add { $name }.
    *[down] Use less { $name }.
}
advice-leap = { $way ->
    [up] { $name } has the furthest to go: up.
    *[down] { $name } has the furthest to go: down.
}
advice-parts = Try { $name } at { $parts }.
advice-round = Hue goes round: carry on from its other end.
