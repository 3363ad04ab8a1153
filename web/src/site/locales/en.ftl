## Every page

home = Home
close = Close
cancel = Cancel
loading = Loading…
load-failed = Part of the page could not be loaded.
reload = Reload
mute = Mute sounds
unmute = Turn sounds on
your-turn = Your turn
replays = Replay

## Home

tagline = Color games, one link away.
pitch = Play with friends on any phone, or against bots. No account, and nothing to install.
welcome-back = Welcome back.
welcome-back-name = Welcome back, { $name }.
start-a-game = Start a game
your-games = Your games
save-and-restore = Save or restore everything
play = Play
learn = Learn it
have-code = Have a table code?
join = Join
table = Table
open-record = Open a saved game
credits = Unofficial versions, with our own art and text.
your-name = Your name
nameless = Player
way-friends = Play with friends
way-friends-about = Get a link to share, or pass this device around
way-bots = Play with bots
way-bots-about = Starts at once
way-guide = Learn to play
way-guide-about = A first game, with a tip at each step
keep = Keep on this device
tagline-alone = Color games for your own device
server-away = No connection to the server. These games work without it.
way-device = Set up a table here
way-device-about = Choose people, bots and options. Needs no connection
change-setup = Change players or options
bot-level = The bots’ strength
level-beginner = Beginner
level-easy = Easy
level-normal = Normal
level-skilled = Skilled
level-hard = Hard

## Invitations

invite = Invite people
table-code = Table code
invite-help = Read it out, share the link, or let them scan.
invite-link = The invitation link
invite-qr = QR code of the invitation link
copy = Copy
copied = Copied
share = Share the link
copy-failed = The link could not be copied. Select it, and copy it yourself.
big-screen = Show on a big screen
big-screen-offer = Is this the screen that everyone looks at?
full-screen = Full screen
scan-to-join = Scan to join
scan-to-play-along = Scan to play along
private-link = Move to another device
private-link-help = Open this link on your other device. Keep it to yourself: whoever has it can play as you.
private-qr = QR code of your private link
no-page = There is no page at this address. The link may have been cut short.
no-code = Enter one table's code, or paste its link.
no-table-help = Check the code { $code } with whoever invited you. Tables that lie unused for long are deleted.
no-room-to-watch = There is no room for another watcher, but you may still join as a player.
to-games = Choose a game

## The lobby

invited = You are invited to { $game }
full-join = Every seat is taken. Join, and people will take turns.
players-of = Players: { $count } of { $most }
playing-next = Playing next
sitting-out = Sitting out, in the order of their turn
resting = By choice
roomier = There are { $count } of you. In { $game }, everyone plays at once.
roomier-choose = Choose { $game }
add-bot = Add a bot
remove-bot = Remove { $name }
share-device = Add a player on this device
name-taken = Someone here is already called { $name }. Add an initial, or use a nickname.
name-taken-offline = { $name } is at this table already. If that is you, press “That’s me”.
which-game = Game
start = Start the game
start-with-bots =
    { $count ->
        [one] Start with a bot
       *[other] Start with { $count } bots
    }
host-starts = Waiting for { $name } to start the game
house = Table settings
house-chat = Chat and reactions
house-play_along = Watchers play along
house-hints = Hints from the coach
house-timer = Turn timer
house-timer-help =
    { $standIn ->
        [skip] Whoever runs out of time skips the round.
       *[bot] When it runs out, a bot makes the move.
    }
no-timer = Off
seconds = { $count } seconds
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }

## Options

options-presets = Way to play
options-all = All options
options-yes = Yes
options-no = No
preset-house = House rules
options-value = { $option }: { $value }

## People

you = You
on-this-device = On this device
online = Online
offline = Offline
host = Host
bot = Bot
covered =
    { $standIn ->
        [skip] Skipping their rounds
       *[bot] A bot is filling in
    }
watchers = { $count } watching
about-player = Options for { $name }
cover =
    { $standIn ->
        [skip] Skip their rounds
       *[bot] Let a bot fill in
    }
watching = You are watching.
watching-join = The game is on, and you can still join in.
thats-me = Here before? That’s me
claim-allowed = You have your place back.
claim-refused = You were not given that place. Ask again, or join under another name.
out-resting = You are sitting out.
out-next = You play in the next game.
out-playing = You sit this game out, and are number { $place } in line.
out-in-line = You sit the next game out, and are number { $place } in line after it.
out-named = { $name }: { $text }
count-me-in = Count me in
host-away = The host is away.
become-host = Become the host
missed = { $name } is offline, and it is their turn.

## Slow games

house-slow = Slow game
house-slow-help = Everyone moves when they have time, over days.
days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
pace-quick = Turn timer: { $time }
pace-slow =
    { $days ->
        [0] Slow game: no time limit
        [one] Slow game: a day a turn
       *[other] Slow game: { $days } days a turn
    }
slow-waiting = Waiting for { $names }
slow-many = { $count } players
remind = Remind them
remind-turn = Our game of { $game } is waiting for { $names } to move:
remind-start = Our game of { $game } is waiting for { $names } to start it:
remind-copied = A reminder with the link is copied. Paste it into a message.
recap = Since your last move
recap-done = To the table
notify = Notify me of my turn
notify-help = While the table is open in a background tab.
notify-on = You will be notified of your turn, as long as this tab stays open.
notify-blocked = The browser blocks notifications from this site. Allow them in its settings.

## Coming and going

moved = { $name }’s seat is open on another device.
give-up = Take it off this device
keep-seat = Keep it here too
timed-out =
    { $standIn ->
        [skip] Your time ran out, so the game went on without you.
       *[bot] Your time ran out, so a bot moved for you.
    }
timed-out-named =
    { $standIn ->
        [skip] { $name } ran out of time, so the game went on.
       *[bot] { $name } ran out of time, so a bot made the move.
    }
news-you-host = You are the host now.
news-you-host-again = You are the host again.
news-host = { $name } is the host now.
news-chat-on = The host has turned chat on.
news-hints-on = The host has turned hints on.
news-pace = The host has changed the pace. { $pace }.
news-stopped = { $name } ended the game, with no result.
news-removed = The host has removed { $name } from the table.
news-left = { $name } has left the table.
news-late = { $name } has joined the table.
news-seat_moved = { $name } is back, on another device.
news-renamed = { $was } is now called { $name }.
news-seated = You have a seat now.
news-uncovered =
    { $standIn ->
        [skip] Your rounds were skipped while you were away. You are back in.
       *[bot] A bot filled in while you were away. The seat is yours again.
    }

## Bots' names

bot-name-pixel = Pixel
bot-name-prism = Prism
bot-name-easel = Easel
bot-name-mosaic = Mosaic
bot-name-doodle = Doodle
bot-name-stencil = Stencil
bot-name-swatch = Swatch

## During a game

menu = Table menu
rules = Rules
rules-of = Rules of { $game }
reconnecting = Reconnecting… Your game is safe.
time-left = Time left:
time-short = Your time is nearly up.
hand-over = Pass the device to { $name }
hand-over-help = Everyone else: no peeking.
take-over = I am { $name }: show my hand

## After a game


## Chat

chat = Chat
chat-unread = Chat, { $count } unread
reaction-clap = Applause
reaction-laugh = Laughter
reaction-wow = Wow
reaction-think = Hmm
reaction-oops = Oops
reaction-heart = Love it

## What the server refuses, by its code

error-offline = The server cannot be reached. Check your connection.
error-bad_chat = A message has 1 to { $chat } characters, on one line.
error-bad_name = Type a name of 1 to { $name } characters.
error-bad_option = Those options cannot be used together.
error-bad_origin = The server does not accept this address. Whoever runs it should check its public URL.
error-bad_token = You no longer have a seat at this table.
error-chat_off = The host has turned chat off.
error-chat_silent = The table is silent until the last card is played.
error-game_in_progress = A game is under way. Wait until it ends.
error-game_over = The game is over.
error-play_along_off = The host has turned playing along off.
error-crowd_full = A hundred people are playing along already.
error-poll_closed = Too late: those cards are face up.
error-hints_off = This table plays without hints.
error-host_present = The host is back, and keeps the role.
error-illegal_move = That move is not allowed now.
error-malformed = The server did not understand that. Reload the page and try again.
error-newer_format = That was saved by a newer version of Huetable.
error-no_game = No game has started.
error-no_player = That player is no longer at the table.
error-unclaimable = A host who does not play needs the link from “Move to another device” to come back.
error-no_record = No game has been finished at this table yet.
error-no_table = There is no table with that code.
error-not_found = There is no such page.
error-not_host = Only the host can do that.
error-not_overdue = This table is slow, and that player still has time.
error-not_seated = Only a player at this table can do that.
error-not_your_turn = It is not your turn.
error-player_present = That player is back online.
error-rate_limited = That was too much at once. Wait a moment, then try again.
error-server_full = The server is full just now. Try again in a while.
error-stale_seq = That move has already been made, perhaps in another tab or by the timer.
error-seat_moved = Your place at this table has moved to another device.
error-stale_move = That move came too late: its round is over.
error-store_unavailable = The server cannot save just now. Nothing is lost: try again shortly.
error-table_damaged = This table’s saved data is damaged, so it cannot be opened.
error-table_worn_out = This table has no room for more. Open a new one.
error-table_full = This table is full.
error-too_few_players = This game needs more players. Invite someone, or add a bot.
error-too_large = That is too large to send.
error-too_many_players = Too many players are at the table for that game.
error-unknown_game = This server does not have that game.
