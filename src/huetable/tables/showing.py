"""A table as each of its clients may see it."""

import time
from typing import Any

import msgspec

from huetable.games import GAMES
from huetable.games.events import as_seen
from huetable.tables.deal import Deal
from huetable.tables.replies import PlayerInfo, Progress, StateMessage, TableInfo
from huetable.tables.table import Table

RECENT_EVENTS = 8

encode = msgspec.json.Encoder().encode


def without_cards(options: dict[str, Any]) -> dict[str, Any]:
    """The players' own prompt cards can be large, and are shown only as they are drawn."""
    return {key: value for key, value in options.items() if key != "custom"}


class Showing:
    """The state messages of one version. What all clients share is encoded once."""

    def __init__(self, table: Table, deadline: float | None, before: "Showing | None" = None) -> None:
        deal = table.deal
        self._table = table
        unchanged = before and _lobby(before._table) == _lobby(table)
        self._info: Any = before._info if before and unchanged else _encoded(_info(table))
        self._waiting = deal.state.waiting() if deal else []
        self._over = deal is not None and deal.state.over
        self._progress = _encoded(deal and _progress(deal, self._waiting, deadline))
        self._has_secrets = GAMES[table.game].has_secrets
        self._open_view = None if self._has_secrets else _encoded(deal and deal.state.view(None))

    def to(self, player: int | None) -> bytes:
        table, deal = self._table, self._table.deal
        you = None if table.member(player) is None else player
        playing = deal.seating.index(you) if deal and you in deal.seating else None
        seat = playing if you is None or playing is not None else table.seat_of(you)
        message = StateMessage(
            version=table.version,
            seat=seat,
            seq=0 if you is None else table.seqs[you],
            legal=deal.state.legal(playing) if deal and playing in self._waiting else (),
            view=deal.state.view(playing) if deal and self._has_secrets else self._open_view,
            over=self._over,
            you=you,
            table=self._info,
            progress=self._progress,
        )
        return encode(message)


def _encoded(value: object) -> Any:  # noqa: ANN401 - it stands in for the value, whatever its type
    return msgspec.Raw(encode(value))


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
