"""A game for a room at a table: the host leads, and no bot plays for a person."""

from collections.abc import Sequence

from huetable.games.protocol import Move, View
from huetable.games.rounds import Next, Skip
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.people import Player
from huetable.tables.model.table import Table
from huetable.tables.plugin import Plugin

#: Bots move one after another, and this many of their usual pauses are shared among all the seats.
PAUSES_A_ROUND = 6


class RoomGame(Plugin):
    skips = True

    async def starters(self, table: Table) -> Sequence[Player]:
        return [player for player in table.members() if player.id == table.host]

    async def stand_in(self, view: View, legal: Sequence[Move]) -> Moved:
        return Moved(next(move for move in legal if isinstance(move, Skip | Next)))

    def pace(self, table: Table, deal: Deal) -> float:
        return PAUSES_A_ROUND / len(deal.seating)
