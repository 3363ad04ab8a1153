"""A table as each of its clients may see it."""

from operator import attrgetter

from msgspec import Raw, to_builtins
from msgspec.structs import replace

from huetable.tables.messages.discretion import recent_at, view_at
from huetable.tables.messages.replies import ClaimInfo, PlayerInfo, Progress, StateMessage, TableInfo, encode
from huetable.tables.model.deal import Deal
from huetable.tables.model.people import Player
from huetable.tables.model.table import Table

_shown_of = attrgetter(*PlayerInfo.__struct_fields__)


class TableInfoCache:
    """A table's `TableInfo` as JSON. Few changes touch it, so it is made again only when one has."""

    _sources = attrgetter(
        "game",
        "options",
        "cards",
        "house",
        "host",
        "players",
        "claims",
        "games",
        "in_progress",
        "notices",
        "seating",
    )

    def __init__(self) -> None:
        self._made_from: object = None
        self._json = Raw()

    def of(self, table: Table) -> Raw:
        if (sources := self._sources(table)) != self._made_from:
            self._made_from, self._json = sources, Raw(encode(_info(table)))
        return self._json


class StateMessages:
    """The state messages of one version. Each is made once, however many clients are sent it."""

    def __init__(self, table: Table, seconds_left: float | None, info: TableInfoCache | None = None) -> None:
        deal = table.deal
        self._table = table
        self._waiting = deal.state.waiting() if deal else []
        self._seating = table.seating
        self._secret = table.rules.has_secrets
        self._public_view = deal and view_at(table, None)
        self._for_a_watcher = StateMessage(
            version=table.version,
            seat=None,
            seq=0,
            legal=(),
            view=Raw(encode(self._public_view)),
            over=deal is not None and deal.state.over,
            you=None,
            table=(info or TableInfoCache()).of(table),
            progress=Raw(encode(deal and _progress(table, deal, self._waiting, seconds_left))),
        )
        self._made: dict[tuple[int | None, bool], bytes] = {}

    def to(self, player: int | None, public: bool = False) -> bytes:
        """For a player, or a watcher. With `public`, it has a watcher's view too."""
        if made := self._made.get((player, public)):
            return made
        table, deal, message = self._table, self._table.deal, self._for_a_watcher
        if public:
            message = replace(message, public_view=message.view)
        if player in self._seating and not table.players[player].left:
            seat = self._seating.index(player)
            legal = deal.state.legal(seat) if deal and seat in self._waiting else ()
            message = replace(message, you=player, seat=seat, seq=table.seqs[player], legal=legal)
            in_on_secrets = self._secret and deal and player in deal.seating
            if deal and in_on_secrets and (view := view_at(table, seat)) != self._public_view:
                message = replace(message, view=view)
        elif sitting_out := table.member(player):
            message = replace(message, you=player, seq=table.seqs[sitting_out.id])
        made = self._made[player, public] = encode(message)
        return made


def player_info(player: Player) -> PlayerInfo:
    return PlayerInfo(*_shown_of(player))


def _info(table: Table) -> TableInfo:
    """`TableInfoCache` lists what this reads."""
    seating = table.seating
    return TableInfo(
        code=table.code,
        game=table.game,
        options=table.options,
        custom_cards=len(table.own_cards),
        min_seats=table.rules.fewest(table.options),
        max_seats=table.rules.max_seats,
        house=table.house,
        host=table.host,
        players=[player_info(player) for player in table.players.values() if player.id in seating],
        games=table.games,
        in_progress=table.in_progress,
        line=[player_info(player) for player in table.in_turn() if player.id not in seating],
        next=[player.id for player in table.next_up()],
        claims=[ClaimInfo(claim.number, player) for player, claim in table.claims.items()],
        notices=table.notices,
    )


def _progress(table: Table, deal: Deal, waiting: list[int], seconds_left: float | None) -> object:
    awaited = deal.state.awaited() if len(waiting) > 1 else waiting
    first_recent = deal.count - len(deal.recent)
    progress = Progress(
        deal=deal.number,
        seating=deal.seating,
        waiting=waiting,
        count=deal.count,
        recent=recent_at(table),
        seconds_left=seconds_left,
        silent=deal.state.silent,
        to_beat=deal.to_beat,
        awaited=None if awaited == waiting else awaited,
        stand_ins=deal.stand_ins and {at: why for at, why in deal.stand_ins.items() if at >= first_recent},
        missed=deal.missed,
    )
    more = deal.notes.told(table.house)
    return progress if more is None else to_builtins(progress) | to_builtins(more)
