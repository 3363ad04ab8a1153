"""A server's life: open the store, serve until told to stop, and finish what was begun."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

import uvicorn

from huetable.bots.thinkers import Thinkers
from huetable.server.app import create_app
from huetable.server.network import BACKLOG
from huetable.server.settings import Settings
from huetable.server.socket import MAX_FRAME
from huetable.server.wire import Wire
from huetable.store.log import Store
from huetable.tables.hall import Hall

STOP_SECONDS = 10

logger = logging.getLogger(__name__)


def run(settings: Settings, store: Store, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    hall = Hall(store, Thinkers(settings.bot_workers, settings.think_ms), settings.timing)
    config = uvicorn.Config(
        create_app(settings, hall),
        ws=Wire,
        ws_max_size=MAX_FRAME,
        ws_per_message_deflate=False,
        lifespan="off",
        backlog=BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=list(settings.proxies),
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_serve(uvicorn.Server(config), hall, listener, on_ready))


async def _serve(
    server: uvicorn.Server, hall: Hall, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    # uvicorn raises the signal again once it has stopped, which must not cut short the closing below.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    await hall.store.open()
    async with AsyncExitStack() as stack:
        for close in (hall.store.close, hall.thinkers.close, hall.close):
            stack.push_async_callback(close)
        hall.start()
        gc.freeze()  # What is loaded by now lasts for good, so collections need not walk it.
        gc.set_threshold(50_000)  # Moves leave no cycles behind, so frequent collections find nothing.
        logger.info("Started", extra={"port": listener.getsockname()[1]})
        on_ready()
        await server.serve([listener])
    logger.info("Stopped")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (65536 if hard < 0 else hard, hard))
