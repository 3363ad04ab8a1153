"""uvicorn's WebSocket protocol, with a way to send that never waits.

ASGI's `send` waits for a slow reader, so a broadcast would need a task and a queue for every socket. Writing
straight to the transport needs neither, and its buffer tells when a client has stopped reading.
"""

import asyncio
from collections import deque
from functools import lru_cache
from typing import Any, cast

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from huetable.server.metrics import SLOW_CLIENTS

#: How many bytes may wait for a client, beyond what the operating system holds.
MAX_BACKLOG = 256 * 1024
_EXTENSION = "huetable.wire"


@lru_cache(maxsize=8192)
def _text_header(length: int) -> bytes:
    """What precedes a whole, uncompressed text message from a server.

    >>> [_text_header(length).hex() for length in (125, 126, 65535, 65536)]
    ['817d', '817e007e', '817effff', '817f0000000000010000']
    """
    if length < 126:
        return bytes((0x81, length))
    return b"\x81\x7e" + length.to_bytes(2) if length < 65536 else b"\x81\x7f" + length.to_bytes(8)


class _Inbox:
    """As much of `asyncio.Queue` as uvicorn uses, for one reader, at a fraction of its work and memory."""

    __slots__ = ("_backlog", "_loop", "_reader")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._backlog: deque[object] = deque()
        self._reader: asyncio.Future[object] | None = None

    def empty(self) -> bool:
        return not self._backlog

    def put_nowait(self, event: object) -> None:
        if self._reader is None or self._reader.done():
            self._backlog.append(event)
        else:
            self._reader.set_result(event)

    async def get(self) -> object:
        if self._backlog:
            return self._backlog.popleft()
        self._reader = self._loop.create_future()
        return await self._reader


class Wire(WebSocketsSansIOProtocol):
    @staticmethod
    def of(socket: WebSocket) -> "Wire":
        return cast(Wire, socket.scope["extensions"][_EXTENSION])

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.queue = cast(Any, _Inbox(self.loop))
        super().connection_made(transport)

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[_EXTENSION] = self
        self.transport.set_write_buffer_limits(MAX_BACKLOG)
        await super().run_asgi()

    def send_text(self, data: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(_text_header(len(data)) + data)

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, at a system call each time. We stop only when one waits.
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def hang_up(self) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.conn.send_close(1001)
            self.transport.writelines(self.conn.data_to_send())
            self.close_sent = True
            self.transport.close()

    def pause_writing(self) -> None:
        SLOW_CLIENTS.inc()
        self.loop.call_soon(self.transport.abort)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # A polite close would wait forever for a peer that is gone.
