race-round = Round { $round } of { $rounds }
race-tally = { $count } of { $all } handed in
race-hand-in = Hand in
race-skip = Skip
race-handed-in = Handed in. Now for the others…
race-skipped = You sit this round out.
race-close = Close round
race-next = Next round
race-finish = See who won
race-discreet = Name only the top five

race-mosaic = The target, and every mix with its points, closest first
race-plane = The room’s mixes around the target on the a*b* plane
race-answer = The answer
race-leaders = The leaders
race-room-none = Nobody handed in a mix.
race-partial = Only the host has everyone’s mixes.
race-room-matched = { $who ->
    [one] The mix was
    [all] All of you were
    *[most] Most of you were
} spot on!
race-room-excess = { $who ->
    [one] The mix was
    [all] All of you were
    *[most] Most of you were
} too { $way }.
race-room-lack = { $who ->
    [one] The mix was
    [all] All of you were
    *[most] Most of you were
} not { $way } enough.
race-room-close = Close, and with no fault in common.
race-room-scattered = You missed in every direction.
race-earned = { $points ->
    [one] 1 point
    *[other] { $points } points
}
race-no-mix = No mix, no points
race-closest = The closest in the room
race-standing = You are number { $place } of { $all }, with { $score } in all.
race-yours = Your mix: { $settings }.

race-final = The result
race-wins = { $count ->
    [one] { $names } wins!
    *[other] { $names } share the win!
}
race-tie = { $count ->
    [one] Nobody scored.
    *[other] { $count } share the win!
}
race-sheet = Everyone’s results
race-points = Points

race-tip-mix = Slide until both halves look alike, then hand in. There is no hurry.
race-tip-wait = Nobody sees your mix until the round closes.
race-tip-why = The closer, the more points, up to 200. See which way you were off, then go on.
race-tip-order = Start with the strongest light. Too vivid? Raise the lowest slider.
race-tip-last = The most points in all wins. With friends, the host sets the pace.

race-rule-mix = Everyone mixes the same target by eye, and hands in one mix. It cannot be changed.
race-rule-close = The round closes when all have mixed or skipped, or when the host closes it. Then every mix is shown.
race-rule-points = A color difference ({ $formula }) of 3 or less earns 200 points. Each unit beyond that costs 4. Speed earns nothing.
race-rule-win = After the last round, the most points wins. Ties share the win.
race-rule-teacher = The host leads, and does not mix.
race-rule-away = Whoever runs out of time skips the round. No bot ever mixes for a person.
