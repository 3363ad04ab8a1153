## Cards

co-card-plus2 = Bonus
co-card-joker = Joker
co-card-golden = Golden joker
co-face-plus2 = Bonus
co-face-joker = Joker
co-face-golden = Golden
co-last-round = Last round
co-some-cards = { $count } { $card }
co-times = ×{ $count }

## The table

co-round = Round { $round }
co-round-of = Round { $round } of { $rounds }
co-deck = Deck
co-deck-holds = { $count ->
    [one] { $count } card in the deck
   *[other] { $count } cards in the deck
}
co-last-card-lies = The last-round card lies above the bottom 15 cards. When a draw uncovers it, that round is the last.
co-columns = Columns
co-column-holds = Column { $column }: { $cards }.
co-column-empty = Column { $column }: empty.
co-column-closed = Column { $column }: taken.
co-column-room = { $room ->
    [0] Full.
   *[other] Room for { $room } more.
}
co-column-gain = Worth { $gain } to { $name }.
co-place-here = Place here.
co-taken = Taken
co-collections = Collections
co-pile = { $jokers ->
    [0] { $count } { $card }: { $points }
    [one] { $count } { $card } and a joker: { $points }
   *[other] { $count } { $card } and { $jokers } jokers: { $points }
}
co-points = { $count ->
    [one] { $points } point.
   *[other] { $points } points.
}
co-jokers-left = { $count ->
    [0] No joker left.
    [one] One joker left.
   *[other] { $count } jokers left.
}
co-has-taken = Has taken this round.
co-away = Offline.

## Turns

co-your-turn = Your turn, { $name }
co-their-turn = { $name }’s turn
co-prompt-choose = Draw, or pick a column to take.
co-prompt-draw = Draw a card.
co-prompt-take = You cannot draw: pick a column to take.
co-prompt-confirm = Take column { $column }?
co-prompt-confirm-joker = Take column { $column } with a joker?
co-prompt-place = Choose a column for { $card }.
co-prompt-joker = Pick a column for your joker, or pass.
co-prompt-watch = Under each column: what it is worth to them.
co-prompt-hurried = Skipping ahead to the end of the round…
co-actions = Your moves
co-draw = Draw
co-take = Take
co-pass = Pass
co-keep-passing = Keep passing this round
co-keep-drawing = Keep drawing
co-play-joker = Joker
co-joker-gain = { $gain } and { $bonus }
co-hint = Hint
co-hint-is = Coach: { $move }.
co-move-draw = draw a card
co-move-place = place on column { $column }
co-move-take = take column { $column }
co-move-joker = take column { $column } with a joker
co-move-pass = pass
co-deed-opening = { $card } is turned up.
co-deed-drawn = { $name } drew { $card }.
co-deed-bonus = { $name } also got { $card } for the golden joker.
co-deed-place = { $name } put { $card } on column { $column }.
co-deed-take = { $count ->
    [0] { $name } took column { $column }.
   *[other] { $name } took column { $column }: { $cards }.
}
co-deed-joker = { $count ->
    [0] { $name } played a joker for column { $column }.
   *[other] { $name } played a joker for column { $column }: { $cards }.
}
co-deed-pass = { $name } passed.
co-you-drawn = You drew { $card }.
co-you-bonus = You also got { $card } for the golden joker.
co-you-place = You put { $card } on column { $column }.
co-you-take = { $count ->
    [0] You took column { $column }.
   *[other] You took column { $column }: { $cards }.
}
co-you-joker = { $count ->
    [0] You played a joker for column { $column }.
   *[other] You played a joker for column { $column }: { $cards }.
}
co-you-pass = You passed.
co-your-stand-in = Your stand-in
co-recap = Meanwhile:
co-recap-brief = Meanwhile: { $gains }
co-recap-drew = { $draws ->
    [one] { $name } drew a card, and took nothing.
   *[other] { $name } drew { $draws } cards, and took nothing.
}
co-recap-cards = { $cards } ({ $gain })
co-recap-column = column { $column }
co-recap-took = { $draws ->
    [0] { $name } took { $took }.
    [one] { $name } drew a card, and took { $took }.
   *[other] { $name } drew { $draws } cards, and took { $took }.
}

## Scores

co-scores = Scores
co-sheet = Score sheet
co-close = Close
co-after-round = After round { $round }
co-round-over = Round { $round } is over. Scores: { $scores }.
co-total = Total
co-you = You
co-if-ended = Now
co-plus-colors = Plus colors
co-minus-colors = Minus colors
co-bonus-cards = Bonus cards
co-jokers-count-as = Jokers count as
co-scoring-final = Collections are kept, and only the final one counts. Each round shows its gain or loss.
co-scoring-cumulative = Collections are kept, and the whole collection’s score is banked after every round.
co-scoring-fresh = Each round’s collection is banked; then all cards and jokers go back.
co-scoring-classic = The best three colors and the best use of jokers are chosen for you. Only the final score counts.
co-winner = Winner
co-winners = { $count ->
    [1] { $names } wins with a score of { $points }
   *[other] { $names } share the win with a score of { $points }
}
co-you-won =
    { $count ->
        [1] You won with a score of { $points }
       *[other] You share the win with a score of { $points }
    }
co-tie-broken = Level on points, so the fewest cards collected decides: { $cards }.
co-tie-shared = Level on points, so the fewest cards collected decides, and that is a tie too: { $cards }.
co-tie-classic = Under the classic rules, players who are level on points share the win.
co-ended-early = The deck had too few cards for another round.

## The guided game

co-tip-goal-columns = Collect pairs: two cards of a color score 3, but a third turns it negative. A +2 card is worth 2. So is a joker, which takes an extra column. On your turn, draw a card.
co-tip-goal-classic = Collect three colors; others score minus. 1–6 cards of a color score { $scale }, and a +2 card 2. Draw a card.
co-tip-place = Tap a column to put your card there. Anyone may take it later.
co-tip-spoil = Build a column that suits you, or spoil one that suits a rival. Their cards are all on show.
co-tip-gain = The number under a column is what it would do to your score. Like one? Tap it.
co-tip-take = Take makes these cards yours, and then you draw no more this round. Or draw, and hope for better.
co-tip-joker = A joker takes one extra column, before or after your usual one, and is worth 2 itself.
co-tip-wild = A joker is on the table. It counts as whichever color is best for its owner.
co-tip-sort = You are the last one in, so you can sort the deck. With “Keep drawing”, each card takes one tap. Turn it off before you place your last.
co-tip-full = A full column takes no more cards. When all are full, you must take one.
co-tip-last = A new round. They go on until a draw uncovers the last-round card, 15 from the bottom of the deck.
co-tip-pass = You have taken, but may still play a joker. Or pass, and save it for another round.
co-tip-pass-last = You have taken, but may still play a joker. This is the last round, and a joker that you keep is worth nothing.
co-tip-out = You have your column. The round ends when everyone has taken one.
co-tip-watch = The others have the same choice: add a card to a column, or take one.
co-tip-done = Now you know every move. The rest is up to you: good luck!
co-tip-sheet = That was a round, and this is the score sheet. Whoever took last starts the next.

## Rules

co-rules-columns = These are the Columns rules, which differ a lot from the boxed game. Collect pairs, and avoid a third card of any color.
co-rules-classic = These are the classic rules of Michael Schacht’s boxed game. Collect many cards of three colors, and few of the others.
co-rules-turn = On your turn
co-rules-draw = Draw a card and place it on any open column. Columns have no size limit.
co-rules-draw-limit = Draw a card and place it on an open column with room. A column holds { $limit } cards; when all are full, you cannot draw.
co-rules-draw-two = Draw a card and place it on an open column with room. The three columns hold 1, 2 and 3 cards; when all are full, you cannot draw.
co-rules-take = Or take a column that is not empty. Its cards join your collection, it closes, and you draw no more this round.
co-rules-joker = Or play a joker, at most one a round, to take an extra column before or after your usual one. Once you have taken, you play it or pass. You start with { $jokers }.
co-rules-golden = Whoever takes the golden joker also gets the top card of the deck.
co-rules-rounds = Rounds
co-rules-columns-start = { $rounds ->
    [one] There is one round, on { $columns } columns. It starts with three cards turned up.
   *[other] There are { $rounds } rounds, on { $columns } columns. Each starts with three cards turned up; with fewer than four in the deck, the game ends instead.
}
co-rules-columns-end = A round ends when everyone has taken, the deck is empty or no column is open. Cards left on columns return to the deck, and whoever took last starts the next round.
co-rules-classic-end = Everyone starts with one card. A round ends when everyone has taken, and whoever took last starts the next.
co-rules-classic-end-two = Each player starts with two cards. A round ends when both have taken: the third column’s cards leave the game, and whoever took last starts the next round.
co-rules-cards-of-a-color = Cards of a color
co-rules-worth = Points
co-rules-columns-points = Beyond six, each card costs more than the one before. Each bonus card and each played joker is worth 2.
co-rules-classic-points = Three colors score plus and the others minus; more than six cards count as six. Each bonus card is worth 2, and each joker must count as a color.
co-rules-columns-win = Most points wins. In a tie, fewest cards collected wins, played jokers included; then the win is shared.
co-rules-classic-win = Most points wins, and a tie is shared.
co-rules-keyboard = Keyboard
co-rules-keys = D draws. A column’s number picks it, or places your card there; T takes it. H asks for a hint, S shows the scores and C the deck.
co-rules-joker-keys = J plays a joker, P passes, and K keeps passing, or keeps drawing when you are the last one in.
