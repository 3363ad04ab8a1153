device-holds = This device has { $things }.
device-empty = This device has no seats or games yet.
held-tables = { $count ->
    [one] a seat at { $count } table
   *[other] seats at { $count } tables
}
held-games = { $count ->
    [one] { $count } finished game
   *[other] { $count } finished games
}
held-cards = { $count ->
    [one] { $count } card of your own
   *[other] { $count } cards of your own
}
held-rating = { $count ->
    [one] a rating from { $count } game
   *[other] a rating from { $count } games
}
held-puzzles = { $count ->
    [one] { $count } solved puzzle
   *[other] { $count } solved puzzles
}
part-tables = seats
part-games = finished games
part-cards = cards
part-rating = rating
part-puzzles = puzzles
save-about = One file holds it all. Opening it on another device only adds to what is there. Keep it to yourself: whoever has it can play as you.
save-download = Save to a file
save-open = Open a save file
save-failed = This device’s games could not be read. Reload the page, and try again.
save-added = Added { $things }.
save-merged = That file is merged with what this device had.
save-no-room = This browser could not store all of it: its storage is full or blocked. Nothing here was lost. Keep the file.
save-refused = { $why } Nothing was changed.
save-error-empty = This file is empty.
save-error-large = This file is over { $most } MB, too large for a save file.
save-error-unreadable = This file could not be read. Choose it again.
save-error-encoding = This file was saved again in another encoding. Use the original, or save it as UTF-8.
save-error-broken = This save file is cut short, or was damaged by editing.
save-error-record = This is a game’s record. “Open a saved game”, on the home page, replays it.
save-error-foreign = This is not a Huetable save file.
save-error-newer = This file comes from a newer Huetable. Ask whoever runs this site to upgrade it.
save-error-damaged = The “{ $part }” part of this file is damaged.
device-lasting = This browser has agreed not to clear it to make room.
device-at-risk = A browser may clear all this by itself. Safari does, after seven days without a visit, unless the site is on your Home Screen.
device-keep = Ask the browser to keep it
device-refused = The browser made no promise. It is likelier to once you install the site, from its menu. Until then, keep a save file.
held-mixer = Color Mixer progress
part-mixer = Color Mixer
held-classic = a classic mixer game under way
held-lessons = { $count ->
    [one] { $count } lesson of your own
    *[other] { $count } lessons of your own
}
held-classes = { $count ->
    [one] { $count } class
    *[other] { $count } classes
}
part-lessons = lessons
part-classes = class book
held-coach = { $count ->
    [one] the coach’s notes on { $count } game
   *[other] the coach’s notes on { $count } games
}
part-coach = coach’s notes
