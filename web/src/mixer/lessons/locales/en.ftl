builder = Make a lesson
builder-about = Paste your colors and share the link. The lesson lives in the link itself, so nobody needs an account.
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
fault-unreadable = No color can be read here. A name must be one of CSS’s, in English. Hex has three or six digits, and spreadsheets drop leading zeros unless it starts with #.
fault-outside = No slider reaches this: red, green and blue are whole numbers from 0 to 255.
fault-transparent = A see-through color cannot be mixed. Leave out its alpha.
fault-long = A label can have { $most } characters at most.
fault-mode = The mode must be RGB or CMY, or be left empty.
paste-too-many = That is too many: a lesson has { $most } targets at most. Split it into several.
more-problems = And { $count } more.
inexact = CMY cannot make it exactly. The closest is { $hex }, Delta E { $delta } away.
unreachable = Nobody could reach it at this tolerance. Use that color, a wider tolerance, or RGB.
preview = { $count ->
    [one] 1 target
    *[other] { $count } targets
}
skipped = Taken as a title, headings or comments: line { $lines }.

share = Share it
share-empty = The link appears here once there is a color.
share-blocked = The link appears here once every line is read and every question answered.
link = Link to the lesson
copy-link = Copy link
link-qr = QR code of the link
link-no-qr = This link is too long for a QR code. Shorter labels would help.
link-local = This link opens on this computer only. For a class, put this copy on a web host.
try-lesson = Try the lesson
lesson-code = Lesson code: { $code }

link-damaged = This lesson’s link is damaged, perhaps cut short when it was copied. Ask for the whole link again.
link-newer = This lesson was made by a newer Color Mixer. Go online and reload the page.
play-classic = Play the classic game
lesson-about = At the end you get a result to copy and hand in.
your-name = Your name
hand-in = To hand in
result-title = Color Mixer: { $title }
result-name = Name: { $name }
result-round = { $number }. { $name } ({ $mode }): { $outcome }
start-over = Start over
start-over-confirm = Erase my checks and start over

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

show-scan = Scan the code to mix { $count ->
    [one] one color
    *[other] { $count } colors
}.
show-back = Back to the lessons
results-paste = Paste what your class handed in, all together. It stays on this device.
results-broken = The result at line { $line } is left out: it is cut short, has lost its line breaks, or does not add up.
results-none = There is no result here. Each has a line with the lesson’s code, and one for each target.
results-count = Handed in: { $count }
results-check = Matched on check

begun = Your lessons
begun-continue = Continue
ready = Ready to use
ready-play = Play
ready-share = Share
ready-light = Primaries of light
ready-light-about = Each light alone, then two at a time. Adding light always makes a mix lighter.
ready-light-labels = Stop light | Laser | Deep sea | Lemon | Lagoon | Fuchsia
ready-inks = Primaries of ink
ready-inks-about = Start from white paper. Each ink takes one light away, so two inks leave one.
ready-inks-labels = Pool | Canary | Poppy | Lime | Cobalt | Tangerine
ready-tints = Tints, shades and tones
ready-tints-about = One hue made paler, darker and duller. To make it paler, raise the other two lights.
ready-tints-labels = Red | A tint of red | A shade of red | A tone of red | A tint of blue | A shade of blue
ready-earth = Earth colors
ready-earth-about = Brown is a dark orange, and olive a dark yellow. All of these need all three lights.
ready-earth-labels = Ochre | Terracotta | Walnut | Olive | Sand | Slate
ready-grays = Grays, warm and cool
ready-grays-about = Three equal lights make gray. A few steps apart, they make it warm or cool.
ready-grays-labels = Middle gray | Charcoal | Mist | Warm gray | Cool gray | Lichen
ready-skin = Skin tones
ready-skin-about = From light to deep, the order stays the same: most red, less green, least blue.
ready-skin-labels = Very light | Light | Medium | Medium deep | Deep | Very deep

race-this = Race it
race-teacher = Teacher
race-note = In a race, a whole room mixes at once. It is played at a table, so the lesson’s colors and everyone’s mixes go to the server.
round-matched = ✓ Matched on check { $checks }, Delta E { $delta }
round-missed = ✗ Missed, closest Delta E { $delta }
