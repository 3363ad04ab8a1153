"""The two Coloretto bots that answer at once, in plain Python."""

from collections.abc import Sequence
from random import Random

from huetable.bots.coloretto.heuristic import NOTES, best_action
from huetable.bots.coloretto.position import move_of, row_of
from huetable.bots.coloretto.weights import weights_for
from huetable.games.coloretto.events import Joker, Take
from huetable.games.coloretto.scoring import BONUS
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move

#: What a column must give before `easy` takes it, and how many cards it lets one grow to.
_TEMPTING = 3
_FULL = 3
_CARELESS = 0.4


def normal(view: ColorettoView, legal: Sequence[Move]) -> Move:
    if len(legal) == 1:
        return legal[0]
    row = row_of(view)
    return move_of(best_action(row, weights_for(row), [0.0] * NOTES), view.turn)


def easy(view: ColorettoView, legal: Sequence[Move], rng: Random) -> Move:
    """A beginner: takes the first column that looks good, and often places carelessly."""
    if view.phase == "placing":
        return rng.choice(legal) if rng.random() < _CARELESS else normal(view, legal)

    def gain(move: Take | Joker) -> int:
        return view.columns[move.column].gains[view.turn] + BONUS * isinstance(move, Joker)

    best = max((move for move in legal if isinstance(move, Take | Joker)), key=gain, default=None)
    stay = next((move for move in legal if not isinstance(move, Take | Joker)), None)
    if best is None or stay is None:
        return best or legal[0]
    crowded = all(len(column.cards) >= _FULL for column in view.columns if column.open)
    if gain(best) >= _TEMPTING:
        return best
    takes = [move for move in legal if isinstance(move, Take)]
    return max(takes, key=gain) if crowded and takes else stay
