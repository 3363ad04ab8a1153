"""What every game is to the tables, the bots and the replay: a fold over events."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, TypeVar

import msgspec
from msgspec import Struct

from huetable.games.errors import IllegalError, MalformedError


class Event(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag=str.lower, gc=False):
    """Something that happens in a game, in the shape that records and messages carry."""


class Chance(Event, frozen=True):
    """An event that nobody chooses."""


class Move(Event, frozen=True):
    seat: int

    @property
    def in_words(self) -> str:
        """For the command line, such as "take column 2". Columns and seats count from 0, as in records."""
        return type(self).__name__.lower()


Odds = Mapping[Chance, int]
RawOptions = Mapping[str, Any]


class View(Struct, frozen=True, kw_only=True, tag_field="game"):
    """What one seat may know. Each game builds its own up from nothing."""


#: A bot sees one seat's view and that seat's legal moves, and returns one of them.
Bot = Callable[[View, Sequence[Move]], Move]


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
        except (msgspec.ValidationError, UnicodeError) as error:
            raise MalformedError("bad_option", f"Bad option: {error}") from None


class State(Struct, frozen=True, kw_only=True):
    """A position. It never changes: `apply` returns the next one."""

    seats: int

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def silent(self) -> bool:
        """Whether the rules forbid talk at the table just now."""
        return False

    @property
    def stage(self) -> object:
        """Anything that changes when a round ends. A move that was chosen before then is stale."""
        return None

    def odds(self) -> Odds:
        """Each chance event that could come next, with its weight. Empty when none is due."""
        raise NotImplementedError

    def legal(self, seat: int) -> Sequence[Move]:
        raise NotImplementedError

    def view(self, seat: int | None) -> View:
        """What `seat` may see, or a watcher if it is None."""
        raise NotImplementedError

    def in_replay(self, seat: int | None) -> View | None:
        """What a replay shows of this position, or None to pass over it unless it is the first or last."""
        return self.view(seat)

    def scores(self) -> list[int]:
        """The scores by seat, as they stand."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """Empty until the end."""
        raise NotImplementedError

    def grade(self) -> int | None:
        """How well the players did together, in a finished game that has such a thing. Higher is better."""
        return None

    def waiting(self) -> list[int]:
        """The seats that have a move."""
        return [seat for seat in range(self.seats) if self.legal(seat)]

    def awaited(self) -> list[int]:
        """Those of `waiting` that the game cannot go on without. The timer and bots move only for them."""
        return self.waiting()

    def filled_in(self, chance: Chance, below: Callable[[int], int]) -> Chance:
        """One of `odds` in full, where they are too many to list. `below(n)` is a random number under n."""
        return chance

    def card_in(self, event: Chance) -> str | None:
        """A lasting name for the card that `event` turns up, if a table should not soon see it again."""
        return None

    def allows(self, event: Event) -> bool:
        return self.as_listed(event) in (self.legal(event.seat) if isinstance(event, Move) else self.odds())

    def as_listed(self, event: Event) -> Event:
        """The form in which `legal` or `odds` would list this event."""
        return event

    def apply(self, event: Event) -> Self:
        """The position after `event`. Raises `IllegalError` if it cannot happen here."""
        if not self.allows(event):
            raise self._refusal(event)
        return self._after(event)

    def _after(self, event: Event) -> Self:
        raise NotImplementedError

    def _refusal(self, event: Event) -> IllegalError:
        shown = msgspec.json.encode(event).decode()[:200]
        if self.over:
            return IllegalError("game_over", "The game is over.")
        if not isinstance(event, Move):
            return IllegalError("illegal_move", f"{shown} cannot come up here.")
        if self.odds():
            return IllegalError("not_your_turn", "A chance event is due, not a move.")
        if not self.legal(event.seat):
            return IllegalError("not_your_turn", f"It is not seat {event.seat}'s turn.")
        return IllegalError("illegal_move", f"{shown} is not a legal move here.")


def in_the_open(event: Event) -> Event:
    """`Game.as_seen`, for a game in which everyone sees every event."""
    return event


class Discretion(Struct, frozen=True):
    """How a game keeps who got what from all but its leader, at a table whose house rule is `discreet`."""

    #: The seats whose results anyone may know, by the options and that house rule. None is all of them.
    named: Callable[[State, RawOptions, bool], set[int] | None]
    #: What is left of a seat's view, which may be a finished game's stored JSON, and of another's event.
    view: Callable[[View, int | None], View]
    event: Callable[[Event], Event]


class Game(Struct, frozen=True):
    """All that a game declares about itself."""

    name: str
    min_seats: int
    max_seats: int
    #: Whether seats' views differ from a watcher's.
    has_secrets: bool
    setup: Callable[[int, RawOptions], State]
    #: Every kind of event that a record may hold.
    events: tuple[type[Event], ...] = ()
    #: What the whole table sees of an event, and the kinds that stand in for secret ones there.
    as_seen: Callable[[Event], Event] = in_the_open
    disguises: tuple[type[Event], ...] = ()
    #: One for each rule set, the default first.
    options: tuple[type[Options], ...] = (Options,)
    view: type[View] = View
    #: Whether all win or lose together, so that winners do not split a win.
    together: bool = False
    #: The option that holds a table's own cards, as a list. It can be large, and only the host is sent it.
    cards_option: str | None = None
    #: In a game that the host leads, the event by which another seat takes over.
    new_leader: Callable[[int], Event] | None = None
    #: In a game that can be joined under way, the event by which someone takes the next seat.
    latecomer: Callable[[int], Event] | None = None
    #: With these options. A leader who only leads, such as a teacher, never loses the role by being away.
    host_plays: Callable[[RawOptions], bool] = lambda options: True
    discretion: Discretion | None = None
    #: Whether, with these options, people come and play when they like. The host may then begin alone,
    #: the table becomes a slow one, and no timer runs.
    open_ended: Callable[[RawOptions], bool] = lambda options: False
    #: A turn goes on after one of these, if the next move is the same seat's alone.
    half_moves: tuple[type[Move], ...] = ()

    def fewest(self, options: RawOptions) -> int:
        return 1 if self.open_ended(options) else self.min_seats

    def start(self, seats: int, options: RawOptions) -> State:
        """The position before the first event. Raises `MalformedError` for an impossible table."""
        if not self.fewest(options) <= seats <= self.max_seats:
            players = f"{self.min_seats} to {self.max_seats} players" if self.max_seats > 1 else "one player"
            raise MalformedError(
                "too_few_players" if seats < self.min_seats else "too_many_players",
                f"{self.name} takes {players}, not {seats}.",
            )
        return self.setup(seats, options)

    def without_cards(self, options: RawOptions) -> dict[str, Any]:
        return {key: value for key, value in options.items() if key != self.cards_option}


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
