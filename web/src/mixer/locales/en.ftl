mixer = Color Mixer
modes = Ways to play
page-classic = Classic
page-eye = By eye
page-daily = Daily
page-paint = Paint
page-lessons = Lessons
page-lesson = Lesson
page-guide = Guided first game
page-progress = Your progress
private = Everything stays on this device. Nothing is uploaded.
unavailable = This part could not be loaded. Check your connection, then try again.
reload = Try again

round = Round { $round } of { $rounds }
score = Score
best = Best score
attempts = Attempts left
check = Check mix
restart = Restart

passed = A match!
attempts-remain = { $count ->
    [one] One attempt left.
    *[other] { $count } attempts left.
}
repeated = That is the same mix as before, so it costs nothing.
locked = Two misses: the round is locked. Restart to play again.
finished = All five matched: { $score } points!
next-target = { $round }: { $name }, in { $mode }.
try-by-eye = Now try it by eye

how-to-play = How to play
rules-goal = Move the three sliders until your mix looks like the target, then check it. A color difference (Delta E) of 3.0 or less earns 200 points and the next of five targets.
rules-lock = Two different misses in a round lock the game until you restart.
target-orange = Signal Orange
target-green = Ideal Green
target-cyan = Electric Cyan
target-violet = Ideal Violet
target-magenta = Screen Magenta
walkthrough = Walkthrough (spoilers)
walkthrough-orange = Red and green light make yellow. Halve the green, and it warms to orange.
walkthrough-green = Cyan takes away red and yellow takes away blue, which leaves green. A little magenta darkens it.
walkthrough-cyan = Green and blue light make cyan. Slightly less green tips it toward blue.
walkthrough-violet = Magenta takes away most of the green and cyan half of the red, so blue leads. A little yellow dims it.
walkthrough-magenta = Red and blue light make magenta. Less blue moves it toward pink.

math-inks = Your three ideal inks, in percent. Each takes away one channel of white light.
math-srgb = Your mix as the sRGB bytes that the screen is sent.
math-linear = Decode each byte to linear light. Half the byte is only about a fifth of the light.
math-xyz = Add up the three lights as the standard eye responds to them: CIE XYZ. The coefficients are rounded here.
math-white = Divide by the white of daylight, D65.
math-cielab = Bend the scale so that equal steps look about equal: CIELAB.
math-target = The target goes through the same steps. A check measures the distance between the two.
page-show = Show on a projector
page-results = Paste results
within-limit = Delta E { $delta } is within { $limit }.
over-limit = Delta E { $delta } is over { $limit }.
page-classes = Class book
