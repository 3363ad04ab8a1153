"""What ASGI has no way to do: count TCP connections, drop those that stall, and send without waiting.

uvicorn lets us choose its protocol classes. Ours pass everything on to its own, through asyncio's interface.
How those are made is not documented, which is why pyproject.toml bounds its version.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from huetable.server.addresses import counted_as
from huetable.server.metrics import REFUSALS, SLOW_CLIENTS
from huetable.server.outbox import Outbox
from huetable.server.settings import Settings

#: Seconds in which a client must send a request's head, or its body, or take some of the answer.
PATIENCE = 25
#: How many bytes may wait for a socket's client, beyond what the operating system holds.
MAX_BACKLOG = 256 * 1024
#: One browser opens several connections for a page, however low the caps are set.
_AT_LEAST = 8
_BUSY = (
    b'{"type":"error","code":"rate_limited","message":"There are too many connections. Try again shortly."}'
)
_REFUSAL = (
    b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nRetry-After: 5\r\n"
    b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%b" % (len(_BUSY), _BUSY)
)

Protocols = Callable[..., asyncio.Protocol]


class Connection(asyncio.Protocol):
    #: h11 is the parser that limits a request's head.
    _inner_class: ClassVar[Protocols] = H11Protocol

    def __init__(self, everyone: "Connections", app_state: dict[str, Any], **arguments: object) -> None:
        """`app_state` becomes the `state` of each scope, and is handed on when a connection is upgraded."""
        if upgraded := app_state.get("connection"):
            everyone.discard(upgraded)
        self._everyone = everyone
        self._inner = type(self)._inner_class(app_state={"connection": self}, **arguments)
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)
        self.expect_progress()
        self._everyone.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._everyone.discard(self)
        self._inner.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def expect_progress(self) -> None:
        """Drop the connection, unless this is called again in time."""
        self.expect_nothing()
        self._deadline = asyncio.get_running_loop().call_later(PATIENCE, self.transport.abort)

    def expect_nothing(self) -> None:
        if self._deadline:
            self._deadline.cancel()


class SocketConnection(Connection):
    """A client that falls behind is dropped, not waited for. So sending to one never holds up a table."""

    _inner_class = WebSocketsSansIOProtocol
    _finished = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(MAX_BACKLOG)

    def send_text(self, text: bytes) -> None:
        if not self._finished:
            self._everyone.outbox.add(self.transport, text)

    def finish_sending(self) -> None:
        """No text may follow the frame that closes the socket."""
        self._finished = True
        self._everyone.outbox.flush()

    def pause_writing(self) -> None:
        SLOW_CLIENTS.inc()
        asyncio.get_running_loop().call_soon(self.transport.abort)

    def resume_writing(self) -> None:
        pass


class Connections:
    """Every open connection. HTTP ones are held to the caps here, and sockets by the guards."""

    def __init__(self, settings: Settings, app: ASGIApp) -> None:
        self.outbox = Outbox()
        self._settings = settings
        self._app = app
        self._open: set[Connection] = set()
        self._http: dict[Connection, str] = {}
        self._an_address: Counter[str] = Counter()

    def protocols(self) -> dict[str, Any]:
        """The `http` and `ws` settings for uvicorn."""
        return {"http": partial(Connection, self), "ws": partial(SocketConnection, self)}

    def add(self, connection: Connection) -> None:
        self._open.add(connection)
        if not isinstance(connection, SocketConnection):
            host, *_ = connection.transport.get_extra_info("peername") or [""]
            self._http[connection] = address = counted_as(host)
            self._an_address[address] += 1
            if self._over_a_cap(host, address):
                REFUSALS.labels("rate_limited").inc()
                connection.transport.write(_REFUSAL)
                connection.transport.close()

    def discard(self, connection: Connection) -> None:
        connection.expect_nothing()
        self._open.discard(connection)
        if (address := self._http.pop(connection, None)) is not None:
            self._an_address[address] -= 1
            if not self._an_address[address]:
                del self._an_address[address]

    def drop_all(self) -> None:
        for connection in list(self._open):
            connection.transport.abort()

    def drop_those_at(self, address: str) -> None:
        """Those that came to one of this computer's addresses."""
        for connection in list(self._open):
            if address in (connection.transport.get_extra_info("sockname") or ()):
                connection.transport.abort()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = scope["state"]["connection"]
        if connection not in self._open:
            return  # It is gone already.

        async def receive_in_time() -> Message:
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                connection.expect_nothing()  # From here, it is the client that waits.
            return message

        async def send_in_time(message: Message) -> None:
            connection.expect_progress()
            await send(message)

        try:
            if scope["type"] == "http":
                connection.expect_progress()
                await self._app(scope, receive_in_time, send_in_time)
            else:
                connection.expect_nothing()  # Pings tell whether a socket's client is there.
                await self._app({**scope, "connection": connection}, receive, send)
        finally:
            if connection in self._open:
                connection.expect_progress()

    def _over_a_cap(self, host: str, address: str) -> bool:
        caps = self._settings.caps
        if caps is None:
            return False
        crowded = self._an_address[address] > max(caps.connections_an_address, _AT_LEAST)
        return len(self._http) > max(caps.connections, _AT_LEAST) or (
            crowded and not self._settings.is_proxy(host)
        )
