"""Coloretto at a table: bots that search, their pace, and the coach's route."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, ClassVar, cast

from huetable.bots.coloretto.players import bot_of_level
from huetable.bots.players import Bot
from huetable.bots.reviews import Review, ReviewProgress
from huetable.bots.thinkers import Thinkers
from huetable.catalog.coloretto_pace import pause
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import Card
from huetable.games.coloretto.layout import Layout
from huetable.games.protocol import Move, View
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.table import Table
from huetable.tables.plugin import Plugin, Thinking

if TYPE_CHECKING:
    from starlette.routing import Route


class Coloretto(Plugin):
    game = COLORETTO
    has_levels = True
    page_types: ClassVar = {"Card": Card, "ReviewMessage": ReviewProgress | Review}

    def __init__(self, thinking: Thinking, rng: Random) -> None:
        super().__init__(thinking, rng)
        self._thinkers = Thinkers(thinking.workers, thinking.think_ms)

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        return bot_of_level(level, think_ms, rng)

    def expect_bot(self, level: str) -> None:
        if level == "hard":
            self._thinkers.warm()

    async def bot_move(self, level: str, view: View, legal: Sequence[Move]) -> Moved:
        return Moved(await self._thinkers.move(level, view, legal))

    def pace(self, table: Table, deal: Deal) -> float:
        people = [seat for seat, player in enumerate(deal.seating) if not table.players[player].automatic]
        return pause(cast(Layout, deal.state), deal.events, people)

    def routes(self) -> Sequence["Route"]:
        from starlette.routing import Route

        from huetable.catalog.coloretto_routes import review

        return [Route("/api/review", partial(review, self._thinkers), methods=["POST"])]

    async def close(self) -> None:
        await self._thinkers.close()
