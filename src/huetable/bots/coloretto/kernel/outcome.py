"""What a position at the end of a playout is worth to each seat."""

import math

from huetable.bots.coloretto.kernel.compiler import inner
from huetable.bots.coloretto.kernel.scoring import score, share_the_win
from huetable.bots.coloretto.position import (
    BANKED,
    JOKERS,
    MAX_SEATS,
    OVER,
    PHASE,
    SEATS,
    Row,
    seat_at,
)
from huetable.bots.coloretto.weights import Weights
from huetable.bots.coloretto.worth import worth

#: The part of a finished game's reward that goes by the margin, to keep a decided game sensible.
_MARGIN_SHARE = 0.3
_MARGIN_POINTS = 6.0
REWARDS_LENGTH = 2 * MAX_SEATS


@inner
def estimate(row: Row, weights: Weights, rewards: Row) -> None:
    """Write each seat's reward, from 0 to 1. The second half of `rewards` is scratch space."""
    if row[PHASE] != OVER:
        for seat in range(row[SEATS]):
            at = seat_at(seat)
            rewards[MAX_SEATS + seat] = row[at + BANKED] + worth(row, weights, at, 0) + 2.0 * row[at + JOKERS]
        _blend_in_leads(row, rewards, 1.0, 7.0)
        return
    share_the_win(row, rewards)
    for seat in range(row[SEATS]):
        rewards[MAX_SEATS + seat] = score(row, seat)
    _blend_in_leads(row, rewards, _MARGIN_SHARE, _MARGIN_POINTS)


@inner
def _blend_in_leads(row: Row, rewards: Row, share: float, points: float) -> None:
    """A lead of `points` makes a seat e times as likely to win."""
    total, first = 0.0, rewards[MAX_SEATS]
    for seat in range(row[SEATS]):
        rewards[MAX_SEATS + seat] = math.exp((rewards[MAX_SEATS + seat] - first) / points)
        total += rewards[MAX_SEATS + seat]
    for seat in range(row[SEATS]):
        rewards[seat] += share * (rewards[MAX_SEATS + seat] / total - rewards[seat])
