"""The engine's answers in the game's own terms. The views of one call must be of one kind of table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from huetable.bots.coloretto.engine.batch import KINDS, Array, Batch, one_hot
from huetable.bots.coloretto.engine.network import CHANCES, LEAD, Network, network_for
from huetable.bots.coloretto.engine.rules import PASS, ROWS, TAKE
from huetable.bots.coloretto.engine.search import DRAW, POINT, GoOn, Outlook, deepen, look, promising
from huetable.games.coloretto.cards import INDEX
from huetable.games.coloretto.events import ColorettoMove, Draw, Joker, Pass, Place, Take
from huetable.games.coloretto.view import ColorettoView


class Rating(NamedTuple):
    move: ColorettoMove
    #: Every seat's winning chances after the move.
    chances: list[float]
    #: Every seat's likely final lead over the mean score, in points.
    leads: list[float]
    #: What the moves are ranked by: the mover's chances, with ties broken by `lead` and then by haste.
    merit: float

    @property
    def chance(self) -> float:
        return self.chances[self.move.seat]

    @property
    def lead(self) -> float:
        return self.leads[self.move.seat]


class Judged(NamedTuple):
    #: Every seat's winning chances.
    chances: list[float]
    #: The legal moves, the best first. There are none while a card is due.
    ratings: list[Rating]


def judge(
    views: Sequence[ColorettoView],
    turns: int = 0,
    margin: float | None = None,
    go_on: GoOn = lambda _: True,
    adjust: Callable[[Network], Network] = lambda network: network,
) -> list[Judged]:
    """Look to the end of this turn, and `turns` further: everywhere, or within `margin` of the best."""
    batch = Batch.of(views)
    network = adjust(network_for(batch.variant))
    outlook = look(network, batch)
    if turns:
        outlook = deepen(network, batch, outlook, _contenders(views, outlook, margin), turns, go_on)
    return [_read(view, Outlook(*(part[..., at] for part in outlook))) for at, view in enumerate(views)]


def _contenders(views: Sequence[ColorettoView], outlook: Outlook, margin: float | None) -> Array:
    """The steps to follow. A margin spares the moves far from the best, but no place for a drawn card."""
    choosing = np.array([view.drawn is None for view in views])
    drawn = one_hot(np.array([INDEX[view.drawn] if view.drawn else -1 for view in views]), ROWS)[:, None]
    if margin is not None:
        least = outlook.choices.max(axis=0) - margin
        choosing = promising(outlook, least) & choosing & ((outlook.choices >= least).sum(axis=0) > 1)
    contenders: Array = np.isfinite(outlook.merits) & (choosing | drawn)
    return contenders


def _read(view: ColorettoView, outlook: Outlook) -> Judged:
    seat = view.turn

    def rating(move: ColorettoMove, judgment: Array, merit: float) -> Rating:
        return Rating(move, judgment[CHANCES].tolist(), judgment[LEAD].tolist(), float(merit))

    if view.phase not in ("turn", "placing"):
        return Judged(outlook.draw[CHANCES].tolist(), [])
    ratings = [
        rating(_move(seat, row, column), outlook.after[:, :, row, column], outlook.merits[row, column])
        for row, column in np.argwhere(np.isfinite(outlook.merits)).tolist()
        if (row == INDEX[view.drawn] if view.drawn else row >= KINDS)
    ]
    if not view.drawn and np.isfinite(outlook.choices[DRAW]):
        ratings.append(rating(Draw(seat), outlook.draw, outlook.choices[DRAW]))
    ratings = sorted(_without_dawdling(ratings), key=lambda rated: -rated.merit)
    return Judged(ratings[0].chances, ratings)


def _without_dawdling(ratings: list[Rating]) -> list[Rating]:
    """Only better chances are a reason to stay in the round. More points are not."""
    enough = max((rated.lead for rated in ratings if isinstance(rated.move, Take | Joker)), default=np.inf)
    return [rated._replace(merit=rated.merit - POINT * max(rated.lead - enough, 0)) for rated in ratings]


def _move(seat: int, row: int, column: int) -> ColorettoMove:
    if row < KINDS:
        return Place(seat, column)
    return Pass(seat) if row == PASS else (Take if row == TAKE else Joker)(seat, column)
