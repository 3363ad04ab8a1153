"""The frames that the server writes itself."""

import asyncio
from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode

from huetable.server.outbox import Outbox
from tests.support.loop import asynchronous


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
@asynchronous
async def test_they_are_those_of_the_websockets_library(size):
    written, text = [], b"x" * size
    Outbox().add(SimpleNamespace(write=written.append, is_closing=lambda: False), text)
    await asyncio.sleep(0)
    assert written == [Frame(Opcode.TEXT, text).serialize(mask=False)]
