"""What a bot is, in any game."""

from collections.abc import Callable, Sequence

from huetable.games.protocol import Move, View

#: A bot sees one seat's view and that seat's legal moves, and returns one of them.
Bot = Callable[[View, Sequence[Move]], Move]

LEVELS = ("random", "beginner", "easy", "normal", "skilled", "hard")
