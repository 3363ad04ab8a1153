game-match = Color Match
about-match = One word, one color each, face down. Did you all think of the same one?
facts-match = { $least }–{ $most } players · all on one side
credit-match = The game behind Color Match was designed by Tadashi Ohtani.
art-clue = “banana”
deal-again = Deal again

## Presets

preset-match-standard = Standard
preset-match-standard-about = The rules as in the box.
preset-match-gentle = Gentle start
preset-match-gentle-about = Three easy questions, all 15 colors, a lenient referee.
preset-match-international = International
preset-match-international-about = Five topics a card, harder with each question.
preset-match-anniversary = Anniversary
preset-match-anniversary-about = The big deck, with 57 prompt cards.

## Options

option-match-edition = Edition
option-match-edition-chinese = Chinese
option-match-edition-international = International
help-match-edition-chinese = Four topics a card. The asker uses the one for their seat.
help-match-edition-international = Five topics a card. Each question uses the next one.
option-match-level = Level
option-match-level-usual = Varies
option-match-level-topic = Always topic { $value }
help-match-level = A card’s topics go from easy to hard.
option-match-hand = Cards in hand
help-match-hand = The rest of the 15 colors are removed at random.
option-match-questions = Questions
help-match-questions = Every one must match for the table to win.
help-match-questions-few = Fewer questions than players: not everyone gets to ask.
option-match-redraw = Redraw
help-match-redraw = The asker may replace the prompt card, once a question.
option-match-referee = Referee
option-match-referee-strict = Strict
option-match-referee-names = Color names only
option-match-referee-off = Off
help-match-referee-strict = Refuses clues with a color’s name, or with something that sounds like one.
help-match-referee-names = Refuses clues with a color’s name. Sound-alikes are fine.
help-match-referee-off = The players judge what is fair.
option-match-deck = Prompt cards
option-match-deck-standard = Standard (40)
option-match-deck-anniversary = Anniversary (57)
option-match-deck-none = Only our own
help-match-deck-standard = Any cards of the table’s own are shuffled in.
help-match-deck-anniversary = 17 more cards. Any of the table’s own are shuffled in.
help-match-deck-none = The printed cards stay in the box.
option-match-blanks = Blank cards
help-match-blanks = On a card left blank, the asker may say any word.

## The table's own cards

match-own = Write your own cards
match-own-used = { $count } in use
match-own-alone = Play with only these
match-own-shuffled = They are shuffled in with the printed cards.
match-own-count = { $count ->
    [one] One card of the table’s own
   *[other] { $count } cards of the table’s own
}
match-own-only = { $count ->
    [one] Only the table’s own card
   *[other] Only the table’s own { $count } cards
}

## Combinations that cannot be played

match-objection-level = Not changed: only the International edition has a topic 5.
match-objection-questions = Not changed: each question takes a card, so a hand of { $hand } cannot answer { $questions }.
match-objection-deck = Not changed: the deck would be empty. Write some cards of your own first.

## What the server refuses, by its code

error-illegal_clue = The referee does not allow that clue. Try another word.
error-level_not_in_edition = This edition has no topic of that level.
error-no_prompt_cards = The deck is empty. Choose a deck, or write cards of your own.
error-too_many_cards = A table takes at most { LIMIT("cards") } cards of its own, and { LIMIT("cardBytes", per: 1024) } KB.
error-too_many_questions = There cannot be more questions than cards in a hand.
