## Whose turn it is

match-dealing = Dealing…
match-your-clue = Your turn: give a clue
match-your-play = Your turn: play a color
match-your-reveal = Your turn: reveal row { $row }
match-your-swap = Your turn: swap or keep
match-awaits-clue = { $name } is thinking of a clue
match-awaits-play = Waiting for { $names }
match-awaits-many = Waiting for { $count } players
match-awaits-reveal = { $name } will reveal row { $row }
match-awaits-swap = { $name } may swap markers
match-row-full = All cards are down
match-turning = Revealing row { $row }…

## What happened

match-did-remove = Out of this game: { $colors }.
match-did-prompt = { $name } turned up the topic “{ $topic }”.
match-did-redraw = { $name } took another prompt card.
match-did-clue = { $name } gave the clue “{ $clue }”.
match-did-play = { $name } played a card face down.
match-did-finish = Row { $row } is complete.
match-did-reveal = { $name } turned a row over.
master-did-deal = The team markers were dealt.
master-did-keep = { $name } kept the teams as they are.
master-did-swap = { $name } swapped the markers of { $pair }.

## The table

match-question = Question { $row } of { $rows } · { $name } asks
master-question = Question { $row } · { $name } asks
match-prompt-card = Prompt card
match-blank = Blank card: any word will do
match-topic-missing = Topic { $topic } (loading…)
match-face-down = has played face down
match-to-play = has yet to play
match-offline = offline
match-backs =
    { $count ->
        [one] { $count } card face down
       *[other] { $count } cards face down
    }
match-rows = Rows so far
match-removed = Out of this game
match-hand = Your hand
match-pick = Choose a card
match-play = Play { $color } face down
match-redraw = Another card
match-reveal = Reveal “{ $clue }”
match-skip = Skip ahead
match-hint = Hint
match-hint-play = Hint: play { $color }.
match-hint-clue = Try “{ $clue }”
match-hint-redraw = Hint: take another card.

## The clue and its referee

match-translated = { $word } ({ $original })
match-word-by-word = Translated word by word
match-untranslated = Not translated into English
match-clue-label = Your clue
match-give-clue = Give clue
match-clue-help = One word or name on the topic, with no color’s name in it.
match-clue-help-free = One word or name on the topic.
match-clue-legal = That clue is allowed.
match-clue-unknown = Allowed, but the bots don’t know this word and will guess.
match-some-color = unspecified
match-senses = Which do you mean?
match-others-understand = The others will understand: { $words }
match-translate = Write a translation
match-clue-untranslated = It has no translation into { $languages }.
match-clue-stopped = Someone here cannot read it.
match-put-to-table = Ask the table to allow it
match-give-anyway = Give it anyway
match-appeal = { $name } asks the table to allow
match-appeal-waiting = One yes is enough. Waiting for { $names }.
match-appeal-waiting-many = One yes from anyone is enough.
match-appeal-refused = The table said no. It will have to be another clue.
match-allow = Allow it
match-allow-as = { $name } allows it
match-object = No
match-refused-empty = Type a word first.
match-refused-too_long = Too long: a clue has at most { LIMIT("clue") } characters.
match-refused-too_many_words = A clue is one word, or a name of up to three words or eight Chinese characters.
match-refused-color_name = “{ $part }” names a color: { $color }.
match-refused-homophone = “{ $part }” sounds like a color: { $color }.
match-refused-color_code = “{ $part }” is a color code.
match-refused-color_symbol = “{ $part }” shows a color: { $color }.

## Playing along

match-along = Play along
match-along-help = Pick a color for each clue, and see how well you read the table. It changes nobody’s score.
match-along-name = Your name
match-along-join = Join in
match-along-pick = Play along: what will they play for “{ $clue }”?
match-along-vote = Guess { $color }
match-along-sealed = Your secret guess for “{ $clue }”:
match-along-as = Playing along as { $name }.
match-along-stop = Change
match-room = How the room voted ({ $count })
match-room-votes = { $count ->
    [one] { $count } vote
   *[other] { $count } votes
}
match-room-votes-yours = { $count ->
    [one] You
   *[other] { $count }, with you
}
match-room-right = what the table played most
match-room-best = Who reads the table best
match-room-score = { $right } of { $votes }
match-room-own = You guessed { $right } of { $votes }.

## Outcomes

match-matched = A match!
match-one-off = One card off
match-missed = No match
match-everyone = Everyone
match-camp = { $color }: { $names }.
match-outcome = “{ $clue }”. { $cards } { $verdict }
match-guessed = The bots didn’t know this word, so they guessed.
match-won = Everyone wins!
match-won-detail = Every row is all one color. You think alike.
match-lost = Not this time
match-lost-narrowly = So close!
match-lost-detail =
    { $matched } of { $rows } { $rows ->
        [one] row
       *[other] rows
    } matched. The table was { $cards ->
        [one] just one card
       *[other] { $cards } cards
    } away from winning.

## Rapport, and the picture

match-rapport = Rapport
match-rapport-told = Rapport { $percent }: { $grade }.
match-grade-one-mind = Of one mind
match-grade-telepathic = Nearly telepathic
match-grade-in-tune = On the same wavelength
match-grade-warming = Getting warmer
match-grade-nodding = Nodding acquaintances
match-grade-strangers = Perfect strangers
match-best = The table’s best: { $best }
match-best-beaten = A new best! It was { $best }
match-best-equaled = Level with the table’s best
match-best-first = The one to beat next game
match-alike = Think most alike
match-alike-detail = Agreed on { $agreed } of { $shared }
match-divisive = Most divisive word
match-divisive-detail = { $players } players, { $colors } colors
match-picture = Share a picture
match-picture-alt = Every clue of this game, and the card that each player chose.
match-picture-send = Send it
match-picture-save = Save the picture
match-picture-help = On a phone, you can also press and hold the picture to send it.
match-picture-failed = This browser could not draw the picture.

## Color Master

master-standings = Players and scores
master-team-red = Red team
master-team-blue = Blue team
master-marker = { $team }, topic { $topic }
master-cards = { $count } of 10 cards
master-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
master-scored = A point each!
master-tally = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
} · { $cards } played
master-spent = A teammate has already played this color
master-column-player = Player
master-column-tokens = Tokens
master-column-bonus = Fewest cards
master-column-points = Points
master-held = still in hand
master-played = played
master-last-row = Last row, “{ $clue }”:
master-pick-two = Choose two players to swap markers
master-your-team = Your team: { $names }. Topic { $topic }.
master-swap = Swap
master-keep = Keep teams
master-swap-rule = To swap, choose two players. Your team must then include someone who has played the fewest cards.
master-hint-keep = Hint: keep the teams.
master-hint-swap = Hint: swap { $pair }.
master-winner = Winner
master-won =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
master-by-points = Decided on points, with a score of { $points }.
master-by-gold = Level on points ({ $points }). The gold card, still in hand, decided it.
master-by-silver = Level on points ({ $points }). The silver card, still in hand, decided it.
master-by-tokens = Level on points ({ $points }). The lowest token total decided it.
master-by-shared = Level on points ({ $points }), and on gold, silver and tokens too: the win is shared.

## The guided game

match-tip-goal = You all win or lose together. One player says a word, and everyone secretly plays the color that it brings to mind.
match-tip-read = Got it
match-tip-clue = Name something on the highlighted topic whose color everyone knows, such as “banana”. Check that the color is still in your hand below.
match-tip-play = Which color does the clue bring to mind? You win only if everyone picks the same. Choose a card, then confirm.
match-tip-secret = Your card stays face down until the end. Not even you may look at it.
match-tip-spent = Each color can be played only once. If the obvious one is gone, what will the others choose?
match-tip-reveal = Now the rows are turned over, each by its asker. If every row is all one color, you all win.
master-tip-goal = A race for points, in teams that keep changing. One player says a word, and their team scores if all of them play the same color.
master-tip-play = You are on the asker’s team. Choose the color that your teammates will play, then confirm.
master-tip-watch = Only the asker’s team plays. Markers of the same shape are one team, and you are on the other.
master-tip-score = A match earns each teammate a point. The game ends when someone has ten cards in front of them.
master-tip-swap = Before you ask, you may swap two markers. Team up with players who still hold your colors, and not with the leader.
master-tip-done = That is the whole game. Playing the fewest cards earns a point at the end, and gold and silver break ties. Good luck!

## Rules

match-rule-remove = Of the 15 colors, { $removed } will be drawn and removed from every hand, which leaves everyone the same { $hand }.
match-rule-full-hand = Everyone holds all 15 colors.
match-rule-questions =
    { $questions ->
        [one] There is one question.
       *[other] There are { $questions } questions, asked in turn.
    } A player with a color in their name starts.
match-rule-questions-few =
    { $questions ->
        [one] There is one question,
       *[other] There are { $questions } questions, asked in turn,
    } so not everyone gets to ask. A player with a color in their name starts.
match-rule-edition-chinese = The asker turns up a prompt card and gives a clue on the topic for their seat: players 1 and 5 use the first, 2 and 6 the second, 3 and 7 the third, and 4 the fourth.
match-rule-edition-international = The asker turns up a prompt card and gives a clue. The first question uses topic 1, the next topic 2, and so on to 5, then 1 again.
match-rule-level = The asker turns up a prompt card and gives a clue on topic { $level }.
match-rule-redraw = Before the clue, the asker may replace the card, once a question.
match-rule-play = Everyone, the asker too, plays one card face down. Nobody may skip, and a played card cannot be changed or looked at, even by its owner.
match-rule-reveal = After the last question, the askers reveal their rows in order. If every row is all one color, everyone wins. Otherwise nobody does.
master-rule-markers = Everyone holds all 15 colors and gets a team marker, a red circle or a blue diamond, with a topic number on it. A player with a color in their name starts.
master-rule-ask = The asker turns up a prompt card and gives a clue on their marker’s topic. Only the asker’s team plays, one card each, face down.
master-rule-score = The cards turn face up and stay in front of their owners. If all match, each member of the team takes a point.
master-rule-swap = The next player asks, and may first swap any two markers. After a swap, the asker’s team must include a player who has played the fewest cards. Keeping is always allowed.
master-rule-end = The game ends when anyone has ten cards in front of them. Whoever has played the fewest gains a point, and the most points win.
master-rule-ties = A tie goes to those who still hold their gold card, then their silver card, then to the lowest token total, without the bonus. Anyone left shares the win.
match-rules-clues = Clues
match-rule-referee-strict = A clue is one word, or a name of up to three words or eight Chinese characters. It may not contain a color’s name or anything that sounds like one, in any of the four languages: “blueberry” and “blew” are out. A refused clue costs nothing.
match-rule-referee-names = A clue is one word, or a name of up to three words or eight Chinese characters. It may not contain a color’s name in any of the four languages: “blueberry” is out, but sound-alikes are fine. A refused clue costs nothing.
match-rule-last-word = The table has the last word: any other person may allow a sound-alike or a longer name, but never a color.
match-rule-referee-off = The referee is off: any clue of up to { LIMIT("clue") } characters is accepted, and the players judge what is fair.
match-rules-cards = Prompt cards
match-rule-deck-standard = The deck has 40 cards, and any that the table has written. None comes up twice until all have.
match-rule-deck-anniversary = The deck has 57 cards, and any that the table has written. None comes up twice until all have.
match-rule-deck-none = Only the table’s own cards are used. Where one lacks the topic that is due, its last is used.
match-rule-blanks =
    { $blanks ->
        [one] There is also one blank card, on which
       *[other] There are also { $blanks } blank cards, on which
    } the asker may say any word.
match-rules-keyboard = Keyboard
match-rule-keys = Tab reaches your hand, the arrow keys or Space choose a card, and Enter plays it.
