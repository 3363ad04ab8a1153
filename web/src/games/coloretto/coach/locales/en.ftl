## Advice and verdicts

co-advice = Your chances after each move
co-grade-best = Best
co-grade-good = Good
co-grade-inaccuracy = Inaccuracy
co-grade-mistake = Mistake
co-grade-blunder = Blunder
co-verdict-best = If you { $move }, your chances are { $chance }.
co-verdict-less = If you { $move }, your chances are { $chance }; the best move has { $best }.
co-try-again = Try again
co-show-best = Show the best
co-review-start = Review this game
co-review-is-failed = The review could not be finished. Check your connection and try again.
co-review-is-busy = The coach is busy. Try again in a moment.
co-retry-next = Next mistake
co-retry-task = Here you chose to { $move }. Find a better move.
co-tutor-sure = Are you sure?
co-tutor-warning = If you { $move }, your chances fall from { $best } to { $chance }.
co-tutor-think = Think again
co-tutor-play = Play it anyway
co-rating-after = Your rating: { $rating } ({ $change }). { $level } bots should suit you next.
co-rating-hinted = The coach helped, so this game is not rated.

## Reasons, for a move and against it

co-why-gains = { $bonus ->
    [0] Column { $column } gives you { $signed }.
   *[other] Column { $column } gives you { $signed }, and the joker adds { $bonus }.
}
co-why-least_harm = No column is better for you than column { $column } ({ $signed }).
co-why-blocks = Column { $column } would have given { $name } { $points }.
co-why-before_spoiled = { $count } of the { $of } cards left would spoil column { $column } for you.
co-why-grows = It brings your { $card } to { $count } cards, and a long color pays most.
co-why-wins = It ends the game, and you win.
co-why-spoils = { $count ->
    [1] One { $card } would cost { $name } { $points }.
    [2] A second { $card } would cost { $name } { $points }.
    [3] A third { $card } would cost { $name } { $points }.
    [4] A fourth { $card } would cost { $name } { $points }.
   *[other] Another { $card } would cost { $name } { $points }.
}
co-why-builds = It makes column { $column } worth { $points } to you.
co-why-keeps_clean = It keeps the { $card } off column { $column }, where it would cost you { $points }.
co-why-denies = It keeps the { $card } off column { $column }, which would then give { $name } { $points }.
co-why-good_odds = { $others ->
    [0] Any card in the deck would give you a better column.
   *[other] { $count } of the { $of } cards left would give you a better column.
}
co-why-can_spoil = { $count } of the { $of } cards left would spoil column { $column } for { $name }.
co-why-free_draw = You are the last one in, and a bad card can go on another column.
co-why-nothing_yet = So far the best column gives you only { $signed }.
co-why-saves_joker = The joker can do more later.
co-why-long_run = { $points ->
    [0] It keeps your chances best.
   *[other] It should be worth about { $points } more by the end.
}
co-why-costs = It brings your { $card } to { $count }, which takes { $points } off this column.
co-why-richer = Column { $column } is worth { $points } more to you than this one.
co-why-leaves = It leaves column { $column } to { $name }, who gains { $points }.
co-why-too_soon = { $others ->
    [0] It is too soon: any card in the deck would give you a better column.
   *[other] It is too soon: { $count } of the { $of } cards left would give you a better column.
}
co-why-loses = It ends the game, and you lose.
co-why-spends_joker = It spends a joker on a column of { $signed }, to which the joker adds { $bonus }.
co-why-feeds = It makes column { $column } worth { $points } to { $name }.
co-why-spoils_own = { $count ->
    [1] One { $card } on column { $column } would cost you { $points }.
    [2] A second { $card } on column { $column } would cost you { $points }.
    [3] A third { $card } on column { $column } would cost you { $points }.
    [4] A fourth { $card } on column { $column } would cost you { $points }.
   *[other] Another { $card } on column { $column } would cost you { $points }.
}
co-why-exposes = Column { $column } would give you { $points }, and { $name } can take it first.
co-why-bad_odds = { $count } of the { $of } cards left would spoil column { $column } for you.
co-why-last_card = The deck’s last card ends the round, and you get nothing.
co-why-passes_up = { $bonus ->
    [0] Column { $column } would give you { $signed } right now.
   *[other] Column { $column } would give you { $signed } right now, and a joker on it adds { $bonus }.
}
co-why-could_build = The { $card } would have made column { $column } worth { $points } to you.
co-why-could_spoil = On column { $column }, the { $card } would have cost { $name } { $points }.
co-why-trails = It shows later. Compared with { $name }, you tend to finish { $after }; after the best move, { $instead }.
co-why-helps = It shows later. { $name } then tends to win { $after } of games; after the best move, { $instead }.
co-lead-ahead = { $points ->
    [one] a point ahead
   *[other] { $points } points ahead
}
co-lead-behind = { $points ->
    [one] a point behind
   *[other] { $points } points behind
}
co-lead-level = level
