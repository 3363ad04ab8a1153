co-puzzle-more = { $difficulty }, under the { $rules } rules. Find the one best move.
co-puzzle-another = Another puzzle
co-puzzle-name-1 = Sam
co-puzzle-name-2 = Kim
co-puzzle-daily = { $place } of { $of }: { $difficulty }, under the { $rules } rules. Find the best move at your first try.
co-puzzle-easy = Easy
co-puzzle-medium = Medium
co-puzzle-hard = Hard
co-puzzle-next = Next puzzle
co-puzzle-result = See your result
co-daily-calendar = Calendar and rule set
co-daily-earlier = Previous month
co-daily-later = Next month
co-daily-score = { $right } of { $of } at the first try.
co-daily-solved = Solved.
co-daily-right = Right at the first try.
co-daily-missed = Missed.
co-daily-streak = { $days ->
    [one] A streak of one day.
   *[other] { $days } days in a row.
}
co-daily-play = Play
co-daily-share = Share
co-daily-shared = Coloretto puzzles, { $date } ({ $rules })
co-daily-copied = Your result is copied. Paste it into a message.
co-daily-rules = Rule set for new puzzles
