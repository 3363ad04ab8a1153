game-crowd = Color Crowd
about-crowd = One word, and everyone plays a color. Do you think like the room?
facts-crowd = { $least }–{ $most } players · a party game
option-match-rounds = Rounds
option-match-rounds-usual = One each
help-match-rounds = One each means at least 6, and at most 15.
