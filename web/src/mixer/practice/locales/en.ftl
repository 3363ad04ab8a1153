matched = Matched
checks = Checks
next = Next
see-result = See result
show-answer = Answer
answer = The answer: { $settings }.
out-of-attempts = No attempts left.
matched-of = { $count } of { $rounds } matched
round-matched = ✓ Matched on check { $checks }, Delta E { $delta }
round-missed = ✗ Missed, closest Delta E { $delta }
copy-result = Copy result
copied = Copied.
copy-failed = Select the text above and copy it.

eye-settings = Practice
eye-about = The target’s numbers are hidden. Check as often as you like, for as many targets as you like.
choose-mode = Sliders
choose-tolerance = Tolerance
choose-metric = Judged by
level-relaxed = Relaxed: { $limit }
level-careful = Careful: { $limit }
level-exacting = Exacting: { $limit }
metrics-about = Delta E 1976 is the straight distance in CIELAB. CIEDE2000 corrects it toward what people see, and is more forgiving of vivid colors.
history = Which way you err
history-few = { $count ->
    [one] Check one more target to find out.
    *[other] Check { $count } more targets to find out.
}
history-leans = Your habit: { $error }.
history-even = No clear habit yet: the errors below could be chance.
history-method = The median error of your first check on the last { $count } targets.
history-recent = Recent first checks

daily-for = Daily: { $day }
daily-about = Everyone has the same five hidden targets today, with { $attempts } attempts at each. Delta E { $limit } or less is a match. Play all five to keep your streak.
streak = { $days ->
    [one] Streak: 1 day
    *[other] Streak: { $days } days
}
daily-tomorrow = Five new targets come at midnight.
daily-result = To share, with no spoilers
daily-yesterday = This is yesterday’s game. Finish it to keep your streak.
daily-today = Play today’s
place-kept = Your place is kept on this device.
place-not-kept = This browser is not saving your place. Finish before you close or reload the page.
