"""A table's WebSocket: hello, and then one message at a time."""

import asyncio
import time
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from huetable.games.errors import MalformedError
from huetable.server.addresses import address_of
from huetable.server.connections import SocketConnection
from huetable.server.guards import Guards
from huetable.server.messages import REFUSAL_TYPES, Refusal, decode, error_message
from huetable.server.metrics import MOVE_SECONDS
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import encode
from huetable.tables.messages.requests import Hello, MakeMove, Request
from huetable.tables.plugin import request_kinds
from huetable.tables.runtime.audience import Client
from huetable.tables.runtime.manager import TableManager

#: A longer message is refused with an error. Past `MAX_FRAME`, the socket is closed unread.
MAX_MESSAGE = 16 * 1024
MAX_FRAME = 64 * 1024
HELLO_SECONDS = 20


class _Label(Struct):
    """What can be told of a message that may be wrong in every other way."""

    type: Annotated[str, Meta(max_length=40)] | None = None
    id: int | None = None


class _GoneError(Exception):
    pass


class TableSocket:
    """An ASGI app. Every move passes through it, so it does without Starlette's wrappers."""

    def __init__(self, manager: TableManager, guards: Guards) -> None:
        self.manager = manager
        self.guards = guards
        kinds: list[Any] = request_kinds(manager.plugins.values())
        self.decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(reduce(or_, kinds))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, conversation = HTTPConnection(scope), _Conversation(self, scope, receive, send)
        await receive()  # The request to connect.
        with suppress(_GoneError, OSError):
            await send({"type": "websocket.accept"})
            try:
                with self.guards.connection(request):
                    # In a task of its own, so that each message does not wake the whole stack of middleware.
                    await asyncio.create_task(conversation.run(request))
            except REFUSAL_TYPES as error:
                conversation.refuse(error)
                await conversation.close(1000)


class _Conversation:
    def __init__(self, app: TableSocket, scope: Scope, receive: Receive, send: Send) -> None:
        self._manager, self._guards, self._decoder = app.manager, app.guards, app.decoder
        self._receive, self._send = receive, send
        self._connection: SocketConnection = scope["connection"]
        self.send = self._connection.send_text
        self._key = object()
        #: The message that is being answered.
        self._text = ""

    async def run(self, request: HTTPConnection) -> None:
        hello = await self._hello()
        room = await self._guards.room(request, hello.token)
        if hello.token is None:
            self._guards.allow_watcher(room)
        client, address = Client(None, self.send, self.close, hello.social, hello.public), address_of(request)
        try:
            session = await self._manager.enter(room, client, hello.token)
            while True:
                try:
                    message = await self._next_message()
                    received = time.perf_counter()
                    self._guards.allow_message(message, room, client.player, address)
                    if answer := await session.answer(message):
                        self.send(encode(replace(answer, id=message.id)))
                    self._guards.bill(room, address)
                    if isinstance(message, MakeMove):
                        MOVE_SECONDS.observe(time.perf_counter() - received)
                except REFUSAL_TYPES as error:
                    self.refuse(error)
        finally:
            await self._manager.leave(room, client)

    async def close(self, code: int = 1001) -> None:
        self._connection.finish_sending()
        with suppress(OSError, RuntimeError):  # The client may have gone first.
            await self._send({"type": "websocket.close", "code": code})

    def refuse(self, error: Refusal) -> None:
        try:
            label = msgspec.json.decode(self._text, type=_Label)
        except (ValueError, RecursionError):
            label = _Label()
        self.send(encode(replace(error_message(error), request=label.type, id=label.id)))

    async def _hello(self) -> Hello:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                while True:
                    try:
                        if isinstance(message := await self._next_message(), Hello):
                            return message
                        raise MalformedError("malformed", "The first message must be `hello`.")
                    except REFUSAL_TYPES as error:
                        self.refuse(error)
        except TimeoutError:
            raise MalformedError("malformed", f"No `hello` came within {HELLO_SECONDS} seconds.") from None

    async def _next_message(self) -> Request:
        self._text = ""
        event = await self._receive()
        if event["type"] == "websocket.disconnect":
            raise _GoneError
        self._text = event.get("text") or ""
        self._guards.messages.spend(self._key)
        if event.get("bytes") is not None:
            raise MalformedError("malformed", "Messages are JSON text, not binary.")
        if len(self._text.encode()) > MAX_MESSAGE:
            raise RefusedError("too_large", f"A message may be at most {MAX_MESSAGE // 1024} KB.")
        return decode(self._decoder, self._text)
