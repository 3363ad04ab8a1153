"""Tables, at which any game can be played. They know the protocols, and no game."""
