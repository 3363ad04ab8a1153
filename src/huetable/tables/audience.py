"""Who is connected to a table, on this node and on others."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from huetable.tables.replies import PresenceMessage
from huetable.tables.showing import encode
from huetable.tables.table import Table


@dataclass(eq=False, slots=True)
class Client:
    """One connection. A player may have any number."""

    player: int | None
    #: Wants presence and chat.
    social: bool
    #: Neither of these waits or fails.
    send: Callable[[bytes], None]
    close: Callable[[], None]


class Here(Struct, frozen=True, array_like=True):
    """One node's share of a table's connections."""

    players: frozenset[int]
    watchers: int


class Audience:
    def __init__(self, table: Callable[[], Table], host_away: float) -> None:
        self.clients: set[Client] = set()
        self.elsewhere: list[Here] = []
        self.presence = PresenceMessage([], 0, host_away=False)
        self._table = table
        self._host_away = host_away
        self._missing_host: int | None = None
        self._host_timer: asyncio.TimerHandle | None = None

    def here(self) -> Here:
        table = self._table()
        players = [player.id for client in self.clients if (player := table.member(client.player))]
        return Here(frozenset(players), len(self.clients) - len(players))

    def tell_social(self, message: object) -> None:
        data = encode(message)
        for client in self.clients:
            if client.social:
                client.send(data)

    def recount(self) -> None:
        """Tell the clients who is online, if that has changed."""
        table, shares = self._table(), [self.here(), *self.elsewhere]
        online = sorted({player for share in shares for player in share.players if table.member(player)})
        host_away = self.presence.host_away
        missing_host = None if table.host in online else table.host
        if missing_host != self._missing_host:
            host_away = False
            self._wait_for(missing_host)
        self._show(PresenceMessage(online, sum(share.watchers for share in shares), host_away))

    def close(self) -> None:
        self._wait_for(None)
        for client in list(self.clients):
            client.close()

    def _wait_for(self, host: int | None) -> None:
        self._missing_host = host
        if self._host_timer:
            self._host_timer.cancel()
        if host is not None:
            self._host_timer = asyncio.get_running_loop().call_later(self._host_away, self._give_up_on_host)

    def _give_up_on_host(self) -> None:
        self._show(PresenceMessage(self.presence.online, self.presence.watchers, host_away=True))

    def _show(self, presence: PresenceMessage) -> None:
        if presence != self.presence:
            self.presence = presence
            self.tell_social(presence)
