"""Who is connected to a table, on this node and on others, and telling them things in order."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.text import Language
from huetable.tables.messages.replies import PresenceMessage, encode
from huetable.tables.model.absence import overdue
from huetable.tables.model.table import Table
from huetable.tables.runtime.clock import Clock, Timer
from huetable.tables.runtime.tasks import Tasks

#: After telling this many clients, a table lets the other tables have a turn.
CLIENTS_A_TURN = 10


@dataclass(eq=False, slots=True)
class Client:
    """One connection. A player may have any number."""

    player: int | None
    #: Neither of these fails, or waits for the client to read.
    send: Callable[[bytes], object]
    close: Callable[[], Coroutine[None, None, None]]
    #: Wants presence and chat.
    social: bool = False
    #: Wants a watcher's view beside its own.
    public: bool = False
    language: Language | None = None


class Here(Struct, frozen=True, array_like=True):
    """One node's share of a table's connections."""

    players: frozenset[int]
    watchers: int
    languages: frozenset[Language] = frozenset()


class Audience:
    def __init__(self, table: Callable[[], Table], host_away: float, clock: Clock, tasks: Tasks) -> None:
        self.clients: set[Client] = set()
        self.elsewhere: list[Here] = []
        self.presence = PresenceMessage([], 0, host_away=False)
        #: Since when some player or other has been online; None while none is.
        self.attended_since: float | None = None
        self.on_recount: Callable[[], None] = lambda: None
        #: Held while telling, so that no client hears old news after new.
        self.telling = asyncio.Lock()
        self._table = table
        self._host_away = host_away
        self._clock = clock
        self._tasks = tasks
        self._told = self.presence
        self._missing_host: int | None = None
        self._host_timer: Timer | None = None

    def here(self) -> Here:
        table = self._table()
        players = [
            client.player
            for client in self.clients
            if client.player is not None and table.member(client.player)
        ]
        languages = frozenset(client.language for client in self.clients if client.language)
        return Here(frozenset(players), len(self.clients) - len(players), languages)

    async def tell(self, text_for: Callable[[Client], bytes | None]) -> None:
        async with self.telling:
            for count, client in enumerate(tuple(self.clients), 1):
                if text := text_for(client):
                    client.send(text)
                if count % CLIENTS_A_TURN == 0:
                    await asyncio.sleep(0)

    async def tell_social(self, message: object, but: Client | None = None) -> None:
        text = encode(message)
        await self.tell(lambda client: text if client.social and client is not but else None)

    def recount(self) -> None:
        """Work out who is online. `tell_presence` makes it known."""
        table, shares = self._table(), [self.here(), *self.elsewhere]
        online = sorted({player for share in shares for player in share.players if table.member(player)})
        host_away = self.presence.host_away
        missing_host = (
            None if table.host in online or table.house.slow or not table.host_plays else table.host
        )
        if missing_host != self._missing_host:
            host_away = False
            self._wait_for(missing_host)
        kept = {player.language for player in table.members() if player.language}
        languages = sorted(kept.union(*(share.languages for share in shares)))
        watchers, late = sum(share.watchers for share in shares), overdue(table, self._clock.date(), online)
        host_away = table.host in late and table.host_plays if table.house.slow else host_away
        self.presence = PresenceMessage(online, watchers, host_away, languages, late)
        if set(online).isdisjoint(table.seating):
            self.attended_since = None
        elif self.attended_since is None:
            self.attended_since = self._clock.now()
        self.on_recount()

    async def tell_presence(self, but: Client | None = None) -> None:
        if self.presence != self._told:
            self._told = self.presence
            await self.tell_social(self.presence, but)

    async def close(self) -> None:
        self._wait_for(None)
        for client in tuple(self.clients):
            await client.close()

    def _wait_for(self, host: int | None) -> None:
        self._missing_host = host
        if self._host_timer:
            self._host_timer.cancel()
        if host is not None:
            self._host_timer = self._clock.call_later(self._host_away, self._give_up_on_host)

    def _give_up_on_host(self) -> None:
        self.presence = replace(self.presence, host_away=True)
        self._tasks.spawn(self.tell_presence())
