"""A table in one node's memory, and the one path that every change takes: validate, append, commit, tell."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from huetable.games.errors import RuleError
from huetable.games.record import Record, read_record
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import ChatMessage, ErrorMessage, encode
from huetable.tables.messages.states import StateMessages, TableInfoCache
from huetable.tables.model import absence
from huetable.tables.model.access import holder, no_table, seat_moved
from huetable.tables.model.snapshot import record_so_far
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Decision
from huetable.tables.runtime.archive import Archive
from huetable.tables.runtime.audience import Audience, Client
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.deadlines import seconds_left
from huetable.tables.runtime.tasks import Tasks

#: With no more players than this, every move has an entry and a state of its own.
SMALL_TABLE = 7


async def _decided(decide: Decision, draft: Draft) -> Draft:
    if pending := decide(draft):
        await pending
    return draft


class Room:
    def __init__(self, table: Table, archive: Archive, clock: Clock, tasks: Tasks, host_away: float) -> None:
        self.table = table
        self.audience = Audience(lambda: self.table, host_away, clock, tasks)
        self.on_change: Callable[[], None] = lambda: None
        self.audience.on_recount = self._recounted
        self.used_at = clock.now()
        #: The bytes that this node has stored for the table, and no address has yet been charged for.
        self.unbilled = 0
        self._archive = archive
        self._clock = clock
        self._tasks = tasks
        self._attended = False
        self._info = TableInfoCache()
        self._lock = asyncio.Lock()
        #: The moves that are waiting for the lock.
        self._moves: list[Decision] = []

    async def change(self, decide: Decision) -> None:
        """Commit what `decide` adds to a draft. If another node got there first, it decides again."""
        async with self._lock:
            await self._commit(decide)

    def move(self, decide: Decision) -> Awaitable[None]:
        """A change that may share its commit. Sixty moves at once would else take sixty, and 3,600 states."""
        return self.change(decide) if len(self.table.players) <= SMALL_TABLE else self._move_together(decide)

    async def _move_together(self, decide: Decision) -> None:
        self._moves.append(decide)
        try:
            async with self._lock:
                if decide in self._moves:  # Or else it has gone with an earlier move.
                    await self._commit_moves(decide)
        finally:
            if decide in self._moves:
                self._moves.remove(decide)

    async def _commit_moves(self, first: Decision) -> None:
        taken: list[Decision] = []

        async def decide_all(draft: Draft) -> None:
            taken.clear()
            await _decided(first, draft)
            for other in [move for move in self._moves if move is not first]:
                # One that is refused stays in line, to be told so in its own turn.
                with suppress(RefusedError, RuleError):
                    trial = await _decided(other, Draft(draft.table, draft.at))
                    draft.table, draft.facts = trial.table, draft.facts + trial.facts
                    taken.append(other)

        await self._commit(decide_all)
        self._moves = [move for move in self._moves if move not in taken]

    async def _commit(self, decide: Decision) -> None:
        while True:
            try:
                draft = await _decided(decide, Draft(self.table, self._clock.now()))
            except (RefusedError, RuleError):
                if self._archive.shared and await self._read_on():
                    continue  # The client may have known more than this node did.
                raise
            if draft.table == self.table:
                if self._archive.shared and await self._read_on():
                    continue
                # There is nothing to store, but whoever asked may be waiting for a state.
                return await self._show(self.table) if draft.facts else None
            if draft.table.house.slow:
                absence.date_the_wait(self.table, draft, self._clock.date())
            if table := await self._archive.write(self.table, draft):
                self.unbilled += table.size - self.table.size
                return await self._show(table)
            if not await self._read_on():
                raise no_table()

    async def catch_up(self, length: int | None = None) -> None:
        """Read what others have written, unless the log is known to be no longer than `length`."""
        async with self._lock:
            if length is None or length > self.table.version:
                await self._read_on()

    async def record(self) -> Record:
        """Of the game on the table. A finished one's events may be in the store alone."""
        table = self.table
        if table.in_progress:
            return replace(record_so_far(table), options=table.options | table.cards)
        stored = await self._archive.record(table.code, table.games)
        return await asyncio.to_thread(lambda: read_record(encode(stored).decode()))

    async def enter(self, client: Client, token: str | None = None) -> None:
        """A `token` is read here, so that no claim is allowed between its check and the client's entry."""
        audience = self.audience
        async with audience.telling:
            if token is not None:
                client.player = holder(self.table, token).id
            audience.clients.add(client)
            audience.recount()
            client.send(self._states().to(client.player, client.public))
            if client.social:
                for message in (audience.presence, ChatMessage(self.table.conversation)):
                    client.send(encode(message))
        await audience.tell_presence(but=client)

    async def leave(self, client: Client) -> None:
        self.used_at = self._clock.now()
        self.audience.clients.discard(client)
        self.audience.recount()
        await self.audience.tell_presence()

    async def _read_on(self) -> bool:
        table = await self._archive.read_on(self.table)
        if table is self.table:
            return False
        await self._show(table)
        return True

    async def _show(self, table: Table) -> None:
        before, self.table = self.table, table
        quietly = table.version > before.version and table.told <= before.version
        if table.replaced is not before.replaced:
            self._dismiss_replaced(before)
        self.on_change()
        # A shared device waits until all its sockets have one version, so it is told of every one.
        clients = self.audience.clients
        if any(client.public for client in clients) if quietly else clients:
            states = self._states()
            await self.audience.tell(
                lambda client: (
                    states.to(client.player, client.public) if client.public or not quietly else None
                )
            )
        if table.chat is not before.chat or table.reactions is not before.reactions:
            await self.audience.tell_social(ChatMessage(table.conversation))
        reseated = (
            table.host != before.host
            or table.options is not before.options
            or table.players is not before.players
            or table.deals != before.deals
        )
        if reseated or table.house.slow or before.house.slow:
            self.audience.recount()
            await self.audience.tell_presence()

    def _dismiss_replaced(self, before: Table) -> None:
        """An old device may have connected just as its seat was given away."""
        moved, error = set(self.table.replaced), seat_moved()
        for client in self.audience.clients:
            if (player := before.member(client.player)) and player.token_hash in moved:
                client.player = None
                client.send(encode(ErrorMessage(error.code, error.message)))
                self._tasks.spawn(client.close())

    def _states(self) -> StateMessages:
        left = seconds_left(self.table, self._clock, self.audience.attended_since)
        return StateMessages(self.table, left, self._info)

    def _recounted(self) -> None:
        """Who is here decides whether the timer runs, and for whom a bot fills in."""
        if self._attended != (attended := self.audience.attended_since is not None):
            self._attended = attended
            self.on_change()
            if self.table.house.timer and self.table.in_progress:
                self._tasks.spawn(self._show_watchers_the_timer())
        self._welcome(trial := Draft(self.table, self._clock.now()))
        if trial.facts:
            self._tasks.spawn(self.change(self._welcome))

    def _welcome(self, draft: Draft) -> None:
        absence.welcome_back(draft, self.audience.here().players)

    async def _show_watchers_the_timer(self) -> None:
        async with self._lock:
            states = self._states()
            await self.audience.tell(
                lambda client: (
                    states.to(client.player, client.public)
                    if client.social and client.player not in self.table.seating
                    else None
                )
            )
