"""Color Crowd at a table: a room's rounds, with Color Match's referee and bots."""

from random import Random

from huetable.bots.crowd import bot
from huetable.catalog.match import WordGame
from huetable.catalog.rounds import RoomGame
from huetable.games.crowd import CROWD
from huetable.games.match.events import Prompt
from huetable.games.protocol import Bot
from huetable.tables.model.deal import Deal
from huetable.tables.model.table import Table


class ColorCrowd(RoomGame, WordGame):
    game = CROWD

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        return bot(super().bot(level, think_ms, rng), rng)

    def pace(self, table: Table, deal: Deal) -> float:
        """People read the prompt card before a bot gives its clue."""
        return (WordGame if isinstance(deal.events[-1], Prompt) else RoomGame).pace(self, table, deal)
