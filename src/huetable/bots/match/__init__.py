"""The word bot: `player` puts together how it finds a clue and how it weighs a swap."""
