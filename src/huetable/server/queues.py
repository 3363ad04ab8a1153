"""Where costly work waits, so that no visitor can keep it from the others."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import ClientDisconnect, Request

from huetable.server.addresses import address_of
from huetable.tables.errors import RefusedError

#: Three classes, all at once.
MAX_WAITING = 200
#: A request may wait in two queues, and a proxy gives up on it after a minute.
WAIT_SECONDS = 20


class FairQueue:
    """One request works at a time. Each address has a line of its own, and the lines take turns."""

    def __init__(self) -> None:
        #: In the order of their turns. A ticket comes true when it is called, and false if it is turned away.
        self._lines: dict[str, list[asyncio.Future[bool]]] = {}
        self._called: asyncio.Future[bool] | None = None

    @asynccontextmanager
    async def turn(self, request: Request) -> AsyncIterator[None]:
        """Read the request's body first. Whoever leaves loses their place, but work once begun goes on."""
        address, ticket = address_of(request), asyncio.get_running_loop().create_future()
        self._lines.setdefault(address, []).append(ticket)
        try:
            self._make_room(address)
            self._call_next()
            await _wait(ticket, request)
            yield
        finally:
            self._leave(address, ticket)
            self._call_next()

    def _make_room(self, newcomer: str) -> None:
        """The longest line loses its last."""
        if sum(map(len, self._lines.values())) > MAX_WAITING:
            longest = max(self._lines, key=lambda address: (len(self._lines[address]), address == newcomer))
            last = self._lines[longest][-1]
            last.set_result(False)
            self._leave(longest, last)

    def _call_next(self) -> None:
        if self._lines and not self._called:
            self._called = next(iter(self._lines.values()))[0]
            self._called.set_result(True)

    def _leave(self, address: str, ticket: asyncio.Future[bool]) -> None:
        line = self._lines.get(address, [])
        if ticket in line:
            line.remove(ticket)
            if ticket is self._called:
                self._called = None
                self._lines[address] = self._lines.pop(address)  # To the back.
            if not line:
                del self._lines[address]


async def _wait(ticket: asyncio.Future[bool], request: Request) -> None:
    async def leaving() -> bool:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        raise ClientDisconnect

    left = asyncio.create_task(leaving())
    try:
        await asyncio.wait([ticket, left], timeout=WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if left.done():
            await left
    finally:
        left.cancel()
    if not (ticket.done() and ticket.result()):
        raise RefusedError("server_full", "The server is busy with other work. Try again in a moment.")
