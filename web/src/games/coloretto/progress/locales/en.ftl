co-progress-empty = Finish a game of Coloretto, and the coach will go over it here.
co-progress-studying = { $games ->
    [one] The coach is going over one more game…
   *[other] The coach is going over { $games } more games…
}
co-progress-rating = Rating
co-progress-accuracy = Accuracy
co-progress-as-list = Game by game
co-drills = Drills
co-drills-due = { $due ->
    [0] No mistake of yours is due today.
    [one] One of your own mistakes is back for another try.
   *[other] { $due } of your own mistakes are back for another try.
}
co-drills-start = Try them
co-drills-rest = Coming back later: { $waiting }. Learned: { $learned }.
co-drill-task = { $place } of { $of }: you went wrong here once. Find the best move.
co-drill-learned = Right at the first try: learned.
co-drill-back = { $days ->
    [one] It comes back tomorrow.
   *[other] It comes back in { $days } days.
}
co-drill-skip = Skip
co-habits = Habits
co-habits-from = What cost you most in your last { $games } games.
co-habits-none = { $games ->
    [one] One game is too few to show a habit.
   *[other] No habit stands out in your last { $games } games.
}
co-habits-count = { $faults } times, out of { $occasions } when you could have.
co-habits-examples = See it in your games
co-habit-takes_early = You take too early
co-cure-takes_early = Before you take, count the cards that would give you a better column.
co-habit-draws_too_long = You draw once too often
co-cure-draws_too_long = Before you draw, ask whether your column will still be there, and unspoiled.
co-habit-wrong_column = You take the wrong column
co-cure-wrong_column = Weigh what a column leaves to your rivals, and what its colors will do later.
co-habit-spends_jokers = You spend jokers cheaply
co-cure-spends_jokers = A joker can wait for a rich column, or for one that a rival needs.
co-habit-hoards_jokers = You hold on to jokers too long
co-cure-hoards_jokers = A joker takes a column without putting you out, and is worth nothing if kept.
co-habit-helps_rivals = Your cards help your rivals
co-cure-helps_rivals = Before you place, look at who picks next and what they collect.
co-habit-neglects_own = You neglect your own column
co-cure-neglects_own = Choose the column that you mean to take, build it, and keep bad cards off it.
