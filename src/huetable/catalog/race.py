"""Color Race at a table: the host leads, and no bot mixes for a person."""

import asyncio
from collections.abc import Sequence
from random import Random

from huetable.bots.race import bot_of_level
from huetable.games.mixer import color
from huetable.games.protocol import Bot, Move, View
from huetable.games.race import RACE
from huetable.games.race.events import Mix
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.people import Player
from huetable.tables.model.table import Table
from huetable.tables.plugin import Plugin

#: Bots move one after another, and this many of their usual pauses are shared among all the seats.
PAUSES_A_ROUND = 6


class ColorRace(Plugin):
    game = RACE
    has_levels = True
    has_hints = False
    skips = True

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        return bot_of_level(level, rng)

    async def starters(self, table: Table) -> Sequence[Player]:
        # The first color loads its library, which would hold up the first reveal.
        await asyncio.to_thread(color, (0, 0, 0))
        return [player for player in table.members() if player.id == table.host]

    async def stand_in(self, view: View, legal: Sequence[Move]) -> Moved:
        """A skip, or the leader's `next`."""
        return Moved(next(move for move in legal if not isinstance(move, Mix)))

    def pace(self, table: Table, deal: Deal) -> float:
        return PAUSES_A_ROUND / len(deal.seating)
