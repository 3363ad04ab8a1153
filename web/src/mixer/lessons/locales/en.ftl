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
fault-ambiguous = This could be more than one color. Write one a line, with a comma before its label, or give it as hex with #.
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
skipped = Taken as a title or headings: line { $lines }.

share = Share it
share-empty = The link appears here once there is a color.
share-blocked = The link appears here once the problems with the colors are fixed.
link = Link to the lesson
copy-link = Copy link
link-qr = QR code of the link
link-no-qr = This link is too long for a QR code. Shorter labels would help.
link-local = This link opens on this computer only. For a class, use a hosted copy, or open this page at the address that this command prints:
try-lesson = Try the lesson
lesson-code = Lesson code: { $code }

link-damaged = This lesson’s link is damaged, perhaps cut short when it was copied. Ask for the whole link again.
link-newer = This lesson was made by a newer Color Mixer. Go online and reload the page.
play-classic = Play the classic game
lesson-terms = A match is { $metric } of { $limit } or less. Attempts at each target: { $attempts }.
lesson-about = Your place is kept on this device. At the end you get a result to copy and hand in.
your-name = Your name
hand-in = To hand in
result-title = Color Mixer: { $title }
result-name = Name: { $name }
result-round = { $number }. { $name } ({ $mode }): { $outcome }
start-over = Start over
start-over-confirm = Erase this result and start over
