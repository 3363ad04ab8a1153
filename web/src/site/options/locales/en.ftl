options-presets = Way to play
options-all = All options
options-yes = Yes
options-no = No
options-rule-sets = Two rule sets: in Columns you collect pairs, and a third card of a color costs you; in Classic, the boxed game, you collect all you can of three colors.
options-own = Write your own cards
options-own-used = { $count } in use
options-own-alone = Play with only these
options-own-shuffled = They are shuffled in with the printed cards.
options-own-count = { $count ->
    [one] One card of the table’s own
   *[other] { $count } cards of the table’s own
}

## Combinations that cannot be played

options-refused-level = Not changed: only the International edition has a topic 5.
options-refused-questions = Not changed: each question takes a card, so a hand of { $hand } cannot answer { $questions }.
options-refused-deck = Not changed: the deck would be empty. Write some cards of your own first.

## Presets

preset-house = House rules
preset-house-about = The host has set the options one by one.
preset-columns = Columns
preset-columns-about = Collect pairs from columns of any size.
preset-quick = Quick game
preset-quick-about = Columns, with at most three cards on each.
preset-classic = Classic
preset-classic-about = The boxed game, scored on the brown side.
preset-gray = Classic, advanced
preset-gray-about = The gray side, and the golden joker.
preset-standard = Standard
preset-standard-about = As in the box, with 40 prompt cards.
preset-gentle = Gentle start
preset-gentle-about = Three easy questions, all 15 colors, a lenient referee.
preset-international = International
preset-international-about = Five topics a card, harder with each question.
preset-anniversary = Anniversary
preset-anniversary-about = The big deck, with 57 prompt cards.
preset-relaxed = Relaxed
preset-relaxed-about = Sound-alikes are allowed, and two cards are blank.

## Coloretto

option-rules = Rule set
option-rules-columns = Columns
option-rules-classic = Classic
help-rules-columns = A set number of rounds, and jokers that take an extra column.
help-rules-classic = Michael Schacht’s boxed game, played until the last-round card.
option-rounds = Rounds
option-rounds-usual = Usual ({ $rounds })
help-rounds = Usually three, or two with five players.
option-scoring = Scoring
option-scoring-final = At the end
option-scoring-cumulative = Cumulative
option-scoring-fresh = Fresh each round
help-scoring-final = Collections are kept, and only the final one counts.
help-scoring-cumulative = Collections are kept, and their score is banked after every round.
help-scoring-fresh = Each round is banked; then all cards and jokers go back.
option-column_limit = Cards a column
option-column_limit-usual = No limit
help-column_limit = A house rule: a limit stops the last player from drawing on and on.
option-side = Scoring side
option-side-brown = Brown
option-side-gray = Gray
help-side-brown = More is better: a color scores 1, 3, 6, 10, 15, 21.
help-side-gray = Three is best: a color scores 1, 4, 8, 7, 6, 5.
option-golden_joker = Golden joker
help-golden_joker = Whoever takes it also gets the top card of the deck.

## Color Match and Color Master

option-edition = Edition
option-edition-chinese = Chinese
option-edition-international = International
help-edition-chinese = Four topics a card. The asker uses the one for their seat.
help-edition-international = Five topics a card. Each question uses the next one.
option-level = Level
option-level-usual = Varies
option-level-topic = Always topic { $value }
help-level = A card’s topics go from easy to hard.
option-hand = Cards in hand
help-hand = The rest of the 15 colors are removed at random.
option-questions = Questions
help-questions = Every one must match for the table to win.
help-questions-few = Fewer questions than players: not everyone gets to ask.
option-redraw = Redraw
help-redraw = The asker may replace the prompt card, once a question.
option-referee = Referee
option-referee-strict = Strict
option-referee-names = Color names only
option-referee-off = Off
help-referee-strict = Refuses clues with a color’s name, or with something that sounds like one.
help-referee-names = Refuses clues with a color’s name. Sound-alikes are fine.
help-referee-off = The players judge what is fair.
option-deck = Prompt cards
option-deck-standard = Standard (40)
option-deck-anniversary = Anniversary (57)
option-deck-none = Only our own
help-deck-standard = Any cards of the table’s own are shuffled in.
help-deck-anniversary = 17 more cards. Any of the table’s own are shuffled in.
help-deck-none = The printed cards stay in the box.
option-blanks = Blank cards
help-blanks = On a card left blank, the asker may say any word.
