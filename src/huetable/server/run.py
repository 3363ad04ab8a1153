"""A server's life: open the store, serve until told to stop, and finish what was begun."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import SystemRandom
from types import FrameType

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from huetable.server.accepting import accept, report_unless_a_client_left
from huetable.server.addresses import in_both_forms
from huetable.server.app import create_app
from huetable.server.connections import Connections, Protocols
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

logger = logging.getLogger(__name__)


def run(
    settings: Settings,
    store: Store,
    listener: socket.socket,
    on_ready: Callable[[], None],
    catalog: Iterable[type[Plugin]] | None = None,
) -> None:
    """Without a `catalog`, it serves every game that has been registered."""
    if catalog is None:
        from huetable.catalog import CATALOG

        catalog = CATALOG.values()
    rng, thinking = SystemRandom(), Thinking(settings.bot_workers, settings.think_ms)
    plugins = {kind.game.name: kind(thinking, rng) for kind in catalog}
    manager = TableManager(store, plugins, settings.timing, Clock(), rng)
    proxies = [form for network in settings.proxies for form in in_both_forms(network)]

    async def serve_phones(listener: socket.socket) -> None:
        address = listener.getsockname()[0]
        try:
            await accept(listener, server.new_protocol)
        finally:
            connections.drop_those_at(address)

    phones = Phones(settings, listener.getsockname()[1], serve_phones)
    app = create_app(settings, manager, phones)
    # Outside the proxy's headers, since `connections` knows a client by the address that it connects from.
    connections = Connections(settings, ProxyHeadersMiddleware(app, proxies))  # type: ignore[arg-type]
    config = uvicorn.Config(
        connections,
        **connections.protocols(),
        h11_max_incomplete_event_size=MAX_HEAD,
        ws_max_size=MAX_FRAME,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
    )
    server = _Server(config, connections, listener, phones)
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.get_loop().set_exception_handler(report_unless_a_client_left)
        runner.run(_serve(server, manager, listener, on_ready))


class _Server(uvicorn.Server):
    """It does its own accepting, and no client and no database can keep it from stopping."""

    def __init__(
        self, config: uvicorn.Config, connections: Connections, listener: socket.socket, phones: Phones
    ) -> None:
        super().__init__(config)
        self._connections = connections
        self._listener = listener
        self._phones = phones

    def new_protocol(self) -> asyncio.Protocol:
        protocols: Protocols = self.config.http_protocol_class
        return protocols(config=self.config, server_state=self.server_state, app_state={})

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            accepting = tasks.create_task(accept(self._listener, self.new_protocol))
            await super().main_loop()
            accepting.cancel()
        await self._phones.shut_out()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:
            loop = asyncio.get_running_loop()
            loop.call_soon_threadsafe(loop.call_later, DROP_SECONDS, self._connections.drop_all)
            last_resort = threading.Timer(STOP_SECONDS, _give_up)
            last_resort.daemon = True
            last_resort.start()
        super().handle_exit(sig, frame)


def _give_up() -> None:
    """Like a crash, this loses nothing that anyone was told."""
    logger.warning("Stopped without waiting any longer for the database")
    os._exit(0)


async def _serve(
    server: uvicorn.Server, manager: TableManager, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    # uvicorn raises the signal again once it has stopped, which must not cut short the closing below.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, server.handle_exit)
    await manager.store.open()
    try:
        await manager.start()
        gc.freeze()  # What is loaded by now lasts for good, so collections need not walk it.
        gc.set_threshold(50_000)  # Moves leave no cycles behind, so frequent collections find nothing.
        sys.setswitchinterval(0.0002)  # While a thread works, a move waits this long after a system call.
        logger.info("Started", extra={"port": listener.getsockname()[1]})
        on_ready()
        await server.serve(sockets=[])
    finally:
        with suppress(UnavailableError):
            await manager.close()
        for plugin in manager.plugins.values():
            await plugin.close()
        await manager.store.close()
    logger.info("Stopped")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (65536 if hard < 0 else hard, hard))
