"""Coloretto, in its two rule sets: `columns` and `classic`."""

from huetable.games.coloretto.classic import Classic
from huetable.games.coloretto.columns import Columns
from huetable.games.coloretto.events import EVENTS, Draw, Joker, Place
from huetable.games.coloretto.options import ClassicOptions, ColumnsOptions
from huetable.games.coloretto.view import ColorettoView
from huetable.games.errors import MalformedError
from huetable.games.protocol import Game, RawOptions, State
from huetable.games.registry import register


def _setup(seats: int, options: RawOptions) -> State:
    match options.get("rules", "columns"):
        case "columns":
            return Columns.start(seats, ColumnsOptions.read(options))
        case "classic":
            return Classic.start(seats, ClassicOptions.read(options))
    raise MalformedError("bad_option", "Bad option: `rules` is either 'columns' or 'classic'.")


COLORETTO = register(
    Game(
        "coloretto",
        min_seats=2,
        max_seats=5,
        has_secrets=False,
        setup=_setup,
        events=EVENTS,
        options=(ColumnsOptions, ClassicOptions),
        view=ColorettoView,
        half_moves=(Draw, Place, Joker),
    )
)
