"""Color Race at a table."""

import asyncio
from collections.abc import Sequence
from random import Random

from huetable.bots.race import bot_of_level
from huetable.catalog.rounds import RoomGame
from huetable.games.mixer import color
from huetable.games.protocol import Bot
from huetable.games.race import RACE
from huetable.tables.model.people import Player
from huetable.tables.model.table import Table


class ColorRace(RoomGame):
    game = RACE
    has_levels = True
    has_hints = False

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        return bot_of_level(level, rng)

    async def starters(self, table: Table) -> Sequence[Player]:
        # The first color loads its library, which would hold up the first reveal.
        await asyncio.to_thread(color, (0, 0, 0))
        return await super().starters(table)
