"""Coloretto's longest wait, in Chromium: a bot sorts the whole deck, and the person chose "Keep passing".

Run `python -m bench.sorting`. The server is a real one at its usual pace, whose bot thinks about each move
as usual, and then draws all the same. The wait runs from the person's take until the page asks for a move.
"""

import asyncio
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import Page, sync_playwright

from huetable import cli
from huetable.catalog.coloretto import Coloretto
from huetable.games.coloretto.events import Draw
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move, View
from huetable.tables.model.facts import Moved
from tests.coloretto.board import action, count_of, take
from tests.support import pages, seats
from tests.support.browser import CHROMIUM, CHROMIUM_FLAGS, Devices
from tests.support.node import Node, free_port

#: A round trip in seconds, and bits a second.
NETWORKS = {"loopback": (0, 1e10), "150 ms, 1.6 Mbit/s": (0.15, 1.6e6), "400 ms, 400 kbit/s": (0.4, 4e5)}
_usual_move = Coloretto.bot_move


async def sorting_move(self: Coloretto, level: str, view: View, legal: Sequence[Move]) -> Moved:
    assert isinstance(view, ColorettoView)
    usual = await _usual_move(self, level, view, legal)
    return Moved(legal[0]) if view.round == 1 and isinstance(legal[0], Draw) else usual


class Line:
    """A port that leads to the server's, as slowly as `network` says."""

    def __init__(self, server_port: int) -> None:
        self.network, self.bytes = NETWORKS["loopback"], 0
        self._server_port, self.port = server_port, free_port()
        threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True).start()

    async def _serve(self) -> None:
        await (await asyncio.start_server(self._connect, "127.0.0.1", self.port)).serve_forever()

    async def _connect(self, asks: asyncio.StreamReader, page: asyncio.StreamWriter) -> None:
        answers, server = await asyncio.open_connection("127.0.0.1", self._server_port)
        await asyncio.gather(self._carry(asks, server), self._carry(answers, page))

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop, sent = asyncio.get_running_loop(), 0.0

        def deliver(data: bytes) -> None:
            if not sink.is_closing():
                sink.write(data)

        with suppress(ConnectionError):
            while data := await source.read(4096):
                self.bytes += len(data)
                trip, rate = self.network
                sent = max(sent, loop.time()) + len(data) * 8 / rate
                loop.call_at(sent + trip / 2, deliver, data)
        sink.close()


def one_wait(page: Page, node: Node, network: str) -> str:
    line = Line(node.port)
    (person,) = seats.sit(node, names=["Ann"], rounds=2, scoring="fresh")
    person.do(type="add_bot")
    person.do(type="start")
    person.close()
    pages.take_seat(page, SimpleNamespace(url=f"http://127.0.0.1:{line.port}"), person.code, person.token)
    action(page, "draw").wait_for()
    line.network, line.bytes = NETWORKS[network], 0
    first, began = count_of(page), time.monotonic()
    take(page)
    action(page, "keep-passing").press("Enter")
    action(page, "draw").wait_for(timeout=120_000)
    seconds = time.monotonic() - began
    return f"{network}: {seconds:.1f} s for {count_of(page) - first} events and {line.bytes // 1000} KB"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Node(Path(folder, "tables.db"), module="bench.sorting") as node,
        sync_playwright() as playwright,
    ):
        devices = Devices(playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS))
        for network in NETWORKS:
            print(one_wait(devices.open(reduced_motion="no-preference"), node, network), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        Coloretto.bot_move = sorting_move  # type: ignore[method-assign]
        cli.main()
    else:
        main()
