"""Limits on what one client, one address and everyone together may ask for."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from huetable.server.settings import Settings
from huetable.tables.access import holder
from huetable.tables.errors import RefusedError
from huetable.tables.hall import Hall
from huetable.tables.room import Room

MAX_WATCHERS = 200
_REMEMBERED = 50_000


class Rate:
    """A token bucket for each key: `burst` at once, and then `per_second`."""

    def __init__(self, burst: float, per_second: float, enforced: bool) -> None:
        self._burst = burst
        self._per_second = per_second
        self._enforced = enforced
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        if not self._enforced:
            return
        now = time.monotonic()
        left, then = self._buckets.get(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        if left < 1:
            raise RefusedError("rate_limited", "Too many requests. Wait a moment, then try again.")
        self._buckets[key] = (left - 1, now)
        self._buckets.move_to_end(key)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)

    def refund(self, key: Hashable) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left + 1, then)


class Guards:
    def __init__(self, settings: Settings, hall: Hall) -> None:
        self._settings = settings
        self._hall = hall
        self._connections: Counter[str] = Counter()
        self.connections = 0
        enforced = settings.caps is not None
        # For each address. A class of 40 may share one.
        self.wrong_codes = Rate(160, 0.5, enforced)
        self.new_tables = Rate(200, 0.2, enforced)
        self.uploads = Rate(200, 2, enforced)
        self.requests = Rate(2000, 50, enforced)
        # For each connection.
        self.messages = Rate(1000, 50, enforced)
        # For each player.
        self.chat = Rate(15, 1, enforced)
        self.hints = Rate(20, 0.5, enforced)

    def admit(self, request: HTTPConnection) -> None:
        """A page may use the API only if it is this site's own. Programs send no origin."""
        origin = request.headers.get("origin")
        if origin is not None:
            own = [request.headers.get("host", ""), urlsplit(self._settings.public_url or "").netloc]
            if origin.lower().partition("://")[2] not in [host.lower() for host in own if host]:
                raise RefusedError("bad_origin", "This server does not answer pages of other sites.")
        self.requests.spend(address_of(request))

    async def room(self, request: HTTPConnection, token: str | None = None) -> Room:
        """The table in the request's path. An address that keeps guessing learns nothing, right or wrong."""
        address, code = address_of(request), request.path_params["code"]
        try:
            self.wrong_codes.spend(address)
        except RefusedError as limited:
            if token is None:
                raise
            try:  # Those who already have a seat are not shut out by a neighbor's guesses.
                room = await self._hall.room(code)
                holder(room.table, token)
            except RefusedError:
                raise limited from None
            return room
        # The guess is paid for first, so that many at once get no further than many in a row.
        wrong = False
        try:
            return await self._hall.room(code)
        except RefusedError as error:
            wrong = error.code == "no_table"
            raise
        finally:
            if not wrong:
                self.wrong_codes.refund(address)

    async def allow_new_table(self, request: HTTPConnection) -> None:
        self.new_tables.spend(address_of(request))
        if (caps := self._settings.caps) and await self._hall.store.count() >= caps.tables:
            raise RefusedError("server_full", "This server has no room for another table.")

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


def address_of(request: HTTPConnection) -> str:
    """Whom to hold to a limit. One IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, 64), strict=False))
