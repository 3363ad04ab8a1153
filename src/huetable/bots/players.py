"""The built-in bots, by name, for any table game."""

from collections.abc import Callable, Sequence
from random import Random

from huetable.bots.coloretto.quick import easy, normal
from huetable.games.coloretto.view import ColorettoView
from huetable.games.events import Move
from huetable.games.match.view import MasterView, MatchView
from huetable.games.protocol import View

#: A bot sees one seat's view and that seat's legal moves, and returns one of them.
Bot = Callable[[View, Sequence[Move]], Move]

LEVELS = ("random", "easy", "normal", "hard")


def quick_move(level: str, view: View, legal: Sequence[Move], rng: Random) -> Move:
    """A move with no search: here `hard` plays like `normal`."""
    if isinstance(view, ColorettoView):
        if level == "random":
            return rng.choice(legal)
        return easy(view, legal, rng) if level == "easy" else normal(view, legal)
    from huetable.bots import word_player  # Its lexicon is slow to load.

    assert isinstance(view, MatchView | MasterView)
    return word_player.choose(view, legal)
