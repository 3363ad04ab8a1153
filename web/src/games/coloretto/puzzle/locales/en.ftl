co-puzzle-today = Today’s puzzle, under the { $rules } rules. One move is clearly best: find it.
co-puzzle-more = Under the { $rules } rules, one move is clearly best: find it.
co-puzzle-another = Another puzzle
co-puzzle-name-0 = Solver
co-puzzle-name-1 = Sam
co-puzzle-name-2 = Kim
co-puzzle-streak = { $days ->
    [one] Solved! Come back tomorrow to start a streak.
   *[other] Solved! That’s { $days } days in a row.
}
