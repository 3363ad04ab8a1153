"""A server's life: open the store, serve until told to stop, and finish what was begun."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from random import SystemRandom

import uvicorn

from huetable.server.accepting import accept, report_unless_a_client_left
from huetable.server.addresses import in_both_forms
from huetable.server.app import create_app
from huetable.server.connections import Connection, Connections
from huetable.server.phones import Phones
from huetable.server.settings import Settings
from huetable.server.socket import MAX_FRAME
from huetable.store.errors import UnavailableError
from huetable.store.log import Store
from huetable.tables.plugin import Plugin, Thinking
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.manager import TableManager

#: Seconds from the signal until the connections that are left are dropped, and until the process ends.
DROP_SECONDS, STOP_SECONDS = 3, 9
MAX_HEAD = 64 * 1024
#: How long an idle connection stays open. deploy/Caddyfile lets go of its own sooner.
IDLE_SECONDS = 5
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGBREAK")]

logger = logging.getLogger(__name__)


def run(
    settings: Settings,
    store: Store,
    listener: socket.socket,
    on_ready: Callable[[], None],
    catalog: Iterable[type[Plugin]],
) -> None:
    rng, thinking = SystemRandom(), Thinking(settings.bot_workers, settings.think_ms)
    plugins = {kind.game.name: kind(thinking, rng) for kind in catalog}
    manager = TableManager(store, plugins, settings.timing, Clock(), rng)

    def new_connection() -> Connection:
        """What uvicorn would make, if it did the accepting."""
        return Connection(connections, {}, config=config, server_state=server.server_state)

    async def serve_phones(listener: socket.socket) -> None:
        address = listener.getsockname()[0]
        try:
            await accept(listener, new_connection)
        finally:
            connections.drop_those_at(address)

    phones = Phones(settings, listener.getsockname()[1], serve_phones)
    connections = Connections(settings, create_app(settings, manager, phones))
    config = uvicorn.Config(
        connections,
        **connections.protocols(),
        h11_max_incomplete_event_size=MAX_HEAD,
        ws_max_size=MAX_FRAME,
        ws_per_message_deflate=False,
        timeout_keep_alive=IDLE_SECONDS,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=[form for network in settings.proxies for form in in_both_forms(network)],
    )
    server = uvicorn.Server(config)

    async def serve() -> None:
        async with _running(manager), asyncio.TaskGroup() as tasks:
            logger.info("Started", extra={"port": listener.getsockname()[1]})
            on_ready()
            tasks.create_task(server.serve(sockets=[]))
            accepting = tasks.create_task(accept(listener, new_connection))
            while not server.should_exit:  # noqa: ASYNC110 - uvicorn has no event for it
                await asyncio.sleep(0.05)
            _limit_the_stop(connections)
            accepting.cancel()
            await phones.shut_out()
        logger.info("Stopped")

    # uvicorn raises the signal again once it has stopped, which must not cut short the closing of the store.
    for stop in _STOP_SIGNALS:
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.get_loop().set_exception_handler(report_unless_a_client_left)
        runner.run(serve())


def _limit_the_stop(connections: Connections) -> None:
    """No client and no database can keep the server from stopping."""
    asyncio.get_running_loop().call_later(DROP_SECONDS, connections.drop_all)
    last_resort = threading.Timer(STOP_SECONDS, _give_up)
    last_resort.daemon = True
    last_resort.start()


def _give_up() -> None:
    """Like a crash, this loses nothing that anyone was told."""
    logger.warning("Stopped without waiting any longer for the database")
    os._exit(0)


@asynccontextmanager
async def _running(manager: TableManager) -> AsyncIterator[None]:
    await manager.store.open()
    try:
        await manager.start()
        gc.freeze()  # What is loaded by now lasts for good, so collections need not walk it.
        gc.set_threshold(50_000)  # Moves leave no cycles behind, so frequent collections find nothing.
        sys.setswitchinterval(0.0002)  # While a thread works, a move waits this long after a system call.
        yield
    finally:
        with suppress(UnavailableError):
            await manager.close()
        for plugin in manager.plugins.values():
            await plugin.close()
        await manager.store.close()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (65536 if hard < 0 else hard, hard))
