"""A kept site in Chromium, at full speed and at a quarter of it: `python -m bench.pocket`.

Chromium's own throttling leaves workers alone, so the browser's processes are paused and resumed in turn.
"""

import inspect
import pickle
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Page, sync_playwright

from bench import contests
from tests.support.browser import CHROMIUM, CHROMIUM_FLAGS, PHONE
from tests.support.command import huetable
from tests.support.static_host import static_host

STARTS = 5
POSITIONS = 40
TABLES = [("columns", 2), ("columns", 4), ("classic", 2), ("classic", 5)]
TURN_SECONDS = 0.002

# Milliseconds since the page was asked for. The table is ready when its worker first tells of it.
_WATCH = """window.times = {};
    new MutationObserver(() => document.querySelector(".co") && (times.board ??= performance.now()))
        .observe(document, { childList: true, subtree: true });
    window.MessageChannel = class extends MessageChannel {
        constructor() {
            super();
            this.port1.addEventListener("message", ({ data }) => {
                if (`${data}`.startsWith('{"type":"state"')) times.ready ??= performance.now();
            });
        }
    };"""
# The worker's own Python is private to it, so this starts another there, from the same files.
_SECOND_PYTHON = """async (source) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("kept")));
    const files = (await cache.keys()).map(({ url }) => url);
    const { loadPyodide } = await import(files.find((url) => url.endsWith("/pyodide.mjs")));
    self.second = await loadPyodide({ env: { PYTHONPATH: "/packages" } });
    for (const url of files.filter((url) => /(?<!stdlib)\\.zip$/.test(url))) {
        const archive = await (await cache.match(url)).arrayBuffer();
        second.unpackArchive(archive, "zip", { extractDir: "/packages" });
    }
    second.runPython("import importlib; importlib.invalidate_caches()\\n" + source);
}"""
_FRAMES = """() => {
    let last = performance.now();
    window.longest = 0;
    (function frame() {
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        requestAnimationFrame(frame);
    })();
}"""


def move_ms(pickled: str) -> float:
    """`hard`'s mean time. It is run natively and in the worker, so it brings its own imports."""
    import pickle
    import random
    import time

    from huetable.bots.coloretto.levels import choose

    views, rng = pickle.loads(bytes.fromhex(pickled)), random.Random(0)
    choose([("hard", views[0])], rng, think_ms=300)  # It loads the networks.
    began = time.perf_counter()
    for view in views:
        choose([("hard", view)], rng, think_ms=300)
    return 1000 * (time.perf_counter() - began) / len(views)


def positions(rules: str, seats: int) -> str:
    rng = Random(0)
    games = contests.play([contests.level("normal", rng)] * seats, {"rules": rules}, 4, rng)
    states = [state for game in games for state in game.positions() if len(state.legal(state.turn)) > 1]
    return pickle.dumps([state.view(None) for state in rng.sample(states, POSITIONS)]).hex()


@contextmanager
def slowed(times: int) -> Iterator[None]:
    browser = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]
    over = threading.Event()

    def take_turns() -> None:
        while times > 1 and not over.is_set():
            for change, turns in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for process in browser:
                    with suppress(psutil.NoSuchProcess):
                        change(process)
                time.sleep(turns * TURN_SECONDS)

    (thread := threading.Thread(target=take_turns)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def keep(page: Page, url: str) -> None:
    page.goto(url)
    page.click("[data-do=open-keep]")
    began = time.monotonic()
    page.click("[data-do=keep]")
    page.wait_for_selector(".keep[data-state=kept]")
    print(f"Keeping it, on loopback: {time.monotonic() - began:.1f} s")
    page.goto(url)
    page.click(".tile[data-game=coloretto] [data-do=play]")
    page.click("dialog [value=bots]")
    page.wait_for_selector(".co")


def start(page: Page) -> tuple[float, float]:
    page.reload()
    page.wait_for_function("times.ready && times.board", polling=200)
    times = page.evaluate("times")
    return times["board"] / 1000, times["ready"] / 1000


def measure(page: Page, slowness: int, asked: list[str]) -> None:
    with slowed(slowness):
        board, ready = map(statistics.median, zip(*(start(page) for _ in range(STARTS)), strict=True))
        print(f"Slowed {slowness} times: the board in {board:.2f} s, ready to move in {ready:.1f} s")
        (worker,) = page.workers
        worker.evaluate(_SECOND_PYTHON, inspect.getsource(move_ms))
        page.evaluate(_FRAMES)
        theirs = [worker.evaluate("(views) => second.globals.get('move_ms')(views)", each) for each in asked]
        print(f"  The page's longest frame while hard thought: {page.evaluate('longest'):.0f} ms")
    for (rules, seats), views, taken in zip(TABLES, asked, theirs, strict=True):
        native = move_ms(views)
        print(f"  {rules}, {seats} players: {taken:.0f} ms a move, {taken / native:.1f} times {native:.1f}")


def main() -> None:
    asked = [positions(*table) for table in TABLES]
    with (
        tempfile.TemporaryDirectory() as folder,
        static_host(Path(folder)) as host,
        sync_playwright() as driver,
    ):
        huetable("export", host.folder)
        browser = driver.chromium.launch_persistent_context(
            Path(folder, "profile"),
            executable_path=CHROMIUM,
            args=CHROMIUM_FLAGS,
            viewport={"width": PHONE["width"], "height": PHONE["height"]},
        )
        browser.set_default_timeout(120_000)
        browser.add_init_script(_WATCH)
        keep(page := browser.new_page(), host.url)
        packs = {path.rpartition("/")[2] for path in host.requests if path.endswith(".bin")}
        fetched = sum(path.stat().st_size for path in host.folder.rglob("*.bin") if path.name in packs)
        print(f"Downloaded: {fetched / 1e6:.1f} MB")
        host.stop()
        for slowness in (1, 4):
            measure(page, slowness, asked)
        browser.close()


if __name__ == "__main__":
    main()
