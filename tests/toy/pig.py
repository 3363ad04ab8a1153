"""Pig: roll a die as often as you dare, then hold what you rolled. A 1 loses it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from huetable.games.protocol import Chance, Game, Move, Options, State, View, put
from huetable.tables.plugin import Plugin


class Roll(Move, frozen=True):
    pass


class Hold(Move, frozen=True):
    pass


class Die(Chance, frozen=True):
    pips: int


class PigOptions(Options, frozen=True):
    goal: Annotated[int, Meta(ge=10, le=100)] = 20


class PigView(View, frozen=True, tag="pig"):
    held: tuple[int, ...]
    at_stake: int


class Pig(State, frozen=True, kw_only=True):
    goal: int
    held: tuple[int, ...]
    at_stake: int = 0
    turn: int = 0
    rolling: bool = False

    @classmethod
    def start(cls, seats, options):
        return cls(seats=seats, goal=PigOptions.read(options).goal, held=(0,) * seats)

    @property
    def over(self):
        return max(self.held) >= self.goal

    def odds(self):
        return {Die(pips): 1 for pips in range(1, 7)} if self.rolling else {}

    def legal(self, seat):
        return [Roll(seat), Hold(seat)] if seat == self.turn and not (self.rolling or self.over) else []

    def _after(self, event):
        match event:
            case Roll():
                return replace(self, rolling=True)
            case Die(pips=pips) if pips > 1:
                return replace(self, rolling=False, at_stake=self.at_stake + pips)
            case Hold(seat=seat):
                return replace(self._next_turn(), held=put(self.held, seat, self.held[seat] + self.at_stake))
        return self._next_turn()

    def _next_turn(self):
        return replace(self, rolling=False, at_stake=0, turn=(self.turn + 1) % self.seats)

    def scores(self):
        return list(self.held)

    def winners(self):
        return [seat for seat, held in enumerate(self.held) if held >= self.goal]

    def view(self, seat):
        return PigView(self.held, self.at_stake)


class PigAtATable(Plugin):
    game = Game(
        "pig",
        min_seats=2,
        max_seats=4,
        has_secrets=False,
        setup=Pig.start,
        events=(Roll, Hold, Die),
        options=(PigOptions,),
        view=PigView,
    )

    @classmethod
    def bot(cls, level, think_ms, rng):
        return lambda view, legal: legal[view.at_stake >= 10]
