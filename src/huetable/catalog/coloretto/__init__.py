"""Coloretto at a table: its bots, their pace, and the coach."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, cast, get_args

from huetable.bots.coloretto.advice import GRADES, Advice, Difficulty, Puzzle
from huetable.bots.coloretto.players import bot_of_level
from huetable.bots.coloretto.reviews import Habit, Review, ReviewProgress
from huetable.bots.coloretto.service.client import EngineClient
from huetable.catalog.coloretto import passing
from huetable.catalog.coloretto.pace import pause
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.columns import USUAL_ROUNDS
from huetable.games.coloretto.events import Card
from huetable.games.coloretto.position import Position
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Bot, Move, View
from huetable.tables.calls import Route
from huetable.tables.messages.replies import Accepted, Answer, HintMessage, Progress
from huetable.tables.messages.requests import MakeMove, Request
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import LiveTable, Plugin, Thinking


class AdvisedHint(HintMessage, frozen=True, kw_only=True, tag="hint"):
    advice: Advice


class Coloretto(Plugin):
    game = COLORETTO
    has_levels = True
    notes = passing.Passing
    requests = (passing.Repeat,)
    additions: ClassVar = {Progress: passing.Passing}
    page_types: ClassVar = {
        "Card": Card,
        "ReviewMessage": ReviewProgress | Review,
        "AdvisedHint": AdvisedHint,
        "Puzzle": Puzzle,
    }
    constants: ClassVar = {
        "USUAL_ROUNDS": USUAL_ROUNDS,
        "GRADES": GRADES,
        "DIFFICULTIES": get_args(Difficulty),
        "HABITS": get_args(Habit),
    }

    def __init__(self, thinking: Thinking, rng: Random) -> None:
        super().__init__(thinking, rng)
        self.engine = EngineClient(thinking.workers, thinking.think_ms)

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        return bot_of_level(level, think_ms, rng)

    async def play(self, draft: Draft, move: Move, request: MakeMove) -> None:
        passing.stop(draft, move.seat)
        await super().play(draft, move, request)

    def apply(self, draft: Draft, moved: Moved) -> None:
        super().apply(draft, moved)
        passing.pass_where_due(draft, self.rng)

    async def answer(self, live: LiveTable, you: int | None, request: Request) -> Answer:
        if not isinstance(request, passing.Repeat):
            return await super().answer(live, you, request)
        await live.change(lambda draft: passing.order(draft, you, request))
        return Accepted()

    def expect_bot(self, level: str) -> None:
        self.engine.warm()

    async def bot_move(self, level: str, view: View, legal: Sequence[Move]) -> Moved:
        return Moved(await self.engine.move(level, view, legal))

    async def hint(self, seq: int, view: View, legal: Sequence[Move]) -> HintMessage:
        assert isinstance(view, ColorettoView)
        advice = await self.engine.hint(view)
        return AdvisedHint(seq, advice.choices[0].move, advice=advice)

    def pace(self, table: Table, deal: Deal) -> float:
        people = [seat for seat, player in enumerate(deal.seating) if not table.players[player].automatic]
        return pause(cast(Position, deal.state), deal.events, people)

    def routes(self) -> Sequence[Route]:
        from huetable.catalog.coloretto.routes import CoachRoutes

        return CoachRoutes(self.engine).routes()

    async def close(self) -> None:
        await self.engine.close()
