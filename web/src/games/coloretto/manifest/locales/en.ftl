game-coloretto = Coloretto
about-coloretto = Draw a card or take a column. Collect the colors you want, and leave the rest to your rivals.
facts-coloretto = { $least }–{ $most } players · tactics and luck
credit-coloretto = Coloretto was designed by Michael Schacht.

## Presets

co-rule-sets = Two rule sets: in Columns you collect pairs, and a third card of a color costs you; in Classic, the boxed game, you collect all you can of three colors.
preset-coloretto-columns = Columns
preset-coloretto-columns-about = Collect pairs from columns of any size.
preset-coloretto-classic = Classic
preset-coloretto-classic-about = The boxed game, scored on the brown side.
preset-coloretto-gray = Classic, advanced
preset-coloretto-gray-about = The gray side, and the golden joker.

## Options

option-coloretto-rules = Rule set
option-coloretto-rules-columns = Columns
option-coloretto-rules-classic = Classic
help-coloretto-rules-columns = A set number of rounds, and jokers that take an extra column.
help-coloretto-rules-classic = Michael Schacht’s boxed game, played until the last-round card.
option-coloretto-rounds = Rounds
option-coloretto-rounds-usual = Usual ({ $rounds })
help-coloretto-rounds = Usually three, or two with five players.
option-coloretto-scoring = Scoring
option-coloretto-scoring-final = At the end
option-coloretto-scoring-cumulative = Cumulative
option-coloretto-scoring-fresh = Fresh each round
help-coloretto-scoring-final = Collections are kept, and only the final one counts.
help-coloretto-scoring-cumulative = Collections are kept, and their score is banked after every round.
help-coloretto-scoring-fresh = Each round is banked; then all cards and jokers go back.
option-coloretto-column_limit = Cards a column
option-coloretto-column_limit-usual = No limit
help-coloretto-column_limit = A house rule: a limit stops the last player from drawing on and on.
option-coloretto-side = Scoring side
option-coloretto-side-brown = Brown
option-coloretto-side-gray = Gray
help-coloretto-side-brown = More is better: a color scores 1, 3, 6, 10, 15, 21.
help-coloretto-side-gray = Three is best: a color scores 1, 4, 8, 7, 6, 5.
option-coloretto-golden_joker = Golden joker
help-coloretto-golden_joker = Whoever takes it also gets the top card of the deck.

## Playing with bots

co-feel-columns = Calculating: build pairs, and dodge the third card.
co-feel-classic = The boxed game: short rounds, and a push of your luck.
co-how-many = Number of players
co-players = { $count } players
co-tutor = A tutor asks before I blunder (unrated)
co-rating = Your rating is { $rating }. { $level } bots should suit you.
co-rating-unfinished = A game that you left counts as a loss until it is finished.
page-puzzle = Daily puzzles
page-progress = Your progress
daily-coloretto = Coloretto puzzles
daily-about-coloretto = Three best moves to find, from easy to hard.
