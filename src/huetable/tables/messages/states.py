"""A table as each of its clients may see it."""

from msgspec import UNSET, Raw

from huetable.tables.messages.replies import PlayerInfo, Progress, StateMessage, TableInfo, encode
from huetable.tables.model.deal import Deal
from huetable.tables.model.house import House
from huetable.tables.model.table import Table


class StateMessages:
    """The state messages of one version. Each is made once, however many clients are sent it."""

    def __init__(self, table: Table, seconds_left: float | None) -> None:
        deal = table.deal
        self._table = table
        self._waiting = deal.state.waiting() if deal else []
        self._info = Raw(encode(_info(table)))
        self._progress = Raw(encode(deal and _progress(deal, table.house, self._waiting, seconds_left)))
        self._public_view = Raw(encode(deal and deal.state.view(None)))
        self._made: dict[tuple[int | None, bool], str] = {}

    def to(self, player: int | None, public: bool = False) -> str:
        """For a player, or a watcher. With `public`, it has a watcher's view too."""
        if (player, public) not in self._made:
            self._made[player, public] = encode(self._message(player, public)).decode()
        return self._made[player, public]

    def _message(self, player: int | None, public: bool) -> StateMessage:
        table, deal = self._table, self._table.deal
        you = player if table.member(player) else None
        seat = None if you is None else table.seat_of(you)
        has_secrets = deal and you in deal.seating and table.rules.has_secrets
        return StateMessage(
            version=table.version,
            seat=seat,
            seq=0 if you is None else table.seqs[you],
            legal=deal.state.legal(seat) if deal and seat is not None and seat in self._waiting else (),
            view=deal.state.view(seat) if deal and has_secrets else self._public_view,
            over=deal is not None and deal.state.over,
            you=you,
            table=self._info,
            progress=self._progress,
            public_view=self._public_view if public else UNSET,
        )


def _info(table: Table) -> TableInfo:
    return TableInfo(
        code=table.code,
        game=table.game,
        options=table.options,
        custom_cards=len(table.own_cards),
        min_seats=table.rules.min_seats,
        max_seats=table.rules.max_seats,
        house=table.house,
        host=table.host,
        players=[PlayerInfo(p.id, p.name, p.bot, p.covered, p.left, p.wins) for p in table.players.values()],
        games=table.games,
        in_progress=table.in_progress,
    )


def _progress(deal: Deal, house: House, waiting: list[int], seconds_left: float | None) -> Progress:
    awaited = deal.state.awaited() if len(waiting) > 1 else waiting
    return Progress(
        deal=deal.number,
        seating=deal.seating,
        waiting=waiting,
        count=deal.count,
        recent=deal.recent,
        seconds_left=seconds_left,
        silent=deal.state.silent,
        translations=deal.translations,
        guessed=deal.guessed,
        appeal=deal.appeal,
        crowd=deal.crowd if house.play_along else None,
        to_beat=deal.to_beat,
        awaited=None if awaited == waiting else awaited,
    )
