"""Many games of Coloretto in step, so that the engine judges a position of each at once."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from huetable.bots.coloretto.levels import choose
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.position import Position
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Event, Move
from huetable.games.record import Record

#: Gives a move for each position.
Player = Callable[[Sequence[Position]], Sequence[Move]]
THINK_MS = 20


class Played(NamedTuple):
    #: Where the first player sat.
    seat: int
    record: Record
    end: Position

    def positions(self) -> list[Position]:
        return [state for state in self.record.positions() if isinstance(state, Position)]

    @property
    def share(self) -> float:
        winners = self.end.winners()
        return (self.seat in winners) / len(winners)


def play(players: Sequence[Player], options: Mapping[str, object], games: int, rng: Random) -> list[Played]:
    """The seats rotate from game to game."""
    start = COLORETTO.start(len(players), dict(options))
    assert isinstance(start, Position)
    states, events = [start] * games, [list[Event]() for _ in range(games)]

    def happen(game: int, event: Event) -> None:
        events[game].append(event)
        states[game] = states[game].apply(event)

    while not all(state.over for state in states):
        due: dict[Player, list[int]] = {player: [] for player in players}
        for game, state in enumerate(states):
            if odds := state.odds():
                happen(game, rng.choices(list(odds), list(odds.values()))[0])
            elif len(legal := state.legal(state.turn)) == 1:
                happen(game, legal[0])
            elif legal:
                due[players[(state.turn - game) % len(players)]].append(game)
        for player, theirs in due.items():
            for game, move in zip(theirs, player([states[game] for game in theirs]), strict=True):
                happen(game, move)
    records = [
        Record(format=1, game="coloretto", seats=len(players), options=dict(options), events=e)
        for e in events
    ]
    return [Played(game % len(players), records[game], states[game]) for game in range(games)]


def level(name: str, rng: Random) -> Player:
    return lambda states: choose([(name, state.view(None)) for state in states], rng, THINK_MS)


def one_by_one(bot: Callable[[ColorettoView, Sequence[Move]], Move]) -> Player:
    return lambda states: [bot(state.view(None), state.legal(state.turn)) for state in states]
