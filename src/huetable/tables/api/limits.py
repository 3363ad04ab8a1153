"""Where a server that strangers share holds them back. On a player's own device, anything goes."""

from huetable.tables.messages.requests import Request
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.tables import Tables


class Limits:
    """Each method may refuse. `server.guards` has the ones that do."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def room(self, address: str, code: str, token: str | None = None) -> Room:
        return await self._tables.room(code)

    async def allow_new_table(self, address: str) -> None: ...

    def allow_watcher(self, room: Room) -> None: ...

    def allow_message(self, message: Request, room: Room, you: int | None, address: str) -> None: ...

    def allow_storing(self, room: Room, address: str) -> None: ...

    def bill(self, room: Room, address: str) -> None: ...

    def look(self, address: str, tables: int) -> None:
        """Pay for reading this many tables from outside. Fewer than none is a refund."""
