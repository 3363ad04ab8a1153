"""Taking connections from a listening socket, on any event loop."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import closing
from typing import Any

from huetable.server.network import BACKLOG

Protocols = Callable[[], asyncio.Protocol]

#: What an accept gives on Windows for a client that has left: ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED.
_CLIENT_LEFT = (59, 64)
_RETRY_SECONDS = 0.1

logger = logging.getLogger(__name__)


async def accept(listener: socket.socket, protocols: Protocols) -> None:
    """Serve until cancelled, then close the listener."""
    loop = asyncio.get_running_loop()
    with listener:
        if isinstance(loop, asyncio.BaseEventLoop):
            await _accept_without_uvloop(listener, protocols)
        else:
            with closing(await loop.create_server(protocols, sock=listener, backlog=BACKLOG)):
                await loop.create_future()


async def _accept_without_uvloop(listener: socket.socket, protocols: Protocols) -> None:
    """On Windows, `create_server` closes the listener for good when one accept fails (cpython#93821)."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    async with asyncio.TaskGroup() as tasks:
        while True:
            try:
                client, _ = await loop.sock_accept(listener)
            except OSError as error:
                if not _client_left(error):
                    logger.warning("Cannot accept a connection: %s", error)
                    await asyncio.sleep(_RETRY_SECONDS)
            else:
                tasks.create_task(_connect(client, protocols))


async def _connect(client: socket.socket, protocols: Protocols) -> None:
    try:
        # With Nagle's algorithm, the second of two small messages waits for the first to be acknowledged.
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        await asyncio.get_running_loop().connect_accepted_socket(protocols, client)
    except OSError:
        client.close()


def report_unless_a_client_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """An exception handler. Windows' loop would print a traceback for each phone that drops off."""
    if not _client_left(context.get("exception")):
        loop.default_exception_handler(context)


def _client_left(error: BaseException | None) -> bool:
    gone = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    return gone or getattr(error, "winerror", None) in _CLIENT_LEFT
