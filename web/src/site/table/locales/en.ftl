## People

share-device-help = You take turns on this screen. Hidden hands stay hidden while you pass it on.
their-name = Their name
pass-host = Make host
sit-out = Sit out the next games
sit-out-host = Run the table without playing
sit-in = Play again
swap-out = Give the next seat to
swap-in = Play next in place of
swap = Swap
remove = Remove { $name }
leave = Leave the table
leave-help = { $name } loses their place at this table, with any wins and points.
leaving-mid-game =
    { $standIn ->
        [skip] { $name } loses the seat, which skips the remaining rounds.
       *[bot] { $name } loses the seat, and a bot plays it to the end of this game.
    }
new-name = Name
rename = Rename
give-up-help = { $name } stays at the table, and this device forgets the seat. Open the private link elsewhere first: it is the only way back.
leave-everywhere = That goes for every device. To play on from another one:
end-game = End this game
end-game-help = The game stops for everyone, with no result, and the table goes back to the lobby.
claim-who = Which one are you?
claim-help = These people are offline. If someone at the table says yes, you go on where you left off.
claim-ask-host = To be { $name } again, tell { $host } this number:
claim-ask-anyone = To be { $name } again, tell any player this number:
claim-asked = Someone says they are { $name }. Their screen shows { $number }.
claim-allow = Allow
claim-allow-help = Allow it only if { $name } has told you the number { $number }. That device gets their place and their hand, and the old one loses both.
claim-refuse = Refuse

## After a game

learned = That is all there is to it! Play on to the end, or invite friends.
rematch = Rematch
next-game = Next game
next-up = Playing next: { $names }
full-game = Play a full game
another-game = Another game
host-decides = { $name } can start the next game.
tally =
    { $games ->
        [one] After { $games } game at this table
       *[other] After { $games } games at this table
    }
wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
scoreboard = Scoreboard
tally-help = A game earns up to 100 points, by place. Sitting out earns the average, 50.
watch-replay = Step through the game
watch-review = Replay and review
download-record = Download

## Chat

chat-empty = Nobody has said anything yet.
chat-field = Your message
chat-for-players = Only players can write.
send = Send
