"""Coloretto at a table: bots that search, their pace, and the coach's route."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, ClassVar

from huetable.bots.coloretto.players import bot_of_level
from huetable.bots.players import Bot
from huetable.bots.reviews import Review, ReviewProgress
from huetable.bots.thinkers import Thinkers
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import Card, NextCard, Place
from huetable.games.protocol import Move, View
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.table import Table
from huetable.tables.plugin import Plugin, Thinking

if TYPE_CHECKING:
    from starlette.routing import Route

#: How many of its usual pauses a bot waits after a card is drawn, and after a round is scored.
PAUSES_AFTER_A_CARD, PAUSES_AFTER_SCORING = 1.2, 3.5
#: The last player in a round may draw dozens of cards. After this many events of their own, a bot hurries.
LONG_TURN = 7
PAUSES_IN_A_LONG_TURN = 0.3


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
        last = [type(event) for event in deal.events[-2:]]
        if last in ([], [NextCard, NextCard]):
            return PAUSES_AFTER_SCORING
        movers = [event.seat for event in deal.events[-LONG_TURN:] if isinstance(event, Move)]
        if last[-1] in (NextCard, Place) and len(movers) > LONG_TURN // 2 and len(set(movers)) == 1:
            return PAUSES_IN_A_LONG_TURN
        return PAUSES_AFTER_A_CARD if last[-1] is NextCard else 1

    def routes(self) -> Sequence["Route"]:
        from starlette.routing import Route

        from huetable.catalog.coloretto_routes import review

        return [Route("/api/review", partial(review, self._thinkers), methods=["POST"])]

    async def close(self) -> None:
        await self._thinkers.close()
