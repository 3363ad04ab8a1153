"""Bots against each other, and how sure the result is."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from statistics import NormalDist

from huetable.games.protocol import Bot, Event, State

_Z95 = NormalDist().inv_cdf(0.975)


def play(state: State, bots: Sequence[Bot], rng: Random) -> Iterator[tuple[Event, State]]:
    """Each event of a game and the position after it, with a bot in each seat."""
    while not state.over:
        event: Event
        if odds := state.odds():
            event = state.filled_in(rng.choices(list(odds), list(odds.values()))[0], rng.randrange)
        else:
            seat = state.awaited()[0]
            event = bots[seat](state.view(seat), state.legal(seat))
        state = state.apply(event)
        yield event, state


def contest(start: State, bots: Sequence[Bot], games: int, rng: Random, split: bool) -> Iterator[list[float]]:
    """Every bot's share of each game's win. Seats rotate. Winners `split` the win, or each get all of it."""
    for game in range(games):
        seating = [(seat - game) % len(bots) for seat in range(len(bots))]
        *_, (_, end) = play(start, [bots[bot] for bot in seating], rng)
        winners = [seating[seat] for seat in end.winners()]
        share = 1 / len(winners) if split and winners else 1.0
        yield [share if bot in winners else 0.0 for bot in range(len(bots))]


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval. Shared wins vary less than whole ones, so for them it errs on the wide side.

    >>> [round(end, 3) for end in interval(0.7, 400)]
    [0.653, 0.743]
    """
    pull = _Z95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(min(middle - reach, share), 0.0), min(max(middle + reach, share), 1.0)
