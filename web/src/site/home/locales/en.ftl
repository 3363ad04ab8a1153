your-tables = Your tables
all-tables = Show all { $count }
fewer-tables = Show fewer
tables-stale = The server is not answering. This is how they last stood.
standing-turn-of = { $name }’s turn
standing-waiting = Waiting for { $names }
standing-waiting-many = Waiting for { $count } players
standing-lobby = Waiting to start
standing-covered = A bot is playing for you
standing-over = Finished: { $outcome }
left-days = { $count } days left
left-hours = { $count } hours left
left-minutes = { $count } min left
today = Today
streak-of = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
today-done = Done for today
today-keep-streak = Play to keep your streak
today-start-streak = A new one every day
offline-title = No connection
offline-about = The server cannot be reached. Your seats and games are safe on this device.
offline-play = Play { $game } offline
