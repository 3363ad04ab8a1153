"""Whatever happens to a worker, a table gets its move."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import psutil
import pytest
from prometheus_client import REGISTRY

from huetable.bots.coloretto.players import bot_of_level
from huetable.bots.coloretto.reviews import Review
from huetable.bots.coloretto.service import client, pool
from huetable.bots.coloretto.service.client import CoachError, EngineClient
from huetable.games.coloretto.events import Take
from tests.coloretto.tables import played
from tests.games.positions import coloretto
from tests.support.loop import asynchronous

STATE = coloretto(2, "plus2 red blue")
VIEW, LEGAL = STATE.view(0), STATE.legal(0)
FROM_SERVER, FROM_WORKER = bot_of_level("hard", 0, Random())(VIEW, LEGAL), Take(0, 2)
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
    assert FROM_SERVER != FROM_WORKER
    script = Path(__file__).with_name("fake_worker.py")
    monkeypatch.setattr(pool, "COMMAND", (sys.executable, "-S", str(script), str(tmp_path)))
    monkeypatch.setattr(pool, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(client, "MOVE_SECONDS", 60)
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
    bots = EngineClient(workers=1, think_ms=10)
    try:
        bots.warm()
        await until(lambda: not ready or bots.ready)
        yield bots
    finally:
        await bots.close()


def ask(bots):
    return bots.move("hard", VIEW, LEGAL)


def fallbacks():
    return REGISTRY.get_sample_value("huetable_bot_fallbacks_total", {"level": "hard"}) or 0


@asynchronous
async def test_the_first_move_waits_for_the_worker_to_start(fake):
    fake.set("starting")
    async with started(ready=False) as bots:
        move = asyncio.create_task(ask(bots))
        await until(fake.pids)
        fake.set("well")
        assert await move == FROM_WORKER


@pytest.mark.parametrize("mode", ["dying", "babbling"])
@asynchronous
async def test_the_server_moves_when_the_worker_fails_and_a_new_worker_takes_over(fake, mode):
    async with started() as bots:
        fake.set(mode)
        assert await ask(bots) == FROM_SERVER
        fake.set("well")
        await until(lambda: len(fake.pids()) == 2 and bots.ready)
        assert await ask(bots) == FROM_WORKER


@asynchronous
async def test_a_worker_that_is_killed_while_idle_is_replaced_before_any_move_needs_it(fake):
    async with started() as bots:
        psutil.Process(*fake.pids()).kill()
        await until(lambda: len(fake.pids()) == 2 and bots.ready)
        assert await ask(bots) == FROM_WORKER


@asynchronous
async def test_moves_that_wait_for_a_worker_are_made_at_once_when_it_dies(fake):
    async with started() as bots:
        fake.set("stuck")
        moves = asyncio.gather(ask(bots), ask(bots), ask(bots))
        await until(fake.was_asked)
        psutil.Process(*fake.pids()).kill()
        assert await asyncio.wait_for(moves, 30) == [FROM_SERVER] * 3


@asynchronous
async def test_the_server_moves_when_the_worker_hangs_and_the_worker_is_replaced(fake, monkeypatch):
    async with started() as bots:
        monkeypatch.setattr(pool, "HUNG_SECONDS", 0.01)
        fake.set("stuck")
        assert await ask(bots) == FROM_SERVER
        await until(lambda: len(fake.pids()) == 2)


@asynchronous
async def test_an_illegal_move_from_a_worker_is_not_played(fake):
    fake.set("cheating")
    async with started() as bots:
        assert await ask(bots) == FROM_SERVER


@asynchronous
async def test_moves_that_wait_go_to_the_worker_together_and_none_falls_back(fake):
    fake.set("stuck")
    async with started() as bots:
        before, first = fallbacks(), asyncio.create_task(ask(bots))
        await until(fake.was_asked)
        rest = [asyncio.create_task(ask(bots)) for _ in range(client.BATCH + 5)]
        await asyncio.sleep(0)
        fake.set("well")
        assert set(await asyncio.gather(first, *rest)) == {FROM_WORKER}
    assert (fake.folder / "asked").read_text().split() == ["1", str(client.BATCH), "5"]
    assert fallbacks() == before


@asynchronous
async def test_a_late_move_is_made_by_the_server_and_counted(fake, monkeypatch):
    monkeypatch.setattr(client, "MOVE_SECONDS", 0.01)
    fake.set("stuck")
    async with started() as bots:
        before = fallbacks()
        assert await ask(bots) == FROM_SERVER
        assert fallbacks() == before + 1


@asynchronous
async def test_a_server_with_no_workers_still_gives_moves_and_hints():
    bots = EngineClient(workers=0, think_ms=10)
    assert await ask(bots) == FROM_SERVER
    assert {choice.move for choice in (await bots.hint(VIEW)).choices} == set(LEGAL)


@asynchronous
async def test_the_server_moves_when_no_worker_can_start(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(pool, "COMMAND", (str(tmp_path / "missing"),))
    async with started(ready=False) as bots:
        await until(lambda: "could not start" in caplog.text)
        assert await ask(bots) == FROM_SERVER


@asynchronous
async def test_a_review_whose_worker_dies_fails(fake):
    fake.set("dying")
    async with started(ready=False) as bots:
        with pytest.raises(CoachError):
            await anext(bots.review(RECORD))


@asynchronous
async def test_a_real_worker_finds_moves_and_reviews_a_game(monkeypatch):
    monkeypatch.setattr(client, "MOVE_SECONDS", 60)
    other = coloretto(3, "red>0 blue>1", rules="classic")
    async with started() as bots:
        before = fallbacks()
        moves = await asyncio.gather(ask(bots), bots.move("easy", other.view(2), other.legal(2)), ask(bots))
        await anext(bots.review(RECORD))  # Its reader leaves.
        first, *_, review = [step async for step in bots.review(RECORD)]
    assert [move.seat for move in moves] == [0, 2, 0]
    assert fallbacks() == before
    assert first.done == 0
    assert isinstance(review, Review)
