"""A game written down: its options and every event, from which any position can be rebuilt."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from huetable.games.errors import IllegalError, MalformedError
from huetable.games.json_text import NOT_TEXT
from huetable.games.protocol import Event, State
from huetable.games.registry import game_named, read_event

FORMAT = 1

#: Why a move was made for a person: their time ran out, or they were away.
StandIn = Literal["timer", "cover"]


class Header(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All of a record but its events."""

    format: int
    game: str
    #: At the start. `names` has any latecomers too.
    seats: int
    options: dict[str, Any] | None = None
    names: list[str] | None = None
    #: What a move said, in every language, by its text.
    translations: dict[str, dict[str, str]] = {}
    bot_seats: tuple[int, ...] = ()
    #: The moves that were made for a person, by their place among the events.
    stand_ins: dict[int, StandIn] = {}
    #: By row, in place of `translations`, where a later row has the same text in other words.
    row_translations: dict[int, dict[str, str]] = {}


class Record(Header, frozen=True, kw_only=True):
    if TYPE_CHECKING:
        events: list[Event]
    else:  # For msgspec, which cannot know that the kinds of event depend on the game.
        events: list[Annotated[Any, Meta(title="GameEvent")]]

    @property
    def all_seats(self) -> int:
        """With those that latecomers took."""
        join = game_named(self.game).latecomer
        return self.seats + (list(map(type, self.events)).count(type(join(0))) if join else 0)

    def positions(self) -> Iterator[State]:
        """The position at the start and after each event. Raises `RuleError` at the first fault."""
        state = game_named(self.game).start(self.seats, self.options or {})
        yield state
        for index, event in enumerate(self.events):
            try:
                state = state.apply(event)
            except IllegalError as error:
                raise IllegalError(error.code, error.message, index) from None
            yield state

    def replay(self) -> State:
        """The position where the record stops."""
        *_, last = self.positions()
        return last

    def require_seat(self, seat: int | None) -> None:
        """Refuse a point of view that this game does not have. None is a watcher's."""
        if seat is not None and not 0 <= seat < self.all_seats:
            raise MalformedError("malformed", f"This record has seats 0 to {self.all_seats - 1}, not {seat}.")


def read_record(text: str) -> Record:
    """Parse one record. Raises `RuleError`, which names the first event at fault if there is one."""
    raw = _read_json(text)
    if not isinstance(raw, dict) or not isinstance(raw.get("events"), list):
        raise MalformedError("malformed", "A record is a JSON object with a list of `events`.")
    record = Record(**msgspec.structs.asdict(_read_header(raw)), events=[])
    for index, event in enumerate(raw["events"]):
        try:
            record.events.append(read_event(record.game, event))
        except MalformedError as error:
            record.replay()  # A fault that comes earlier is the one to report.
            raise MalformedError("malformed", error.message, index) from None
    if record.names is not None and len(record.names) not in (record.seats, record.all_seats):
        raise MalformedError("malformed", "A record's `names` must have one name for each seat.")
    return record


def _read_json(text: str) -> object:
    # The standard parser takes NaN, which the mixer's rules ignore rather than refuse.
    try:
        raw = json.loads(text)
        json.dumps(raw, ensure_ascii=False).encode()  # It takes half a surrogate pair too, which is no text.
    except UnicodeEncodeError:
        raise MalformedError("malformed", NOT_TEXT) from None
    except (ValueError, RecursionError) as error:
        raise MalformedError("malformed", f"Not valid JSON: {error}") from None
    return raw


def _read_header(raw: dict[str, Any]) -> Header:
    version = raw.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise MalformedError("newer_format", f"Record format {version} needs a newer release of Huetable.")
    try:
        header = msgspec.convert(raw, Header, str_keys=True)
    except msgspec.ValidationError as error:
        raise MalformedError("malformed", f"Malformed record: {error}") from None
    if header.format != FORMAT:
        raise MalformedError("malformed", f"There is no record format {header.format}.")
    return header
