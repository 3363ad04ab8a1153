matched = Matched
checks = Checks
next = Next
see-result = See result
show-answer = Answer
answer = The answer: { $settings }.
out-of-attempts = No attempts left.
matched-of = { $count } of { $rounds } matched
copy-result = Copy result
copied = Copied.
copy-failed = Select the text above and copy it.

eye-settings = Practice
eye-about = The target’s numbers are hidden. Check as often as you like, for as many targets as you like.
choose-mode = Sliders
choose-tolerance = Tolerance
choose-metric = Judged by
level-relaxed = Relaxed
level-careful = Careful
level-exacting = Exacting
metrics-about = The classic measure is Delta E 1976, the straight distance in CIELAB. CIEDE2000 is closer to the eye, and is more forgiving of vivid colors.
history = Which way you err
history-few = { $count ->
    [one] Check one more target to find out.
    *[other] Check { $count } more targets to find out.
}
history-leans = Your habit: { $error }.
history-even = No clear habit yet: your errors could be chance.
history-recent = Recent first checks

daily-for = Daily: { $day }
daily-about = Everyone has the same five hidden targets today, with { $attempts } attempts at each. Play all five to keep your streak.
streak = { $days ->
    [one] Streak: 1 day
    *[other] Streak: { $days } days
}
daily-tomorrow = Five new targets come at midnight.
daily-yesterday = This is yesterday’s game. Finish it to keep your streak.
daily-today = Play today’s
place-kept = Your place is kept on this device.
place-not-kept = This browser is not saving your place. Finish before you close or reload the page.
lesson-terms = A match is { $metric } of { $limit } or less. Attempts at each target: { $attempts }.
matched-on = ✓ Matched on check { $checks }
judge-de76 = The classic measure
judge-de2000 = Closer to the eye
daily-unfinished = Yesterday’s game is unfinished. Finish it before midnight to keep your streak.
daily-finish = Finish yesterday’s
daily-share = Share the picture
daily-save = Save the picture
daily-picture = Your closest mix lies on each target. The better it is, the less you see of it.
