crowd-you-ask = Your turn to give a word
crowd-asks = { $name } is thinking of a word
crowd-pass = Let the next person ask
crowd-next-asker = Next asker
crowd-clue = { $name }’s word: { $clue }.
crowd-tally = { $count } of { $all } have played
crowd-played = Played. Now for the others…
crowd-none = No two alike, so no crowd!
crowd-said = { $count ->
    [one] The crowd says { $colors }!
    *[other] The crowds say { $colors }!
}
crowd-all = Every card is { $colors }!
crowd-too-easy = Too easy: no points for { $name }, who asked.
crowd-doubled = Well asked: double points for { $name }.
crowd-original = One of a kind: only { $name } saw { $color }.
crowd-originals = One of a kind, each: { $names }.
crowd-many-originals = { $count } free spirits each had a color to themselves.
crowd-alike = Think most alike: { $names }, who agreed on { $agreed } of { $shared }.
crowd-picture-alt = Every word of this game, and how many played each color.
crowd-tip-ask = Give a word that most, but not all, will see in one color. “Grape” beats “banana”.
crowd-tip-wait = Everyone asks in turn. The word will fit this topic.
crowd-tip-play = Which color will most of the others play?
crowd-tip-points = The commonest color scores 2. The asker gets 4 for it, or 0 if all agree.
crowd-rule-ask = Players ask in turn. The asker turns up a prompt card and gives one word on its topic.
crowd-rule-play = Everyone, the asker too, plays one of the 15 colors in secret. No color is used up.
crowd-rule-crowd = Those who played the commonest color are the crowd, if there are two or more. Each scores 2. In a tie, each such color is a crowd.
crowd-rule-asker = The asker plays for double or nothing: 4 in a crowd, but 0 if every card is the same.
