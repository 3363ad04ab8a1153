"""The numbers in the heuristic. `python -m bench.tune` finds them by self-play."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from huetable.bots.coloretto.position import CLASSIC, GRAY, LIMIT, NO_LIMIT, SEATS, Row, column_at


class Weights(NamedTuple):
    """In points, or as shares of them."""

    # What a collection is worth beyond its score, while more rounds are to come.
    single: float = 0.0
    pair: float = 0.0
    growth: float = 0.3
    burden: float = 0.0
    wild: float = 4.0
    #: What playing a joker now gives up, if a later round could use it.
    joker_kept: float = 1.0
    #: How much of a column's upside a player can hope for: with rivals in the round, alone but watched
    #: by a joker, alone with one column, and alone with a column to spare.
    hope_shared: float = 0.3
    hope_watched: float = 0.4
    hope_cornered: float = 0.1
    hope_alone: float = 0.9
    #: The same for the last player in, when they weigh one more card.
    hope_last: float = 0.0
    #: How much the rivals' gains count against one's own, all together.
    spite: float = 1.0
    #: How often one gets first pick of the columns after a draw.
    first_pick: float = 0.4
    #: How much the columns that nobody would pick yet still count.
    spread: float = 0.1
    # Added to a move's value.
    draw: float = 0.3
    draw_alone: float = 0.0
    wait: float = 0.5
    joker: float = -1.0
    # Added to a draw's value while rivals are in the round: for a full deck, for each such rival after the
    # first, for each rival's joker, and for each point by which the mover trails the leader.
    patience: float = 0.0
    crowd: float = 0.0
    guard: float = 0.0
    behind: float = 0.0
    #: The same for the last player in.
    behind_alone: float = 0.0


def family_of(row: Row) -> str:
    """Tables that play alike share their weights."""
    if row[CLASSIC]:
        kind = "gray" if row[GRAY] else "brown"
    else:
        kind = "unlimited" if row[column_at(0) + LIMIT] == NO_LIMIT else "limited"
    return f"{kind} {'duel' if row[SEATS] == 2 else 'group'}"


@cache
def _tuned() -> dict[str, Weights]:
    text = files(__package__).joinpath("weights.json").read_text(encoding="utf-8")
    return {family: Weights(**numbers) for family, numbers in json.loads(text).items()}


def weights_for(row: Row) -> Weights:
    return _tuned()[family_of(row)]
