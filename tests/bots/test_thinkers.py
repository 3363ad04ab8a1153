"""Whatever happens to a worker, a table gets its move."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
import pytest

from huetable.bots import pool, thinkers
from huetable.bots.coloretto.quick import normal
from huetable.bots.thinkers import BusyError, Review, Thinkers
from huetable.games.events import Take
from tests.bots.tables import played
from tests.games.positions import coloretto

STATE = coloretto(2, "plus2 red blue")
VIEW, LEGAL = STATE.view(0), STATE.legal(0)
FROM_NORMAL, FROM_WORKER = normal(VIEW, LEGAL), Take(0, 2)
RECORD = played(["easy", "easy"], rounds=1, column_limit=3)


class Fake:
    def __init__(self, folder):
        self.folder = folder

    def set(self, mode):
        (self.folder / "next").write_text(mode)
        (self.folder / "next").replace(self.folder / "mode")

    def pids(self):
        return [int(path.name.split("-")[1]) for path in self.folder.glob("started-*")]

    def was_asked(self):
        return (self.folder / "asked").exists()


@pytest.fixture
def fake(tmp_path, monkeypatch):
    assert FROM_NORMAL != FROM_WORKER
    script = Path(__file__).with_name("fake_worker.py")
    monkeypatch.setattr(pool, "COMMAND", (sys.executable, "-S", str(script), str(tmp_path)))
    monkeypatch.setattr(pool, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(pool, "GRACE_SECONDS", 60)
    monkeypatch.setattr(pool, "HUNG_SECONDS", 60)
    fake = Fake(tmp_path)
    fake.set("well")
    yield fake
    assert not any(map(psutil.pid_exists, fake.pids()))


async def until(condition):
    async with asyncio.timeout(200):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@asynccontextmanager
async def started(ready=True):
    bots = Thinkers(workers=1, think_ms=10)
    try:
        bots.warm()
        await until(lambda: not ready or bots.ready)
        yield bots
    finally:
        await bots.close()


def ask(bots):
    return bots.move("hard", VIEW, LEGAL)


def in_a_loop(test):
    """Runs an asynchronous test. Its fixtures are found through `__wrapped__`."""

    def run(**fixtures):
        asyncio.run(test(**fixtures))

    run.__wrapped__ = test
    return run


@in_a_loop
async def test_normal_moves_while_the_worker_compiles_and_hard_takes_over_after(fake):
    fake.set("compiling")
    async with started(ready=False) as bots:
        await until(fake.pids)
        assert await ask(bots) == FROM_NORMAL
        fake.set("well")
        await until(lambda: bots.ready)
        assert await ask(bots) == FROM_WORKER


@pytest.mark.parametrize("mode", ["dying", "babbling"])
@in_a_loop
async def test_normal_moves_when_the_worker_fails_and_a_new_worker_takes_over(fake, mode):
    async with started() as bots:
        fake.set(mode)
        assert await ask(bots) == FROM_NORMAL
        fake.set("well")
        await until(lambda: len(fake.pids()) == 2 and bots.ready)
        assert await ask(bots) == FROM_WORKER


@in_a_loop
async def test_a_worker_that_is_killed_while_idle_is_replaced_before_any_move_needs_it(fake):
    async with started() as bots:
        psutil.Process(*fake.pids()).kill()
        await until(lambda: len(fake.pids()) == 2 and bots.ready)
        assert await ask(bots) == FROM_WORKER


@in_a_loop
async def test_moves_that_wait_for_a_worker_are_made_at_once_when_it_dies(fake):
    async with started() as bots:
        fake.set("stuck")
        moves = asyncio.gather(ask(bots), ask(bots), ask(bots))
        await until(fake.was_asked)
        fake.set("compiling")  # Its replacement never gets ready.
        psutil.Process(*fake.pids()).kill()
        first, *waiting = await asyncio.wait_for(moves, 30)
        assert first in (FROM_NORMAL, FROM_WORKER)
        assert waiting == [FROM_NORMAL] * 2


@in_a_loop
async def test_normal_moves_when_the_worker_hangs_and_the_worker_is_replaced(fake, monkeypatch):
    async with started() as bots:
        monkeypatch.setattr(pool, "HUNG_SECONDS", 0.01)
        fake.set("stuck")
        assert await ask(bots) == FROM_NORMAL
        await until(lambda: len(fake.pids()) == 2)


@in_a_loop
async def test_an_illegal_move_from_a_worker_is_not_played(fake):
    fake.set("cheating")
    async with started() as bots:
        assert await ask(bots) == FROM_NORMAL


@in_a_loop
async def test_an_overloaded_worker_keeps_a_short_queue_and_normal_moves_for_the_rest(fake):
    fake.set("stuck")
    async with started() as bots:
        first = asyncio.create_task(ask(bots))
        await until(fake.was_asked)
        rest = [asyncio.create_task(ask(bots)) for _ in range(pool.WAITING_PER_WORKER + 5)]
        assert await asyncio.gather(*rest[-5:]) == [FROM_NORMAL] * 5
        fake.set("well")
        assert set(await asyncio.gather(first, *rest[:-5])) == {FROM_WORKER}


@in_a_loop
async def test_normal_moves_when_no_worker_can_start(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(pool, "COMMAND", (str(tmp_path / "missing"),))
    async with started(ready=False) as bots:
        await until(lambda: "could not start" in caplog.text)
        assert await ask(bots) == FROM_NORMAL


@in_a_loop
async def test_a_review_whose_worker_dies_says_that_the_coach_is_busy(fake):
    fake.set("dying")
    with pytest.raises(BusyError):
        [step async for step in Thinkers(1, 10).review(RECORD)]


@in_a_loop
async def test_reviews_beyond_the_queue_are_refused_and_one_that_is_abandoned_stops(fake):
    fake.set("stuck")
    bots = Thinkers(1, 10)
    reviews = [bots.review(RECORD) for _ in range(thinkers.MAX_REVIEWS)]
    for review in reviews:
        await anext(review)
    with pytest.raises(BusyError):
        bots.review(RECORD)

    await until(fake.was_asked)
    [first] = fake.pids()
    await reviews[0].aclose()
    await until(lambda: not psutil.pid_exists(first) and len(fake.pids()) == 2)
    await bots.close()


@in_a_loop
async def test_a_real_worker_finds_a_move_and_reviews_a_game(monkeypatch):
    monkeypatch.setattr(pool, "GRACE_SECONDS", 60)
    monkeypatch.setattr(thinkers, "quick_move", None)
    async with started() as bots:
        assert await ask(bots) in LEGAL
        *progress, review = [step async for step in bots.review(RECORD)]
    assert isinstance(review, Review)
    assert len(progress) > 3
    assert [step.done for step in progress] == sorted(step.done for step in progress)


def test_the_server_and_the_command_line_do_not_load_numba():
    code = """if True:
        import asyncio, sys
        import huetable.cli, huetable.server.run
        from huetable.bots.thinkers import Thinkers
        from tests.games.positions import coloretto

        state = coloretto(2, "plus2 red blue")
        asyncio.run(Thinkers(0, 10).move("hard", state.view(0), state.legal(0)))
        print([name for name in ("numba", "llvmlite") if name in sys.modules])
    """
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == "[]\n"
