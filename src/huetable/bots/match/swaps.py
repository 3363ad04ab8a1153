"""Whether a bot swaps two markers in Color Master, and which."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from huetable.games.match.events import COLORS, Marker, Swap
from huetable.games.match.master import CARDS_TO_END, swapped, team
from huetable.games.match.view import MasterView
from huetable.games.protocol import Move

Team = tuple[int, ...]

#: How much likelier a player is to win for each point of lead, at the start and near the end.
_EARLY_EDGE, _LATE_EDGE = 1.6, 3.0
#: How much of the teams outlasts each later asker's swap.
_KEPT = 0.8


def best_swap(view: MasterView, legal: Sequence[Move]) -> Move:
    """The move that leaves the asker likeliest to win. Keeping comes first, and so wins a tie."""
    markers = tuple(player.marker for player in view.players)
    chances = cache(partial(_match_chance, view))

    def worth(move: Move) -> float:
        then = swapped(markers, move.between) if isinstance(move, Swap) else markers
        return round(_prospects(view, then, chances), 9)

    return max(legal, key=worth)


def _prospects(view: MasterView, markers: tuple[Marker, ...], chances: Callable[[Team], float]) -> float:
    """The asker's chance of winning, over this question and the next round, if the teams stay as they are."""
    members = tuple(team(markers, view.asker))
    played = _with_points([float(len(player.front)) for player in view.players], members, 1)
    scores = [float(score) for score in view.scores]
    weight = 1.0
    for turn in range(1, view.seats + 1):
        if max(played) >= CARDS_TO_END:
            break
        following = tuple(team(markers, (view.asker + turn) % view.seats))
        weight *= _KEPT
        played = _with_points(played, following, weight)
        scores = _with_points(scores, following, weight * chances(following))
    chance = chances(members)
    matched = _winning_chance(view.asker, _with_points(scores, members, 1), played)
    return chance * matched + (1 - chance) * _winning_chance(view.asker, scores, played)


def _with_points(scores: list[float], seats: Sequence[int], points: float) -> list[float]:
    return [score + points * (seat in seats) for seat, score in enumerate(scores)]


def _match_chance(view: MasterView, members: Team) -> float:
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


def _winning_chance(seat: int, scores: list[float], played: list[float]) -> float:
    progress = min(max(played) / CARDS_TO_END, 1)
    fewest = [other for other, cards in enumerate(played) if cards == min(played)]
    scores = _with_points(scores, fewest, progress**3)
    edge = _EARLY_EDGE + (_LATE_EDGE - _EARLY_EDGE) * progress
    return 1 / sum(float(edge ** (score - scores[seat])) for score in scores)
