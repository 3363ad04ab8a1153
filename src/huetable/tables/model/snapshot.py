"""A table as it stands, so that loading replays little, and a finished game is never played again.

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
from huetable.games.registry import read_event
from huetable.tables.model.notes import NOTES
from huetable.tables.model.people import GAMES_LISTED, PAR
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
    #: A `Table`. A game under way has its events there, and a finished one its `position` here.
    table: Any
    position: FinalPosition | None = None


class StoredRecord(Struct, frozen=True):
    #: A `Record`. It is read back as plain JSON, so that no later rule can refuse it.
    record: dict[str, Any]
    cards_at: int | None


def snapshot_of(table: Table) -> bytes:
    deal, position = table.deal, None
    if deal and deal.state.over:
        deal, position = replace(deal, events=()), _final_position(deal.state, table.rules.has_secrets)
    deal = deal and replace(deal, state=State(seats=deal.state.seats))
    return _pack(_Snapshot(replace(table, cards={}, deal=deal), position))


def _final_position(state: State, has_secrets: bool) -> FinalPosition:
    public = state.view(None)
    views = {seat: state.view(seat) for seat in range(state.seats) if has_secrets}
    return FinalPosition(
        seats=state.seats,
        final_scores=state.scores(),
        winning_seats=state.winners(),
        public_view=Raw(encode(public)),
        private_views={seat: Raw(encode(view)) for seat, view in views.items() if view != public},
    )


def read_snapshot(data: bytes) -> Table:
    """The table, less its `cards`. A game under way has its events, and still lacks its state."""
    snapshot = msgspec.json.decode(zlib.decompress(data), type=_Snapshot)
    stored, deal = snapshot.table, snapshot.table["deal"]
    if "told" not in stored:
        _from_format_2(stored)
    events = tuple(read_event(deal["game"], event) for event in deal.pop("events")) if deal else ()
    table = msgspec.convert(stored, Table, str_keys=True)
    if table.deal is None:
        return table
    notes = msgspec.convert(deal["notes"], NOTES[deal["game"]], str_keys=True)
    state = snapshot.position or table.deal.state
    return replace(table, deal=replace(table.deal, state=state, events=events, notes=notes))


def _from_format_2(table: dict[str, Any]) -> None:
    """It has a game's notes among the deal's own fields, a line apart from the players, and no scoreboard."""
    table["deal"]["notes"] = dict(table["deal"])
    games, line = table["games"], table.get("line", {})
    for player in table["players"].values():
        player.update(games=games, played=list(range(1, games + 1)[-GAMES_LISTED:]))
    for player in line.values():
        player.update(swapped=-1)  # Or they would take the seats of those who have played more.
    table["players"] |= line
    table["seqs"] |= dict.fromkeys(line, 0)
    for player in table["players"].values():
        player.update(mark=player["id"], points=games * PAR)


def record_so_far(table: Table) -> Record:
    """Less the table's own cards."""
    assert table.deal is not None
    players = [table.players[player] for player in table.deal.seating]
    return Record(
        format=FORMAT,
        game=table.game,
        seats=len(table.deal.seating) - table.deal.latecomers,
        options=table.options,
        names=[player.name for player in players],
        bot_seats=tuple(seat for seat, player in enumerate(players) if player.bot),
        stand_ins=table.deal.stand_ins,
        events=list(table.deal.events),
        **table.deal.notes.recorded(),
    )


def record_of(table: Table) -> bytes:
    return _pack({"record": record_so_far(table), "cards_at": table.cards_at})


def read_stored_record(data: bytes) -> StoredRecord:
    return msgspec.json.decode(zlib.decompress(data), type=StoredRecord)


def _pack(value: object) -> bytes:
    return zlib.compress(encode(value), level=1)
