"""uvicorn's WebSocket protocol, with a way to send that never waits.

ASGI's `send` waits for a slow reader, so a broadcast would need a task and a queue for every socket. Writing
straight to the transport needs neither, and its buffer tells when a client has stopped reading.
"""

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


class Wire(WebSocketsSansIOProtocol):
    @staticmethod
    def of(socket: WebSocket) -> "Wire":
        return cast(Wire, socket.scope["extensions"][_EXTENSION])

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[_EXTENSION] = self
        self.transport.set_write_buffer_limits(MAX_BACKLOG)
        await super().run_asgi()

    def send_text(self, data: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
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
