"""The review of a game. A position is worth the share of games that a seat wins from it when all play like
`normal`. Two positions are compared on the same decks, so that most of the luck cancels out. Loads Numba.
"""

from collections.abc import Callable
from itertools import count
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from huetable.bots.coloretto.heuristic import NOTES
from huetable.bots.coloretto.kernel.playout import play_games
from huetable.bots.coloretto.position import row_of
from huetable.bots.coloretto.weights import weights_for
from huetable.bots.reviews import Chances, Mistake, Review, ReviewProgress
from huetable.games.coloretto.layout import Layout
from huetable.games.events import Move
from huetable.games.record import Record

#: Games played out from each position of the chart. A long game gets fewer, so that it takes no longer.
PLAYOUTS, LONG_GAME = 1000, 80
#: Each alternative gets a part of that, and the few suspects among them a multiple.
_SCREENING, _CONFIRMING = 0.15, 2
SUSPECTS = 10
#: A smaller loss is not worth a player's attention, however sure it is.
SMALLEST_COST = 0.02
#: How likely a review is to call any sound decision a mistake, at most.
FALSE_ALARM = 0.001
_Z95 = NormalDist().inv_cdf(0.975)
_Z_SURE = NormalDist().inv_cdf(1 - FALSE_ALARM / SUSPECTS)

#: A line for each game played out, and in it each seat's share of the win.
_Shares = NDArray[np.float64]


class _Decision(NamedTuple):
    at: int
    state: Layout
    played: Move


class _Suspect(NamedTuple):
    cost: float
    decision: _Decision
    better: Move


def review(
    record: Record, report: Callable[[ReviewProgress], None], playouts: int = PLAYOUTS, seed: int = 0
) -> Review:
    """The same record always gets the same review."""
    states = [state for state in record.positions() if isinstance(state, Layout)]
    decisions = [
        _Decision(at, states[at], event) for at, event in enumerate(record.events) if isinstance(event, Move)
    ]
    playouts = playouts * LONG_GAME // max(len(decisions), LONG_GAME)
    decks = count(seed << 48, 1 << 24)
    total = len(decisions) + SUSPECTS

    first = _play_out(states[0], next(decks), playouts)
    chances = {0: first.mean(axis=0)}
    play, variance = np.zeros(record.seats), first.var(axis=0) / playouts
    suspects = []
    for done, decision in enumerate(decisions, 1):
        deck = next(decks)
        before = _play_out(decision.state, deck, playouts)
        change = _play_out(states[decision.at + 1], deck, playouts) - before
        chances.setdefault(decision.at, before.mean(axis=0))
        play += change.mean(axis=0)
        variance += change.var(axis=0) / playouts
        suspects += _screen(decision, next(decks), max(int(_SCREENING * playouts), 2))
        report(ReviewProgress(done, total))
    last = _play_out(states[-1], next(decks), playouts) if record.events else first
    chances[len(record.events)] = last.mean(axis=0)
    variance += last.var(axis=0) / playouts

    mistakes = []
    suspects.sort(key=lambda suspect: -suspect.cost)
    for done, suspect in enumerate(suspects[:SUSPECTS], len(decisions) + 1):
        mistakes += _confirm(suspect, next(decks), _CONFIRMING * max(playouts, PLAYOUTS))
        report(ReviewProgress(done, total))
    return Review(
        chances=[Chances(at, _rounded(seats)) for at, seats in chances.items()],
        mistakes=sorted(mistakes, key=lambda mistake: -mistake.cost),
        luck=_rounded(last.mean(axis=0) - chances[0] - play),
        play=_rounded(play),
        luck_margin=round(_Z95 * float(np.sqrt(variance.max())), 4),
        playouts=playouts,
    )


def _play_out(state: Layout, deck: int, games: int) -> _Shares:
    start, shares = np.array(row_of(state.view(None)), np.int64), np.zeros((games, state.seats))
    play_games(start, start.copy(), weights_for(start), np.zeros(NOTES), deck, shares)
    return shares


def _wins_after(decision: _Decision, move: Move, deck: int, games: int) -> NDArray[np.float64]:
    return _play_out(decision.state.apply(move), deck, games)[:, move.seat]


def _screen(decision: _Decision, deck: int, games: int) -> list[_Suspect]:
    """A quick look for a better move. The best of several noisy estimates flatters, so it proves nothing."""
    legal = decision.state.legal(decision.played.seat)
    if len(legal) == 1:
        return []
    wins = {move: float(_wins_after(decision, move, deck, games).mean()) for move in legal}
    better = max(legal, key=wins.__getitem__)
    cost = wins[better] - wins[decision.played]
    return [_Suspect(cost, decision, better)] if cost > 0 else []


def _confirm(suspect: _Suspect, deck: int, games: int) -> list[Mistake]:
    """Measure the loss again on fresh decks, and keep it only if it stands well clear of the noise."""
    _, decision, better = suspect
    played = decision.played
    losses = _wins_after(decision, better, deck, games) - _wins_after(decision, played, deck, games)
    cost, error = float(losses.mean()), float(losses.std(ddof=1) / np.sqrt(games))
    if cost < max(SMALLEST_COST, _Z_SURE * error):
        return []
    return [Mistake(decision.at, played.seat, played, better, round(cost, 4), round(_Z95 * error, 4))]


def _rounded(values: NDArray[np.float64]) -> list[float]:
    return [round(float(value), 4) for value in values]
