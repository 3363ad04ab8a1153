"""What a table needs of a game besides its rules."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Protocol, get_args

from msgspec import Struct

from huetable.games.errors import IllegalError
from huetable.games.protocol import Bot, Game, Move, View
from huetable.tables.calls import Route
from huetable.tables.messages.replies import Answer, HintMessage
from huetable.tables.messages.requests import MakeMove, Request, TableRequest
from huetable.tables.model import play
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.notes import Notes
from huetable.tables.model.people import Player
from huetable.tables.model.table import Draft, Table

Decision = Callable[[Draft], Awaitable[None] | None]


class LiveTable(Protocol):
    """A table as it stands, and the one way to change it."""

    table: Table

    async def change(self, decide: Decision) -> None: ...


@dataclass(frozen=True)
class Thinking:
    """What the host allows the bots: processes, and milliseconds for a move. A browser has no processes."""

    workers: int
    think_ms: int


class Plugin:
    """A game's module in the catalog subclasses this. It must give `game` and `bot`; the rest has defaults.

    A server makes one of each. What is slow belongs in a thread, since all tables share one event loop.
    """

    game: ClassVar[Game]
    #: Whether its bots differ in strength.
    has_levels: ClassVar[bool] = False
    has_hints: ClassVar[bool] = True
    #: Whether `stand_in` passes a person's turn, where it would usually play it.
    skips: ClassVar[bool] = False
    notes: ClassVar[type[Notes]] = Notes
    #: Socket messages of its own, and what `answer` gives for them. One with a table's tag replaces that one.
    requests: ClassVar[tuple[type[Request], ...]] = ()
    answers: ClassVar[tuple[type[Answer], ...]] = ()
    error_codes: ClassVar[tuple[str, ...]] = ()
    #: The table's messages to which it adds fields, each with the struct that has them.
    additions: ClassVar[dict[type[Struct], type[Struct]]] = {}
    #: More types, limits and other constants for the pages' generated code, by their names there.
    page_types: ClassVar[dict[str, object]] = {}
    limits: ClassVar[dict[str, int]] = {}
    constants: ClassVar[dict[str, object]] = {}

    def __init__(self, thinking: Thinking, rng: Random) -> None:
        self.thinking = thinking
        self.rng = rng

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        """The built-in bot of this level, or `random`."""
        raise NotImplementedError

    async def starters(self, table: Table) -> Sequence[Player]:
        """The players among whom seat 0 is drawn."""
        return table.next_up()

    async def play(self, draft: Draft, move: Move, request: MakeMove) -> None:
        """Add a person's move. This is the place to refuse what the rules cannot judge."""
        self.apply(draft, Moved(move))

    def apply(self, draft: Draft, moved: Moved) -> None:
        """Add anyone's move, with all that follows from it in the same change."""
        play.apply(draft, moved, self.rng)

    def expect_bot(self, level: str) -> None:
        """A bot has sat down, and will soon have to move."""

    async def bot_view(self, deal: Deal, seat: int) -> View:
        """What a bot or a hint goes by. It may use the deal's notes, and no more than `seat` may see."""
        return deal.state.view(seat)

    async def bot_move(self, level: str, view: View, legal: Sequence[Move]) -> Moved:
        """A bot's move, with any notes on it."""
        return Moved(await asyncio.to_thread(self.bot(level, self.thinking.think_ms, self.rng), view, legal))

    async def stand_in(self, view: View, legal: Sequence[Move]) -> Moved:
        """The move for a person whose time has run out, or whose seat is covered."""
        return await self.bot_move("normal", view, legal)

    async def hint(self, seq: int, view: View, legal: Sequence[Move]) -> HintMessage:
        moved = await self.bot_move("hard", view, legal)
        return HintMessage(seq, moved.move)

    def pace(self, table: Table, deal: Deal) -> float:
        """How many of its usual pauses a bot waits now, so that people can take in what has happened.

        With 0, a seat's second move in a row joins its first, and clients get one state for both.
        """
        return 1

    async def answer(self, live: LiveTable, you: int | None, request: Request) -> Answer:
        """The answer to one of `requests`. Another game's come here too."""
        raise IllegalError("illegal_move", "This game has no such request.")

    def routes(self) -> Sequence[Route]:
        """Routes of its own."""
        return ()

    async def close(self) -> None:
        """The server is stopping."""


def request_kinds(plugins: Iterable[Plugin | type[Plugin]]) -> list[type[Request]]:
    """All that a socket understands."""
    kinds = [*get_args(TableRequest), *(kind for plugin in plugins for kind in plugin.requests)]
    return list({kind.__struct_config__.tag: kind for kind in kinds}.values())
