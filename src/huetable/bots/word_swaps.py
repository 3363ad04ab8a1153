"""Whether a bot swaps two markers in Color Master, and which."""

from collections.abc import Sequence

from huetable.games.events import COLORS, Marker, Move, Swap
from huetable.games.match.master import CARDS_TO_END, swapped, team
from huetable.games.match.view import MasterView
from huetable.games.protocol import best

#: How much likelier a player is to win for each point of lead, at the start and near the end.
_EARLY_EDGE, _LATE_EDGE = 1.6, 3.0
#: How often the next asker leaves the teams as they are.
_KEPT = 0.3


def best_swap(view: MasterView, legal: Sequence[Move]) -> Move:
    """The move that leaves the asker likeliest to win. Keeping comes first, and so wins a tie."""
    markers = tuple(player.marker for player in view.players)

    def worth(move: Move) -> float:
        return round(
            _prospects(view, swapped(markers, move.between) if isinstance(move, Swap) else markers), 9
        )

    return max(legal, key=worth)


def _prospects(view: MasterView, markers: tuple[Marker, ...]) -> float:
    """A point is shared with the team, so the best teammates are those who match and are far behind."""
    members = team(markers, view.asker)
    played = [len(player.front) + (seat in members) for seat, player in enumerate(view.players)]
    scores = [float(score) for score in view.scores]
    if max(played) < CARDS_TO_END:
        following = team(markers, (view.asker + 1) % view.seats)
        scores = _with_points(scores, following, _KEPT * _match_chance(view, following))
    chance = _match_chance(view, members)
    matched = _winning_chance(view.asker, _with_points(scores, members, 1), played)
    return chance * matched + (1 - chance) * _winning_chance(view.asker, scores, played)


def _with_points(scores: list[float], seats: Sequence[int], points: float) -> list[float]:
    return [score + points * (seat in seats) for seat, score in enumerate(scores)]


def _match_chance(view: MasterView, members: Sequence[int]) -> float:
    shared = len(set(COLORS).difference(*(view.players[seat].front for seat in members)))
    chance = 1 - 0.4**shared
    for seat in members:
        chance *= _reliability(view, seat)
    return chance


def _reliability(view: MasterView, seat: int) -> float:
    """How often a player has played the asker's card, starting from three times in four."""
    agreed = [
        row.cards[row.players.index(seat)] == row.cards[row.players.index(row.asker)]
        for row in view.rows
        if row.cards and seat in row.players and seat != row.asker
    ]
    return 1 if seat == view.asker else (sum(agreed) + 3) / (len(agreed) + 4)


def _winning_chance(seat: int, scores: list[float], played: list[int]) -> float:
    seats = range(len(scores))
    progress = max(played) / CARDS_TO_END
    scores = _with_points(scores, best(seats, lambda other: -played[other]), progress**3)
    if progress == 1:
        leaders = best(seats, lambda other: round(scores[other]))
        return (seat in leaders) / len(leaders)
    edge = _EARLY_EDGE + (_LATE_EDGE - _EARLY_EDGE) * progress
    return 1 / sum(float(edge ** (score - scores[seat])) for score in scores)
