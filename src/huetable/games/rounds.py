"""What the games for a room share: a leader, latecomers, one open round at a time, and the ending."""

from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from msgspec import field
from msgspec.structs import replace

from huetable.games.protocol import Event, Move, State, View, best

Answer = TypeVar("Answer")

MAX_SEATS = 60


class Skip(Move, frozen=True):
    pass


class Close(Move, frozen=True):
    pass


class Next(Move, frozen=True):
    pass


class Finish(Move, frozen=True):
    pass


class Lead(Event, frozen=True):
    """The host's role has passed to this seat. The table says so: it is neither a move nor chance."""

    seat: int


class Join(Event, frozen=True):
    """A latecomer has taken the next free seat. The table says this too."""

    seat: int


EVENTS = (Skip, Close, Next, Finish, Lead, Join)


class Led(State, frozen=True, kw_only=True):
    """A game for points, which people may join until its leader ends it."""

    leader: int = 0
    totals: tuple[int, ...]
    ended: bool = False

    @property
    def over(self) -> bool:
        return self.ended

    @property
    def players(self) -> range:
        """The seats that answer, and so can win."""
        return range(self.seats)

    def allows(self, event: Event) -> bool:
        match event:
            case Lead(seat=seat):
                return not self.ended and seat in range(self.seats)
            case Join(seat=seat):
                return not self.ended and seat == self.seats < MAX_SEATS
        return super().allows(event)

    def _after(self, event: Event) -> Self:
        match event:
            case Lead(seat=seat):
                return replace(self, leader=seat)
            case Join():
                return replace(self, seats=self.seats + 1, totals=(*self.totals, 0))
        return replace(self, ended=True)

    def scores(self) -> list[int]:
        return list(self.totals)

    def winners(self) -> list[int]:
        return best(self.players, self.totals.__getitem__) if self.ended else []


class Rounds(Led, Generic[Answer], frozen=True, kw_only=True):
    """Everyone answers in secret, the round closes and is scored, and the leader goes on."""

    length: int
    #: The round, from 0.
    index: int = 0
    #: What each seat has handed in. None is a skip.
    answers: dict[int, Answer | None] = field(default_factory=dict)
    closed: bool = False

    def _choices(self, seat: int) -> list[Move]:
        """What a seat that is awaited may do, besides skip."""
        raise NotImplementedError

    def _opened(self) -> Self:
        """With whatever a new round sets before chance does."""
        return self

    def _marked(self) -> tuple[Self, list[int]]:
        """With the round's answers shown, and the points that they earn by seat."""
        raise NotImplementedError

    def _is_awaited(self, seat: int) -> bool:
        return seat in self.players and seat not in self.answers

    @property
    def stage(self) -> object:
        return self.index, self.closed

    def legal(self, seat: int) -> Sequence[Move]:
        if self.ended or self.odds():
            return ()
        if self.closed:
            return [Next(seat), Finish(seat)] if seat == self.leader else ()
        own = [*self._choices(seat), Skip(seat)] if self._is_awaited(seat) else []
        return [*own, Close(seat)] if seat == self.leader else own

    def awaited(self) -> list[int]:
        if self.closed or self.odds():
            return self.waiting()
        return list(filter(self._is_awaited, range(self.seats)))

    def _after(self, event: Event) -> Self:
        match event:
            case Skip(seat=seat):
                return self._answered(seat, None)
            case Close():
                return self._close()
            case Next() if self.index + 1 < self.length:
                return replace(self, index=self.index + 1, answers={}, closed=False)._opened()
        return super()._after(event)

    def _answered(self, seat: int, answer: Answer | None) -> Self:
        state = replace(self, answers={**self.answers, seat: answer})
        return state._close() if len(state.answers) == len(self.players) else state

    def _close(self) -> Self:
        state, earned = self._marked()
        totals = tuple(total + points for total, points in zip(self.totals, earned, strict=True))
        return replace(state, closed=True, totals=totals)

    def in_replay(self, seat: int | None) -> View | None:
        """A replay goes from reveal to reveal, where no seat has a secret."""
        return self.view(None) if self.closed else None
