all-games = See all ({ $count })
outcome-yours = { $count ->
    [one] You won
   *[other] You shared the win
}
outcome-theirs = { $names } won
outcome-nobody = No win this time
past-replay = Replay
past-review = Review
past-kind = Which game
past-every-kind = Every game
past-search = Player or table code
past-tally = { $count ->
    [one] { $count } game, { $won } won
   *[other] { $count } games, { $won } won
}
past-none = Every game that you finish is kept here, on this device.
past-more = Show more
