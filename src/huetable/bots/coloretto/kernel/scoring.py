"""Scores and winners of a row."""

from huetable.bots.coloretto.kernel.compiler import inner
from huetable.bots.coloretto.position import (
    BANKED,
    CLASSIC,
    COLLECTED,
    COLORS,
    FINAL,
    GRAY,
    OVER,
    PHASE,
    SCORING,
    SEATS,
    Row,
    seat_at,
)
from huetable.bots.coloretto.worth import color_points, side_points
from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2
from huetable.games.coloretto.scoring import BONUS

#: More than anyone can collect in a game, so that a point outweighs the tie-break.
_ALL_CARDS = 1000


@inner
def score(row: Row, seat: int) -> int:
    """What the seat would have if the round in progress ended now."""
    at = seat_at(seat)
    points: int = row[at + BANKED]
    if row[PHASE] == OVER and row[SCORING] != FINAL:
        return points
    bonuses: int = row[at + PLUS2] + (0 if row[CLASSIC] else row[at + JOKER])
    points += BONUS * bonuses
    if row[CLASSIC]:
        return points + _with_jokers(row, at)
    for color in range(row[COLORS]):
        points += color_points(row[at + color])
    return points


@inner
def _with_jokers(row: Row, at: int) -> int:
    """Tries every use of up to three jokers. One that the seat lacks has a single, empty use."""
    jokers, colors = row[at + JOKER] + row[at + GOLDEN], row[COLORS]
    best = -_ALL_CARDS
    for first in range(colors if jokers > 0 else 1):
        for second in range(first + 1 if jokers > 1 else 1):
            for third in range(second + 1 if jokers > 2 else 1):
                total = top = middle = low = 0
                for color in range(colors):
                    count = row[at + color] + (color == first and jokers > 0)
                    count += (color == second and jokers > 1) + (color == third and jokers > 2)
                    points = side_points(row[GRAY], count)
                    total += points
                    low = max(low, min(middle, points))
                    middle = max(middle, min(top, points))
                    top = max(top, points)
                best = max(best, 2 * (top + middle + low) - total)
    return best


@inner
def share_the_win(row: Row, shares: Row) -> None:
    for seat in range(row[SEATS]):
        shares[seat] = score(row, seat)
    scores_to_shares(row, shares)


@inner
def scores_to_shares(row: Row, shares: Row) -> None:
    """Replace each seat's score with its share of the win: most points, and then fewest cards collected."""
    best, winners = -1e9, 0
    for seat in range(row[SEATS]):
        shares[seat] = shares[seat] * _ALL_CARDS - row[seat_at(seat) + COLLECTED]
        best = max(best, shares[seat])
    for seat in range(row[SEATS]):
        winners += shares[seat] == best
    for seat in range(row[SEATS]):
        shares[seat] = (shares[seat] == best) / winners
