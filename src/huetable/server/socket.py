"""A table's conversation, over a WebSocket."""

import asyncio
import time
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from huetable.games.errors import MalformedError
from huetable.server.addresses import address_of
from huetable.server.connections import SocketConnection
from huetable.server.guards import Guards
from huetable.server.metrics import MOVE_SECONDS, REFUSALS
from huetable.tables.api.conversation import Conversation, GoneError, Sockets
from huetable.tables.errors import RefusedError
from huetable.tables.messages.reading import REFUSAL_TYPES, Refusal, error_message
from huetable.tables.messages.requests import Hello, MakeMove, Request
from huetable.tables.runtime.session import Session
from huetable.tables.runtime.tables import Tables

#: A longer message is refused with an error. Past `MAX_FRAME`, the socket is closed unread.
MAX_MESSAGE = 16 * 1024
MAX_FRAME = 64 * 1024
HELLO_SECONDS = 20


class TableSocket(Sockets):
    """An ASGI app. Every move passes through it, so it does without Starlette's wrappers."""

    def __init__(self, tables: Tables, guards: Guards) -> None:
        super().__init__(tables, guards)
        self.guards = guards

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, conversation = HTTPConnection(scope), _OverWebSocket(self, scope, receive, send)
        await receive()  # The request to connect.
        with suppress(GoneError, OSError):
            await send({"type": "websocket.accept"})
            try:
                with self.guards.connection(request):
                    # In a task of its own, so that each message does not wake the whole stack of middleware.
                    await asyncio.create_task(
                        conversation.run(request.path_params["code"], address_of(request))
                    )
            except REFUSAL_TYPES as error:
                conversation.refuse(error)
                await conversation.close(1000)


class _OverWebSocket(Conversation):
    def __init__(self, app: TableSocket, scope: Scope, receive: Receive, send: Send) -> None:
        self._connection: SocketConnection = scope["connection"]
        super().__init__(app, self._connection.send_text)
        self._rate, self._receive, self._send = app.guards.messages, receive, send
        self._key = object()

    async def receive(self) -> None:
        event = await self._receive()
        if event["type"] == "websocket.disconnect":
            raise GoneError
        self.text = event.get("text") or ""
        self._rate.spend(self._key)
        if event.get("bytes") is not None:
            raise MalformedError("malformed", "Messages are JSON text, not binary.")
        if len(self.text.encode()) > MAX_MESSAGE:
            raise RefusedError("too_large", f"A message may be at most {MAX_MESSAGE // 1024} KB.")

    async def close(self, code: int = 1001) -> None:
        self._connection.finish_sending()
        with suppress(OSError, RuntimeError):  # The client may have gone first.
            await self._send({"type": "websocket.close", "code": code})

    async def hello(self) -> Hello:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                return await super().hello()
        except TimeoutError:
            raise MalformedError("malformed", f"No `hello` came within {HELLO_SECONDS} seconds.") from None

    async def answer(self, session: Session, message: Request) -> None:
        received = time.perf_counter()
        await super().answer(session, message)
        if isinstance(message, MakeMove):
            MOVE_SECONDS.observe(time.perf_counter() - received)

    def refuse(self, error: Refusal) -> None:
        REFUSALS.labels(error_message(error).code).inc()
        super().refuse(error)
