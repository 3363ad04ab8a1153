"""The frames that the server writes itself."""

from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode

from huetable.server.connections import SocketConnection


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_they_are_those_of_the_websockets_library(size):
    written, text = [], b"x" * size
    connection = SocketConnection(None, inner=object)
    connection.transport = SimpleNamespace(write=written.append, is_closing=lambda: False)
    connection.send_text(text)
    assert written == [Frame(Opcode.TEXT, text).serialize(mask=False)]
