rounds-round = Round { $round } of { $rounds }
rounds-skip = Skip
rounds-skipped = You sit this round out.
rounds-close = Close round
rounds-next = Next round
rounds-last = See who won
rounds-finish = Finish now
rounds-finish-warning = The game ends here, after round { $played }. The points so far decide who wins.
rounds-leaders = The leaders
rounds-earned = { $points ->
    [one] 1 point
    *[other] { $points } points
}
rounds-standing = You are number { $place } of { $all }, with { $score } in all.
rounds-result = The result
rounds-wins = { $count ->
    [one] { $names } wins!
    *[other] { $names } share the win!
}
rounds-tie = { $count ->
    [one] Nobody scored.
    *[other] { $count } share the win!
}
rounds-rule-away = A latecomer plays from the round that is open. Whoever runs out of time skips it: no bot plays for a person.
rounds-tip-last = The most points in all wins. With friends, the host sets the pace.
rounds-rule-win = After the last round, the most points wins. Ties share the win.
