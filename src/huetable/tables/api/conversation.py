"""A table's socket: hello, and then one message at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from huetable.games.errors import MalformedError
from huetable.tables.api.limits import Limits
from huetable.tables.messages.reading import REFUSAL_TYPES, Refusal, decode, error_message
from huetable.tables.messages.replies import encode
from huetable.tables.messages.requests import Hello, Request
from huetable.tables.plugin import request_kinds
from huetable.tables.runtime.audience import Client
from huetable.tables.runtime.session import Session
from huetable.tables.runtime.tables import Tables


class _Label(Struct):
    """What can be told of a message that may be wrong in every other way."""

    type: Annotated[str, Meta(max_length=40)] | None = None
    id: int | None = None


class GoneError(Exception):
    """The client has closed its end."""


class Sockets:
    """What all conversations share."""

    def __init__(self, tables: Tables, limits: Limits) -> None:
        self.tables = tables
        self.limits = limits
        kinds: list[Any] = request_kinds(tables.plugins.values())
        self.decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(reduce(or_, kinds))


class Conversation(ABC):
    def __init__(self, sockets: Sockets, send: Callable[[bytes], object]) -> None:
        self._tables, self._limits, self._decoder = sockets.tables, sockets.limits, sockets.decoder
        self.send = send
        #: The message that is being answered.
        self.text = ""

    @abstractmethod
    async def receive(self) -> None:
        """Wait for the next message, and put it in `text`. Raises `GoneError`, or a refusal of it."""

    @abstractmethod
    async def close(self) -> None: ...

    async def run(self, code: str, address: str = "") -> None:
        """Ends with `GoneError`, or with the refusal of its hello."""
        hello = await self.hello()
        room = await self._limits.room(address, code, hello.token)
        if hello.token is None:
            self._limits.allow_watcher(room)
        client = Client(None, self.send, self.close, hello.social, hello.public)
        try:
            session = await self._tables.enter(room, client, hello.token)
            while True:
                try:
                    message = await self._next_message()
                    self._limits.allow_message(message, room, client.player, address)
                    await self.answer(session, message)
                    self._limits.bill(room, address)
                except REFUSAL_TYPES as error:
                    self.refuse(error)
        finally:
            await self._tables.leave(room, client)

    async def hello(self) -> Hello:
        while True:
            try:
                if isinstance(message := await self._next_message(), Hello):
                    return message
                raise MalformedError("malformed", "The first message must be `hello`.")
            except REFUSAL_TYPES as error:
                self.refuse(error)

    async def answer(self, session: Session, message: Request) -> None:
        if answer := await session.answer(message):
            self.send(encode(replace(answer, id=message.id)))

    def refuse(self, error: Refusal) -> None:
        try:
            label = msgspec.json.decode(self.text, type=_Label)
        except (ValueError, RecursionError):
            label = _Label()
        self.send(encode(replace(error_message(error), request=label.type, id=label.id)))

    async def _next_message(self) -> Request:
        self.text = ""
        await self.receive()
        return decode(self._decoder, self.text)
