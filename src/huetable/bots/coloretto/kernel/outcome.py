"""What a position at the end of a playout is worth to each seat."""

import math

from huetable.bots.coloretto.kernel.compiler import inner
from huetable.bots.coloretto.kernel.forecast import expected_score, uncertainty
from huetable.bots.coloretto.kernel.scoring import score, scores_to_shares
from huetable.bots.coloretto.position import MAX_SEATS, OVER, PHASE, SEATS, Row

#: The part of the reward that goes by the margin, so that play stays sensible once the game is decided.
_MARGIN_SHARE = 0.3
_MARGIN_POINTS = 6.0
#: Each seat's reward, and then its final score.
REWARDS_LENGTH = 2 * MAX_SEATS


@inner
def estimate(row: Row, forecast: Row, features: Row, rewards: Row) -> None:
    """Write each seat's reward, from 0 to 1."""
    doubt = winning_chances(row, forecast, features, rewards)
    _blend_in_leads(row, rewards, _MARGIN_SHARE, math.hypot(_MARGIN_POINTS, doubt))


@inner
def winning_chances(row: Row, forecast: Row, features: Row, rewards: Row) -> float:
    """The game is over, or a `classic` one is between rounds. Returns how many points are in doubt."""
    doubt = 0.0
    if row[PHASE] == OVER:
        for seat in range(row[SEATS]):
            rewards[seat] = rewards[MAX_SEATS + seat] = score(row, seat)
        scores_to_shares(row, rewards)
    else:
        doubt = uncertainty(row, forecast)
        for seat in range(row[SEATS]):
            rewards[MAX_SEATS + seat] = expected_score(row, seat, forecast, features)
        _blend_in_leads(row, rewards, 1.0, doubt)
    return doubt


@inner
def _blend_in_leads(row: Row, rewards: Row, share: float, points: float) -> None:
    """A lead of `points` makes a seat e times as likely to win."""
    total = 0.0
    for seat in range(row[SEATS]):
        total += math.exp(rewards[MAX_SEATS + seat] / points)
    for seat in range(row[SEATS]):
        rewards[seat] += share * (math.exp(rewards[MAX_SEATS + seat] / points) / total - rewards[seat])
