"""The rules of every game. Pure: no I/O, clock or randomness."""

from huetable.games import coloretto, crowd, match, mixer, race
from huetable.games.registry import GAMES, game_named

__all__ = ["GAMES", "coloretto", "crowd", "game_named", "match", "mixer", "race"]
