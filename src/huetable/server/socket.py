"""A table's WebSocket: hello, and then one message at a time."""

import asyncio
import time
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from huetable.games.errors import MalformedError
from huetable.server.guards import Guards
from huetable.server.messages import REFUSAL_TYPES, decode, error_message
from huetable.server.metrics import MOVE_SECONDS
from huetable.server.wire import Wire
from huetable.tables.access import holder
from huetable.tables.audience import Client
from huetable.tables.errors import RefusedError
from huetable.tables.hall import Hall
from huetable.tables.requests import AskHint, ClientMessage, Hello, MakeMove, React, Say
from huetable.tables.session import Session
from huetable.tables.showing import encode

#: A longer message is refused with an error. Past `MAX_FRAME`, the socket is closed unread.
MAX_MESSAGE = 16 * 1024
MAX_FRAME = 64 * 1024
HELLO_SECONDS = 20

_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


async def serve_socket(hall: Hall, guards: Guards, socket: WebSocket) -> None:
    # OSError covers a peer that goes away during the handshake.
    with suppress(WebSocketDisconnect, OSError):
        await socket.accept()
        wire = Wire.of(socket)
        try:
            with guards.connection(socket):
                await _Connection(hall, guards, socket).run()
        except REFUSAL_TYPES as error:
            wire.send_text(encode(error_message(error)))
            await socket.close()


class _Connection:
    def __init__(self, hall: Hall, guards: Guards, socket: WebSocket) -> None:
        self._hall = hall
        self._guards = guards
        self._socket = socket
        self._wire = Wire.of(socket)
        self._key = object()

    async def run(self) -> None:
        try:
            hello = await asyncio.wait_for(self._hello(), HELLO_SECONDS)
        except TimeoutError:
            raise MalformedError("malformed", f"No `hello` came within {HELLO_SECONDS} seconds.") from None
        room = await self._guards.room(self._socket, hello.token)
        if hello.token is None:
            self._guards.allow_watcher(room)
        you = None if hello.token is None else holder(room.table, hello.token).id
        client = Client(you, hello.social, self._wire.send_text, self._wire.hang_up)
        self._hall.enter(room, client)
        try:
            # In a task of its own, so that each message does not wake the whole stack of middleware.
            session = Session(room, you, self._hall.thinkers)
            await asyncio.create_task(self._converse(session, (room.table.code, you)))
        finally:
            self._hall.leave(room, client)

    async def _hello(self) -> Hello:
        while True:
            try:
                message = await self._receive()
                if isinstance(message, Hello):
                    return message
                raise MalformedError("malformed", "The first message must be `hello`.")
            except REFUSAL_TYPES as error:
                self._wire.send_text(encode(error_message(error)))

    async def _converse(self, session: Session, player: tuple[str, int | None]) -> None:
        while True:
            try:
                message = await self._receive()
                if isinstance(message, MakeMove):
                    received = time.perf_counter()
                    await session.move(message)
                    MOVE_SECONDS.observe(time.perf_counter() - received)
                    continue
                reply = await self._answer(session, player, message)
            except REFUSAL_TYPES as error:
                reply = error_message(error)
            if reply is not None:
                self._wire.send_text(encode(reply))

    async def _answer(
        self, session: Session, player: tuple[str, int | None], message: ClientMessage
    ) -> object:
        if isinstance(message, Say | React):
            self._guards.chat.spend(player)
        elif isinstance(message, AskHint):
            self._guards.hints.spend(player)
        return await session.answer(message)

    async def _receive(self) -> ClientMessage:
        event = await self._wire.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._guards.messages.spend(self._key)
        text = event.get("text")
        if not isinstance(text, str):
            raise MalformedError("malformed", "Messages are JSON text, not binary.")
        if len(text.encode()) > MAX_MESSAGE:
            raise RefusedError("too_large", f"A message may be at most {MAX_MESSAGE // 1024} KB.")
        return decode(_decoder, text)
