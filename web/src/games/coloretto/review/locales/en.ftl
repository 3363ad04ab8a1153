co-review = The coach’s review
co-review-is-offered = Get a grade for your decisions, try your mistakes again, and see how much was luck.
co-review-is-working = The coach is going over the game…
co-review-is-ready = The review is ready.
co-review-chances = Winning chances
co-review-method = From the first move to the last, with the final chance at each line’s end. The dashed line is an even chance. Tap a line to see that move.
co-review-as-table = The same as a table
co-review-move = Move
co-review-no-mistakes = The coach found no decision that was clearly worse than another.
co-review-played = In round { $round } you chose to { $move }, and your chances fell from { $best } to { $chance }.
co-review-better = Better: { $move }.
co-review-yours = Your decisions
co-review-theirs = In { $name }’s seat
co-review-whose = Whose decisions
co-review-grade = Grade { $grade }
co-review-accuracy = { $decisions ->
    [one] { $accuracy } accurate, in one decision
   *[other] { $accuracy } accurate, over { $decisions } decisions
}
co-review-counts = Blunders: { $blunders }. Mistakes: { $mistakes }. Inaccuracies: { $inaccuracies }.
co-review-no-decisions = This player had no choice to make.
co-review-more = { $count } more
co-review-answer = The better move
co-retry = Retry
co-retry-back = Back to the review
co-luck-kind = The cards were on your side.
co-luck-even = The cards neither helped nor hurt you much.
co-luck-unkind = The cards were against you, but your own decisions cost more.
co-luck-cruel = The cards were against you, and cost more than your decisions did.
co-review-progress = Your drills and habits
