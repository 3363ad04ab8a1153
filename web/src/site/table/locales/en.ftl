## People

share-device-help = You take turns on this screen. Hidden hands stay hidden while you pass it on.
their-name = Their name
pass-host = Make host
remove = Remove { $name }
leave = Leave the table
leave-help = { $name } loses the seat, and any wins at this table.
leaving-mid-game =
    { $standIn ->
        [skip] { $name } loses the seat, which skips the remaining rounds.
       *[bot] { $name } loses the seat, and a bot plays it to the end of this game.
    }
line-remove-help = { $name } loses the place in line, and can still watch.
new-name = Name
rename = Rename
give-up-help = { $name } stays at the table, and this device forgets the seat. Open the private link elsewhere first: it is the only way back.
leave-everywhere = That goes for every device. To play on from another one:
end-game = End this game
end-game-help = The game stops for everyone, with no result, and the table goes back to the lobby.

## After a game

learned = That is all there is to it! Play on to the end, or invite friends.
rematch = Rematch
full-game = Play a full game
another-game = Another game
host-decides = { $name } can start the next game.
tally =
    { $games ->
        [one] After { $games } game at this table
       *[other] After { $games } games at this table
    }
watch-replay = Step through the game
watch-review = Replay and review
download-record = Download

## Chat

chat-empty = Nobody has said anything yet.
chat-field = Your message
chat-for-players = Only players can write.
send = Send
