"""A table as each of its clients may see it."""

import time
from typing import Any

import msgspec

from huetable.games import GAMES
from huetable.games.events import as_seen
from huetable.tables.deal import Deal
from huetable.tables.replies import PlayerInfo, Progress, TableInfo
from huetable.tables.table import Table

RECENT_EVENTS = 8

encode = msgspec.json.Encoder().encode


def without_cards(options: dict[str, Any]) -> dict[str, Any]:
    """The players' own prompt cards can be large, and are shown only as they are drawn."""
    return {key: value for key, value in options.items() if key != "custom"}


#: `StateMessage`, written out so that what all clients share is encoded once, and only copied for each.
_SHARED = b'"version":%d,"over":%b,"table":%b,"progress":%b}'
_FOR_A_PLAYER = b'{"type":"state","you":%d,"seat":%d,"seq":%d,"legal":%b,"view":%b,%b'
_FOR_A_WATCHER = b'{"type":"state","you":null,"seat":null,"seq":0,"legal":[],"view":%b,%b'


class Showing:
    """The state messages of one version."""

    def __init__(self, table: Table, deadline: float | None, before: "Showing | None" = None) -> None:
        deal = table.deal
        self._table = table
        self._lobby: tuple[object, ...] = _lobby(table)
        self._info: bytes = before._info if before and before._lobby == self._lobby else encode(_info(table))
        self._waiting = deal.state.waiting() if deal else []
        progress = encode(deal and _progress(deal, self._waiting, deadline))
        self._shared = _SHARED % (table.version, encode(bool(deal and deal.state.over)), self._info, progress)
        secret = deal and GAMES[table.game].has_secrets
        self._open_view = None if secret else encode(deal and deal.state.view(None))

    def to(self, player: int | None) -> bytes:
        table, deal = self._table, self._table.deal
        if player not in table.players or table.players[player].left:
            return _FOR_A_WATCHER % (self._open_view or self._view(None), self._shared)
        if deal and player in deal.seating:
            seat = deal.seating.index(player)
            playing: int | None = seat
        else:
            seat, playing = table.seat_of(player), None
        legal = encode(deal.state.legal(seat)) if deal and playing in self._waiting else b"[]"
        view = self._open_view or self._view(playing)
        return _FOR_A_PLAYER % (player, seat, table.seqs[player], legal, view, self._shared)

    def _view(self, seat: int | None) -> bytes:
        deal = self._table.deal
        return encode(deal and deal.state.view(seat))


def _lobby(table: Table) -> tuple[object, ...]:
    """All that `_info` depends on. Few changes touch it."""
    return table.game, table.options, table.house, table.host, table.players, table.games, table.in_progress


def _info(table: Table) -> TableInfo:
    game = GAMES[table.game]
    return TableInfo(
        code=table.code,
        game=table.game,
        options=without_cards(table.options),
        custom_cards=len(table.options.get("custom", ())),
        min_seats=game.min_seats,
        max_seats=game.max_seats,
        house=table.house,
        host=table.host,
        players=[PlayerInfo(p.id, p.name, p.bot, p.covered, p.left, p.wins) for p in table.players.values()],
        games=table.games,
        in_progress=table.in_progress,
    )


def _progress(deal: Deal, waiting: list[int], deadline: float | None) -> Progress:
    return Progress(
        deal=deal.number,
        seating=deal.seating,
        waiting=waiting,
        count=len(deal.events),
        recent=[*map(as_seen, deal.events[-RECENT_EVENTS:])],
        seconds_left=None if deadline is None else round(max(0, deadline - time.time()), 1),
        silent=deal.silent,
        translations=deal.translations,
        guessed=deal.guessed,
    )
