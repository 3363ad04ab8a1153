"""The API, over messages from a page. Nothing here needs a browser, so tests run it as it is."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, aclosing, suppress
from dataclasses import dataclass
from random import SystemRandom
from urllib.parse import parse_qsl, urlsplit

from huetable.catalog.coloretto import Coloretto
from huetable.pocket.log import DeviceLog, Shelf
from huetable.store.errors import UnavailableError
from huetable.tables import api
from huetable.tables.api.conversation import Conversation, GoneError, Sockets
from huetable.tables.api.limits import Limits
from huetable.tables.calls import Call, Reply, too_large
from huetable.tables.errors import RefusedError
from huetable.tables.messages.reading import REFUSAL_TYPES
from huetable.tables.model.notes import NOTES
from huetable.tables.plugin import Thinking
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.tables import Tables

#: A device's codes begin with this, so no server has one, and no player can type one.
PREFIX = "pocket-"
#: The games that a device can hold a table of.
PLUGINS = (Coloretto,)


class Pocket(Tables):
    def __init__(self, shelf: Shelf, bot_pause: float = 1, think_ms: int = 300) -> None:
        clock, rng = Clock(), SystemRandom()
        clock.catch_up(clock.date())  # So all tabs agree, and a game's end has its true age.
        NOTES.update({kind.game.name: kind.notes for kind in PLUGINS})
        plugins = {kind.game.name: kind(Thinking(0, think_ms), rng) for kind in PLUGINS}
        super().__init__(DeviceLog(shelf), plugins, clock, rng, bot_pause, host_away=60)
        limits = Limits(self)
        self._sockets = Sockets(self, limits)
        self._routes = api.routes(self, limits)
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def new_code(self) -> str:
        return PREFIX + super().new_code()

    def read_code(self, typed: str) -> str:
        return PREFIX + super().read_code(typed.removeprefix(PREFIX))

    def routes_without_tables(self) -> list[str]:
        """The paths that a device answers just as any server does."""
        return [route.path for route in self._routes if not route.path.startswith("/api/tables")]

    async def call(
        self, method: str, path: str, token: str, body: bytes, send: Callable[[int | str], object]
    ) -> None:
        """Sends the answer's status, and then its text, in one piece or more."""
        try:
            reply = await self._reply(method, path, token, body)
        except REFUSAL_TYPES as error:
            reply = Reply.refusing(error)
        send(reply.status)
        if isinstance(reply.body, bytes):
            send(reply.body.decode())
        else:
            async with aclosing(reply.body) as lines:
                async for line in lines:
                    send(line.decode())

    async def converse(
        self, code: str, receive: Callable[[], Awaitable[str | None]], send: Callable[[str], object]
    ) -> None:
        """A table's socket, until `receive` gives nothing, or a hello is refused."""
        conversation = _OverMessages(self._sockets, receive, send)
        with suppress(GoneError):
            try:
                await conversation.run(code)
            except REFUSAL_TYPES as error:
                conversation.refuse(error)

    async def appended(self, code: str) -> None:
        """Another tab has written to this table's log."""
        if room := self.rooms.get(code):
            with suppress(RefusedError, UnavailableError):  # The next move meets it too, and tells.
                await room.catch_up()

    async def _reply(self, method: str, path: str, token: str, body: bytes) -> Reply:
        address = urlsplit(path)
        for route in self._routes:
            pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)
            if route.method == method and (found := re.fullmatch(pattern, address.path)):
                query = dict(parse_qsl(address.query, keep_blank_values=True))
                return await route.answer(
                    _Call(found.groupdict(), query, token, sent=bytes(body), queues=self._queues)
                )
        raise RefusedError("not_found", "There is no such request.")


@dataclass(kw_only=True)
class _Call(Call):
    sent: bytes
    queues: dict[str, asyncio.Lock]

    async def body(self, limit: int) -> bytes:
        if len(self.sent) > limit:
            raise too_large(limit)
        return self.sent

    def turn(self, queue: str) -> AbstractAsyncContextManager[None]:
        return self.queues[queue]


class _OverMessages(Conversation):
    def __init__(
        self, sockets: Sockets, receive: Callable[[], Awaitable[str | None]], send: Callable[[str], object]
    ) -> None:
        super().__init__(sockets, lambda text: send(text.decode()))
        self._receive = receive

    async def receive(self) -> None:
        if not (text := await self._receive()):
            raise GoneError
        self.text = text

    async def close(self) -> None:
        """No room is ever unloaded here, and no seat claimed."""
