race-tally = { $count } of { $all } handed in
race-hand-in = Hand in
race-handed-in = Handed in. Now for the others…
race-discreet = Name only the top five

race-mosaic = The target, and every mix with its points, closest first
race-answer = The answer
race-room-none = Nobody handed in a mix.
race-partial = Only the host has everyone’s mixes.
race-room-matched = { $who ->
    [one] The mix was
    [all] All of you were
    *[most] Most of you were
} spot on!
race-room-excess = { $who ->
    [one] The mix was
    [all] All the mixes were
    *[most] Most mixes were
} too { $way }.
race-room-close = Close, and with no fault in common.
race-room-scattered = You missed in every direction.
race-no-mix = No mix, no points
race-closest = The closest in the room
race-yours = Your mix: { $settings }.

race-sheet = Everyone’s results
race-points = Points
race-homework = Homework
race-homework-open = { $count ->
    [one] One target
    *[other] { $count } targets
}. Share the link or the code; the results come in by themselves.
race-finished = { $all ->
    [0] Nobody has come yet
    *[other] { $count } of { $all } have finished
}
race-finish-homework = Nobody can hand in after this. You keep all the results so far.
race-target-of = Target { $number } of { $all }
race-next-target = Next target
race-see-all = See my results
race-total = { $score } of { $most } points
race-all-done = All done. Your teacher has your results, and there is nothing to send.
race-collected = This homework is closed.

race-tip-mix = Slide until both halves look alike, then hand in. There is no hurry.
race-tip-wait = Nobody sees your mix until the round closes.
race-tip-why = The closer, the more points, up to 200. See which way you were off, then go on.
race-tip-order = Start with the strongest light. Too vivid? Raise the lowest slider.

race-rule-mix = Everyone mixes the same target by eye, and hands in one mix. It cannot be changed.
race-rule-close = The round closes when all have mixed or skipped, or when the host closes it. Then every mix is shown.
race-rule-own-pace = Everyone goes through the targets at their own pace, until the host finishes the race. Only you and the host see your results.
race-rule-points = A color difference ({ $formula }) of 3 or less earns 200 points. Each unit beyond that costs 4. Speed earns nothing.
race-rule-teacher = The host leads, and does not mix.
race-room-hue = { $who ->
    [one] The mix
    [all] All of you
    *[most] Most of you
} leaned toward { $way }.
