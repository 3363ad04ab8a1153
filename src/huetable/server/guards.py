"""Limits on what one client, one address and everyone together may ask for."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from huetable.server.addresses import address_of
from huetable.server.rates import Rate
from huetable.server.settings import Settings
from huetable.tables.api.limits import Limits
from huetable.tables.errors import RefusedError
from huetable.tables.messages import requests
from huetable.tables.model.access import holder
from huetable.tables.model.house import DAY
from huetable.tables.runtime.manager import TableManager
from huetable.tables.runtime.room import Room

MB = 1024 * 1024
MAX_WATCHERS = 200
MAX_TABLE_BYTES = 50 * MB
ADDRESS_BYTES_A_DAY = 100 * MB
#: What one address may have on its way up at once.
MAX_UPLOADING = 32 * MB
#: However much has been stored, a game under way can be finished, and a player can leave.
_ALWAYS_ALLOWED = {"move", "ping", "hint", "recap", "reclaim", "stop", "remove"}


class Guards(Limits):
    def __init__(self, settings: Settings, manager: TableManager) -> None:
        super().__init__(manager)
        self._settings = settings
        self._store = manager.store
        self._connections: Counter[str] = Counter()
        self._uploading: Counter[str] = Counter()
        #: The addresses and codes that are being looked up.
        self._guesses: set[tuple[str, str]] = set()
        self.connections = 0
        enforced = settings.caps is not None
        # For each address. A class of 40 may share one.
        self.wrong_codes = Rate(160, 0.5, enforced)
        self.new_tables = Rate(200, 0.2, enforced)
        self.tables_a_day = Rate(1000, 500 / DAY, enforced)
        self.stored_bytes = Rate(ADDRESS_BYTES_A_DAY, ADDRESS_BYTES_A_DAY / DAY, enforced)
        self.uploads = Rate(200, 2, enforced)
        self.looks = Rate(2000, 2, enforced)
        self.requests = Rate(2000, 50, enforced)
        # For each connection.
        self.messages = Rate(1000, 50, enforced)
        # For each player.
        self.chat = Rate(15, 1, enforced)
        self.hints = Rate(60, 2, enforced)

    def own_hosts(self, request: HTTPConnection) -> list[str]:
        """What the browser may call this site, each with its port if it has one."""
        hosts = [request.headers.get("host", ""), urlsplit(self._settings.public_url or "").netloc]
        return [host.lower() for host in hosts if host]

    def admit(self, request: HTTPConnection) -> None:
        """A page may use the API only if it is this site's own. Programs send no origin."""
        origin = request.headers.get("origin")
        if origin is not None:
            scheme, _, host = origin.lower().partition("://")
            # A browser leaves the usual port out, and a proxy may put it in.
            if {host, f"{host}:{443 if scheme == 'https' else 80}"}.isdisjoint(self.own_hosts(request)):
                raise RefusedError("bad_origin", "This server does not answer pages of other sites.")
        self.requests.spend(address_of(request))

    async def room(self, address: str, code: str, token: str | None = None) -> Room:
        """An address that keeps guessing learns nothing, right or wrong."""
        if (address, code) in self._guesses:  # A whole room that comes back at once makes one guess.
            return await self._tables.room(code)
        try:
            self.wrong_codes.spend(address)
        except RefusedError as limited:
            if token is None:
                raise
            try:  # Those who already have a seat are not shut out by a neighbor's guesses.
                room = await self._tables.room(code)
                holder(room.table, token)
            except RefusedError:
                raise limited from None
            return room
        # The guess is paid for first, so that many at once get no further than many in a row.
        wrong = False
        self._guesses.add((address, code))
        try:
            return await self._tables.room(code)
        except RefusedError as error:
            wrong = error.code == "no_table"
            raise
        finally:
            self._guesses.remove((address, code))
            if not wrong:
                self.wrong_codes.charge(address, -1)

    async def allow_new_table(self, address: str) -> None:
        self.new_tables.spend(address)
        self.tables_a_day.spend(address)
        self.stored_bytes.require(address)
        if (caps := self._settings.caps) and await self._store.count() >= caps.tables:
            raise RefusedError("server_full", "This server has no room for another table.")

    def allow_message(self, message: requests.Request, room: Room, you: int | None, address: str) -> None:
        if isinstance(
            message, (requests.Say, requests.React, requests.Rename, requests.Arrive, requests.ClaimSeat)
        ):
            self.chat.spend((room.table.code, you))
        elif isinstance(message, (requests.AskHint, requests.AskRecap)):
            self.hints.spend((room.table.code, you))
        if message.__struct_config__.tag not in _ALWAYS_ALLOWED:
            self.allow_storing(room, address)

    def allow_storing(self, room: Room, address: str) -> None:
        self.stored_bytes.require(address)
        if self._settings.caps and room.table.size > MAX_TABLE_BYTES:
            raise RefusedError("table_worn_out", "This table has stored all that it may. Open a new one.")

    def bill(self, room: Room, address: str) -> None:
        """Whoever has just changed a table pays for that, and for what its bots stored before it."""
        self.stored_bytes.charge(address, room.unbilled)
        room.unbilled = 0

    def look(self, address: str, tables: int) -> None:
        if tables >= 0:
            self.looks.require(address)
        self.looks.charge(address, tables)

    def receiving(self, address: str, size: int) -> None:
        """Count bytes of a request's body as they come. A negative size says that they have been let go."""
        self._uploading[address] += size
        if self._settings.caps and size > 0 and self._uploading[address] > MAX_UPLOADING:
            raise RefusedError("rate_limited", "Too much is being sent from your address at once.")
        if not self._uploading[address]:
            del self._uploading[address]

    def allow_watcher(self, room: Room) -> None:
        if self._settings.caps and room.audience.presence.watchers >= MAX_WATCHERS:
            raise RefusedError("server_full", f"A table takes at most {MAX_WATCHERS} watchers.")

    @contextmanager
    def connection(self, request: HTTPConnection) -> Iterator[None]:
        address, caps = address_of(request), self._settings.caps
        if caps and self.connections >= caps.connections:
            raise RefusedError("server_full", "This server has no room for another connection.")
        if caps and self._connections[address] >= caps.connections_an_address:
            raise RefusedError("rate_limited", "There are too many connections from your address.")
        self.connections += 1
        self._connections[address] += 1
        try:
            yield
        finally:
            self.connections -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]
