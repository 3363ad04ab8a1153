builder = Make a lesson
builder-about = Paste your colors or pick them from a picture, and share the link. The lesson lives in the link itself, so nobody needs an account.
lesson-title = Title (optional)
paste = Colors
paste-help = One a line, or a spreadsheet’s columns, with labels if you like. Any of these forms will do:
paste-example = Pumpkin, #FF7518
    Lagoon, teal
    Plum jam, rgb(142, 69, 133)
use-example = Start from an example
both-modes = Both in turn
choose-attempts = Attempts
hide-numbers = Hide the targets’ numbers
line-problem = Line { $line }, “{ $text }”: { $problem }
fault-unreadable = “{ $what }” is not understood as a color. A name must be one of CSS’s, in English. Hex has three or six digits, and spreadsheets drop leading zeros unless it starts with #.
fault-outside = No slider reaches “{ $what }”. Red, green and blue are whole numbers from 0 to 255, a hue goes to 360, and a percentage to 100.
fault-transparent = A see-through color cannot be mixed. Leave out its alpha.
fault-long = A label can have { $most } characters at most.
fault-mode = “{ $what }” is no mode. It must be RGB or CMY, or be left empty.
paste-too-many = That is too many: a lesson has { $most } targets at most. Split it into several.
more-problems = And { $count } more.
inexact = CMY cannot make it exactly. The closest is { $hex }, Delta E { $delta } away.
unreachable = Nobody could reach it at this tolerance. Use that color, a wider tolerance, or RGB.
preview = { $count ->
    [one] 1 target
    *[other] { $count } targets
}
skipped = Taken as a title, headings, comments or repeats: line { $lines }.
share = Share it
share-empty = The link appears here once there is a color.
share-blocked = The link appears here once every line is read and every question answered.
fault-quote = A quotation mark opens here and is not closed at the end of its cell.
ask = Which color is meant?
ask-alike = The same for the rest like it ({ $count })
as-written = as written
as-name = the color of that name
as-rgb = red, green and blue
as-cmy = percent of cyan, magenta and yellow
as-zeros = a spreadsheet dropped its zeros
as-first = the first three values
as-last = the last three values
builder-new = Keep, and start another
kept = Lessons you have made
kept-open = Open
kept-remove = Remove
remove-confirm = Remove for good
picture-open = Pick colors from a picture
picture-private = The picture never leaves this device.
picture-tap = Tap a color to add it below, where you can type a label after it. Only the colors go in the lesson.
picture-keys = Your picture. The arrow keys move over it, and Enter picks a color.
picture-unreadable = This browser cannot open that file as a picture. Try a JPEG or a PNG.
nearest-paint = The nearest that these paints make to
from-cmyk = From CMYK, by the idealized model. A real print will differ.
ask-value = “{ $what }” looks like a color’s value, but cannot be read. Correct it, or did you mean this?
ask-headings = The heading “{ $what }” is not known. What are these numbers?
as-hsb = hue, saturation and brightness (HSB)
as-hsl = hue, saturation and lightness (HSL)
as-cmyk = CMYK, by the idealized model
as-lab = CIELAB, under D65
