co-review = The coach’s review
co-review-start = Review this game
co-review-is-offered = Get a grade for your decisions, try your mistakes again, and see how much was luck.
co-review-is-working = The coach is going over the game…
co-review-is-ready = The review is ready.
co-review-is-busy = The coach is busy. Try again in a moment.
co-review-is-failed = The review could not be finished. Check your connection and try again.
co-review-chances = Winning chances
co-review-method = From the first move to the last, with the final chance at each line’s end. The dashed line is an even chance. Tap a line to see that move.
co-review-as-table = The same as a table
co-review-move = Move
co-review-no-mistakes = The coach found no decision that was clearly worse than another.
co-review-played = In round { $round } you chose to { $move }, and your chances fell from { $best } to { $chance }.
co-review-better = Better: { $move }.
co-review-luck-or-play = How much was luck?
co-review-luck-adds = Swings add up over a game, so they can pass 100%.
co-review-luck = The cards
co-review-play = The decisions
co-review-luck-means = What the cards, and everyone’s decisions, did to each player’s chances.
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
co-retry-task = Here you chose to { $move }. Find a better move.
co-retry-next = Next mistake
co-retry-back = Back to the review
