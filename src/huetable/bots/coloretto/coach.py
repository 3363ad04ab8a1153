"""The review of a game. Loads Numba.

A position is worth the share of games that a seat wins from it, when everyone plays about like `normal`.
Positions are compared on the same series of decks, so that most of the luck cancels out.
"""

from collections.abc import Callable
from functools import cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from huetable.bots.coloretto.kernel.playout import TO_THE_END
from huetable.bots.coloretto.position import move_of, row_of
from huetable.bots.coloretto.search import Searcher, style_for
from huetable.bots.reviews import Chances, Mistake, Review, ReviewProgress
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.layout import Layout
from huetable.games.protocol import Move
from huetable.games.record import Record

#: Games played out from each position. A game of more decisions gets fewer, so that it takes no longer.
PLAYOUTS, LONG_GAME = 800, 60
#: Playouts that stop with their round are cheap, so there are this many times as many.
SHORT_PLAYOUTS = 3
#: Flawless copies of one player always find the same line, and make an open game look decided.
SLACK = 2.0
#: How many of the decisions that look worst are measured again, and with what multiple of `PLAYOUTS`.
SUSPECTS, CONFIRMING = 8, 2
#: A smaller loss is not worth a player's attention, however sure it is.
SMALLEST_COST = 0.02
#: How likely noise is to put any decision on a review's list, at most.
FALSE_ALARM = 0.001
_Z95 = NormalDist().inv_cdf(0.975)
_Z_SURE = NormalDist().inv_cdf(1 - FALSE_ALARM / SUSPECTS)

#: A line for each game played out, and in it each seat's share of the win.
_Shares = NDArray[np.float64]


class Suspect(NamedTuple):
    """A decision, made after `at` events, at which the search preferred another move."""

    at: int
    state: Layout
    played: Move
    better: Move


def review(record: Record, report: Callable[[ReviewProgress], None], effort: int = PLAYOUTS) -> Review:
    """The same record always gets the same review."""
    states = [state for state in record.positions() if isinstance(state, Layout)]
    decisions = [(at, event) for at, event in enumerate(record.events) if isinstance(event, Move)]
    simulations = max(effort * LONG_GAME // max(len(decisions), LONG_GAME), 2)
    playouts = simulations * (1 if _horizon(states[0]) == TO_THE_END else SHORT_PLAYOUTS)
    rng, total = Random(0), len(decisions) + SUSPECTS
    searcher, decks = Searcher(rng), rng.getrandbits(48)

    @cache
    def shares_until(count: int, horizon: int) -> _Shares:
        return play_out(searcher, states[count], decks, playouts, horizon)

    def shares_at(count: int) -> _Shares:
        return shares_until(count, _horizon(states[count]))

    play, suspects = np.zeros((playouts, record.seats)), []
    for done, (at, played) in enumerate(decisions, 1):
        horizon = _horizon(states[at])
        after = shares_until(at + 1, horizon)
        play += after - shares_at(at)
        better = move_of(searcher.simulate(row_of(states[at].view(None)), simulations), played.seat)
        if better != played:
            gains = play_out(searcher, states[at].apply(better), decks, playouts, horizon) - after
            suspects.append((gains[:, played.seat].mean(), Suspect(at, states[at], played, better)))
        report(ReviewProgress(done, total))

    mistakes = []
    suspects.sort(key=lambda pair: -pair[0])
    for done, (_, suspect) in enumerate(suspects[:SUSPECTS], len(decisions) + 1):
        mistakes.append(confirm(searcher, suspect, rng.getrandbits(48), CONFIRMING * effort))
        report(ReviewProgress(done, total))

    luck = shares_at(len(record.events)) - shares_at(0) - play
    charted = sorted({0, *(at for at, _ in decisions), len(record.events)})
    return Review(
        chances=[Chances(count, _means(shares_at(count))) for count in charted],
        mistakes=sorted(filter(None, mistakes), key=lambda mistake: -mistake.cost),
        luck=_means(luck),
        play=_means(play),
        luck_margin=round(_Z95 * max(_error(luck), _error(play)), 4),
        playouts=playouts,
    )


def confirm(searcher: Searcher, suspect: Suspect, decks: int, games: int) -> Mistake | None:
    """The worst of many noisy estimates looks worse than it is. So the loss is measured again, on fresh
    decks played to the end, and counts only if it stands well clear of the noise."""
    at, state, played, better = suspect
    with_better, with_played = (play_out(searcher, state.apply(m), decks, games) for m in (better, played))
    losses = with_better - with_played
    cost, error = _means(losses)[played.seat], _error(losses[:, played.seat])
    if cost < max(SMALLEST_COST, _Z_SURE * error):
        return None
    moves = cast(ColorettoMove, played), cast(ColorettoMove, better)
    return Mistake(at, played.seat, *moves, cost, round(_Z95 * error, 4))


def play_out(searcher: Searcher, state: Layout, decks: int, games: int, horizon: int = TO_THE_END) -> _Shares:
    row = row_of(state.view(None))
    return searcher.play_out(row, style_for(row)._replace(slack=SLACK, last_round=horizon), decks, games)


def _horizon(state: Layout) -> int:
    """The round after which the search turns to its forecast, which is far less noisy than playing on."""
    return style_for(row_of(state.view(None))).last_round


def _means(shares: _Shares) -> list[float]:
    return [round(float(mean), 4) for mean in shares.mean(axis=0)]


def _error(samples: _Shares) -> float:
    """The standard error of the mean: the largest, if there is one for each seat."""
    return float(np.max(samples.std(axis=0, ddof=1)) / np.sqrt(len(samples)))
