"""The first release's way to a server's parts, on top of the plug-ins."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from random import SystemRandom

from huetable.bots.coloretto.reviews import Review, ReviewProgress, check_reviewable
from huetable.catalog import CATALOG
from huetable.catalog.coloretto import Coloretto
from huetable.catalog.words import CheckClue, VerdictMessage
from huetable.games.protocol import Move, View
from huetable.games.record import Record
from huetable.store.log import Store
from huetable.tables.messages.replies import TableReply
from huetable.tables.messages.requests import TableRequest
from huetable.tables.plugin import Thinking
from huetable.tables.runtime import hall
from huetable.tables.runtime.clock import Clock

ClientMessage = TableRequest | CheckClue
ServerMessage = TableReply | VerdictMessage


class Thinkers:
    """Every game's bots, and the coach. No thinking here holds up the event loop."""

    def __init__(self, workers: int, think_ms: int) -> None:
        thinking = Thinking(workers, think_ms)
        self.plugins = {name: kind(thinking, SystemRandom()) for name, kind in CATALOG.items()}
        coloretto = self.plugins["coloretto"]
        assert isinstance(coloretto, Coloretto)
        self._engine = coloretto.engine

    @property
    def ready(self) -> bool:
        return self._engine.ready

    def warm(self) -> None:
        self._engine.warm()

    async def move(self, level: str, view: View, legal: Sequence[Move]) -> Move:
        plugin = self.plugins[str(view.__struct_config__.tag)]
        move: Move = (await plugin.bot_move(level, view, legal)).move
        return move

    def review(self, record: Record) -> AsyncGenerator[ReviewProgress | Review]:
        check_reviewable(record)
        return self._engine.review(record)

    async def close(self) -> None:
        await asyncio.gather(*(plugin.close() for plugin in self.plugins.values()))


class Hall(hall.Hall):
    def __init__(self, store: Store, thinkers: Thinkers, timing: hall.Timing) -> None:
        super().__init__(store, thinkers.plugins, timing, Clock(), SystemRandom())
        self.thinkers = thinkers

    def start(self) -> asyncio.Task[None]:  # type: ignore[override]
        """Its callers need not await it."""
        self._starting = asyncio.create_task(super().start())
        return self._starting
