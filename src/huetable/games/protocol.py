"""What every game is to the server, the bots and the replay: a fold over events."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Self, TypeVar

import msgspec
from msgspec import Struct

from huetable.games.errors import IllegalError, MalformedError
from huetable.games.events import BySeat, Chance, Event, Move

TableGame = Literal["coloretto", "match", "master"]
GameName = TableGame | Literal["mixer"]
Odds = Mapping[Chance, int]
RawOptions = Mapping[str, Any]


class View(Struct, frozen=True, kw_only=True, tag_field="game"):
    """What one seat may know. Each game builds its own up from nothing."""


class State(Struct, frozen=True, kw_only=True):
    """A position. It never changes: `apply` returns the next one."""

    seats: int

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def odds(self) -> Odds:
        """Each chance event that could come next, with its weight. Empty when none is due."""
        raise NotImplementedError

    def legal(self, seat: int) -> Sequence[Move]:
        raise NotImplementedError

    def view(self, seat: int | None) -> View:
        """What `seat` may see, or a watcher if it is None."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """The scores by seat, as they stand."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """Empty until the end."""
        raise NotImplementedError

    def waiting(self) -> list[int]:
        """The seats that have a move."""
        return [seat for seat in range(self.seats) if self.legal(seat)]

    def apply(self, event: Event) -> Self:
        """The position after `event`. Raises `IllegalError` if it cannot happen here."""
        if self._as_listed(event) not in (
            self.legal(event.seat) if isinstance(event, BySeat) else self.odds()
        ):
            raise self._refusal(event)
        return self._after(event)

    def _as_listed(self, event: Event) -> Event:
        """The form in which `legal` or `odds` would list this event."""
        return event

    def _after(self, event: Event) -> Self:
        raise NotImplementedError

    def _refusal(self, event: Event) -> IllegalError:
        shown = msgspec.json.encode(event).decode()
        if self.over:
            return IllegalError("game_over", "The game is over.")
        if not isinstance(event, BySeat):
            return IllegalError("illegal_move", f"{shown} cannot come up here.")
        if self.odds():
            return IllegalError("not_your_turn", "A chance event is due, not a move.")
        if not self.legal(event.seat):
            return IllegalError("not_your_turn", f"It is not seat {event.seat}'s turn.")
        return IllegalError("illegal_move", f"{shown} is not a legal move here.")


class Game(Struct, frozen=True):
    name: GameName
    min_seats: int
    max_seats: int
    has_secrets: bool
    setup: Callable[[int, RawOptions], State]

    def start(self, seats: int, options: RawOptions) -> State:
        """The position before the first event. Raises `MalformedError` for an impossible table."""
        if not self.min_seats <= seats <= self.max_seats:
            players = f"{self.min_seats} to {self.max_seats} players" if self.max_seats > 1 else "one player"
            raise MalformedError(
                "too_few_players" if seats < self.min_seats else "too_many_players",
                f"{self.name} takes {players}, not {seats}.",
            )
        return self.setup(seats, options)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's options. One that is left out has its default; an unknown one is an error."""

    @classmethod
    def read(cls, raw: RawOptions) -> Self:
        config, names = cls.__struct_config__, cls.__struct_fields__
        if unknown := [name for name in raw if name not in names and name != config.tag_field]:
            where = f"The {config.tag} rules have" if config.tag else "This game has"
            choices = f"; choose from {', '.join(names)}" if names else ""
            raise MalformedError("bad_option", f"{where} no option {unknown[0]!r:.40}{choices}.")
        try:
            return msgspec.convert(raw, cls)
        except msgspec.ValidationError as error:
            raise MalformedError("bad_option", f"Bad option: {error}") from None


_T = TypeVar("_T")


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    """A copy of `items` with one of them replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def best(seats: Sequence[int], worth: Callable[[int], int]) -> list[int]:
    """Those of `seats` that tie for the highest `worth`."""
    highest = max(map(worth, seats))
    return [seat for seat in seats if worth(seat) == highest]
