"""A table in one node's memory, and the one path that every change takes: validate, append, commit, tell."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from huetable.games.errors import RuleError
from huetable.store.log import Store
from huetable.store.queries import Entry
from huetable.tables.access import no_table
from huetable.tables.audience import Audience, Client
from huetable.tables.errors import RefusedError
from huetable.tables.facts import decode_facts, encode_facts
from huetable.tables.replies import ChatMessage
from huetable.tables.showing import Showing, encode
from huetable.tables.table import Draft, Table

#: After a restart, players have at least this many seconds to come back before the timer moves for them.
TIMER_GRACE = 15

Decision = Callable[[Draft], Awaitable[None] | None]

logger = logging.getLogger(__name__)


class Room:
    def __init__(self, table: Table, store: Store, host_away: float) -> None:
        self.table = table
        self.audience = Audience(lambda: self.table, host_away)
        self.on_change: Callable[[], None] = lambda: None
        self.loaded_at = self.used_at = time.time()
        self._store = store
        self._lock = asyncio.Lock()
        self._showing: Showing | None = None

    @property
    def deadline(self) -> float | None:
        """When the turn timer runs out."""
        deal, timer = self.table.deal, self.table.house.timer
        if timer is None or deal is None or deal.state.over:
            return None
        return max(deal.timed_from + timer, self.loaded_at + min(timer, TIMER_GRACE))

    async def change(self, decide: Decision) -> None:
        """Commit what `decide` adds to a draft. If another node got there first, it decides again."""
        async with self._lock:
            while True:
                draft = Draft(self.table, time.time())
                try:
                    if pending := decide(draft):
                        await pending
                except (RefusedError, RuleError):
                    if self._store.shared and await self._read_on():
                        continue  # The client may have known more than this node did.
                    raise
                if not draft.facts:
                    return None
                entry = Entry(self.table.code, self.table.version, draft.at, encode_facts(draft.facts))
                if await self._store.append(entry):
                    return self._show(draft.committed())
                if not await self._read_on():
                    raise no_table()

    async def catch_up(self, length: int | None = None) -> None:
        """Read what others have written, unless the log is known to be no longer than `length`."""
        async with self._lock:
            if length is None or length > self.table.version:
                await self._read_on()

    def enter(self, client: Client) -> None:
        client.send(Showing(self.table, self.deadline).to(client.player))
        self.audience.clients.add(client)
        before = self.audience.presence
        self.audience.recount()
        if client.social:
            if self.audience.presence is before:
                client.send(encode(before))
            client.send(encode(ChatMessage(self.table.chat)))

    def leave(self, client: Client) -> None:
        self.audience.clients.discard(client)
        self.audience.recount()
        self.used_at = time.time()

    async def _read_on(self) -> bool:
        table = self.table
        async for entry in self._store.read(table.code, table.version):
            table = _after(table, entry)
        if table is self.table:
            return False
        self._show(table)
        return True

    def _show(self, table: Table) -> None:
        before, self.table = self.table, table
        if self.audience.clients:
            self._showing = showing = Showing(table, self.deadline, self._showing)
            for client in self.audience.clients:
                client.send(showing.to(client.player))
        if table.chat is not before.chat:
            self.audience.tell_social(ChatMessage(table.chat))
        if table.host != before.host or table.players is not before.players:
            self.audience.recount()
        self.on_change()


def _after(table: Table, entry: Entry) -> Table:
    try:
        if entry.position != table.version:
            raise LookupError(f"entry {table.version} is missing")
        draft = Draft(table, float(entry.at))
        draft.add(*decode_facts(entry.facts))
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        where = {"table": table.code, "position": entry.position, "cause": repr(error)}
        logger.error("A table's log is damaged", extra=where)
        raise RefusedError("table_damaged", "This table's saved game is damaged. Open a new table.") from None
    return draft.committed()
