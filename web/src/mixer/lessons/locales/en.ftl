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

show-scan = Scan the code to mix { $count ->
    [one] one color
    *[other] { $count } colors
}.
show-back = Back to the lessons

begun = Your lessons
begun-continue = Continue

race-this = Race it
race-teacher = Teacher
race-note = In a race a whole room mixes at once, and for homework each pupil mixes in their own time. Both are played at a table, so the colors, names and mixes go to the server.
round-matched = ✓ Matched on check { $checks }, Delta E { $delta }
round-missed = ✗ Missed, closest Delta E { $delta }
hand-in-name = To hand this in to a teacher, type your name first.
for-teachers = For teachers
set-homework = Set as homework
race-no-paint = A race and homework have no paint. Share the link instead.
