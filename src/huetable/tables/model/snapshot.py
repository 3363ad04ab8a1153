"""What is kept at a game's end, so that it is never played through the rules again.

Neither the snapshot nor the record holds the table's own cards. They name the entry that does.
"""

import zlib
from collections.abc import Sequence
from typing import Any, cast

import msgspec
from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import replace

from huetable.games.errors import IllegalError
from huetable.games.protocol import Event, Move, Odds, State, View
from huetable.games.record import FORMAT, Record
from huetable.tables.model.table import Table


class FinalPosition(State, frozen=True, kw_only=True):
    """A finished game, as the rules of its day left it."""

    final_scores: list[int]
    winning_seats: list[int]
    #: As JSON: a watcher's view, and by seat those that differ from it.
    public_view: Raw
    private_views: dict[int, Raw]

    @property
    def over(self) -> bool:
        return True

    def odds(self) -> Odds:
        return {}

    def legal(self, seat: int) -> Sequence[Move]:
        return ()

    def view(self, seat: int | None) -> View:
        return cast(
            View, self.public_view if seat is None else self.private_views.get(seat, self.public_view)
        )

    def scores(self) -> list[int]:
        return self.final_scores

    def winners(self) -> list[int]:
        return self.winning_seats

    def _refusal(self, event: Event) -> IllegalError:
        return IllegalError("game_over", "The game is over.")


class _Snapshot(Struct, frozen=True):
    table: Table
    position: FinalPosition


class StoredRecord(Struct, frozen=True):
    #: A `Record`. It is read back as plain JSON, so that no later rule can refuse it.
    record: dict[str, Any]
    cards_at: int | None


def snapshot_of(table: Table) -> bytes:
    assert table.deal is not None
    state = table.deal.state
    public = state.view(None)
    views = {seat: state.view(seat) for seat in range(state.seats) if table.rules.has_secrets}
    position = FinalPosition(
        seats=state.seats,
        final_scores=state.scores(),
        winning_seats=state.winners(),
        public_view=Raw(encode(public)),
        private_views={seat: Raw(encode(view)) for seat, view in views.items() if view != public},
    )
    deal = replace(table.deal, state=State(seats=state.seats), events=())
    return _pack(_Snapshot(replace(table, cards={}, deal=deal), position))


def read_snapshot(data: bytes) -> Table:
    """The table, less its `cards`."""
    snapshot = msgspec.json.decode(zlib.decompress(data), type=_Snapshot)
    assert snapshot.table.deal is not None
    return replace(snapshot.table, deal=replace(snapshot.table.deal, state=snapshot.position))


def record_so_far(table: Table) -> Record:
    """Less the table's own cards."""
    assert table.deal is not None
    players = [table.players[player] for player in table.deal.seating]
    return Record(
        format=FORMAT,
        game=table.game,
        seats=len(table.deal.seating),
        options=table.options,
        names=[player.name for player in players],
        bot_seats=tuple(seat for seat, player in enumerate(players) if player.bot),
        stand_ins=table.deal.stand_ins,
        translations=table.deal.translations,
        events=list(table.deal.events),
    )


def record_of(table: Table) -> bytes:
    return _pack({"record": record_so_far(table), "cards_at": table.cards_at})


def read_stored_record(data: bytes) -> StoredRecord:
    return msgspec.json.decode(zlib.decompress(data), type=StoredRecord)


def _pack(value: object) -> bytes:
    return zlib.compress(encode(value), level=1)
