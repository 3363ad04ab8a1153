"""The text messages that are about to go out, on every socket."""

import asyncio

from websockets.frames import Frame, Opcode


class Outbox:
    """Sends once a turn of the event loop, and never waits for a client.

    The tables that share a commit then make their states one after another, with no system call in between to
    empty the processor's caches.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[asyncio.Transport, bytes]] = []

    def add(self, transport: asyncio.Transport, text: bytes) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self.flush)
        self._waiting.append((transport, text))

    def flush(self) -> None:
        """Each as one whole frame. Through ASGI's `send`, a move costs a tenth more."""
        waiting, self._waiting = self._waiting, []
        for transport, text in waiting:
            if not transport.is_closing():
                transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))
