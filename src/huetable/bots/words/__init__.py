"""How the word bot finds a clue and weighs a swap. `word_player` puts them together."""
