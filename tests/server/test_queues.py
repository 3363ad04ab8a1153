"""Costly work waits its turn."""

import asyncio
import json
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import patch

import msgspec
import pytest
from starlette.requests import ClientDisconnect, Request

from huetable.catalog.coloretto.routes import CoachRoutes
from huetable.server import queues
from huetable.server.http import HttpCall
from huetable.server.queues import FairQueue
from huetable.tables.api import records
from huetable.tables.errors import RefusedError
from tests.support.loop import asynchronous


def request_from(address, query=""):
    messages = asyncio.Queue()
    scope = {"type": "http", "client": (address, 1), "query_string": query.encode(), "messages": messages}
    return Request(scope | {"headers": []}, messages.get)


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


class Office:
    """Each job is named by its address and a number, and lasts until the office opens."""

    def __init__(self):
        self.queue, self.open, self.done, self.requests, self.jobs = FairQueue(), asyncio.Event(), [], {}, {}

    async def ask(self, names):
        for name in names.split():
            self.requests[name] = request_from(name[0])
            self.jobs[name] = asyncio.create_task(self.work(name))
        await settle()

    async def work(self, name):
        async with self.queue.turn(self.requests[name]):
            await self.open.wait()
            self.done.append(name)

    async def leave(self, name):
        self.requests[name].scope["messages"].put_nowait({"type": "http.disconnect"})
        await settle()

    async def finish(self):
        self.open.set()
        await asyncio.gather(*self.jobs.values(), return_exceptions=True)
        return " ".join(self.done)


@asynchronous
async def test_addresses_take_turns():
    office = Office()
    await office.ask("a1 a2 a3 a4 b1 b2 c1")
    assert await office.finish() == "a1 b1 c1 a2 b2 a3 a4"


@asynchronous
async def test_a_client_that_leaves_is_dropped_but_work_under_way_keeps_its_turn():
    office = Office()
    await office.ask("a1 a2 b1")
    await office.leave("a1")
    await office.leave("a2")
    assert isinstance(office.jobs["a2"].exception(), ClientDisconnect)
    assert await office.finish() == "a1 b1"


@asynchronous
async def test_a_client_that_has_left_gets_no_turn_even_when_nobody_waits():
    request = request_from("a")
    request.scope["messages"].put_nowait({"type": "http.disconnect"})
    with pytest.raises(ClientDisconnect):
        await HttpCall(request).in_turn(pytest.fail)


@asynchronous
async def test_a_full_queue_refuses_the_address_that_has_most_waiting(monkeypatch):
    monkeypatch.setattr(queues, "MAX_WAITING", 3)
    office = Office()
    await office.ask("a1 a2 a3 a4 b1 c1 d1")
    assert [office.jobs[name].exception().code for name in ("a2", "a3", "a4", "d1")] == ["server_full"] * 4
    assert await office.finish() == "a1 b1 c1"


@asynchronous
async def test_a_wait_that_is_too_long_ends_in_a_refusal(monkeypatch):
    office = Office()
    await office.ask("a1")
    monkeypatch.setattr(queues, "WAIT_SECONDS", 0)
    await office.ask("b1")
    with pytest.raises(RefusedError, match="busy"):
        await office.jobs["b1"]
    assert await office.finish() == "a1"


@asynchronous
async def test_a_class_that_opens_one_replay_has_it_made_once_for_each_seat():
    async def replay(query):
        request = request_from("a", query)
        request.scope["messages"].put_nowait({"type": "http.request", "body": json.dumps(record).encode()})
        return json.loads((await records.replay(HttpCall(request))).body)

    record = {"format": 1, "game": "coloretto", "seats": 2, "names": ["A class", "of 60"], "events": []}
    with patch.object(records, "replay_of", wraps=records.replay_of) as made:
        answers = await asyncio.gather(*map(replay, ["", "seat=1"] * 30))
    assert [call.args[1] for call in made.call_args_list] == [None, 1]
    assert [answer["names"] for answer in answers] == [record["names"]] * 60


@asynchronous
async def test_todays_puzzle_once_computed_never_waits():
    async def puzzle(job):
        if job.seed.isdecimal():
            await asyncio.Event().wait()
        return msgspec.Raw(json.dumps(job.seed))

    coach, today = CoachRoutes(SimpleNamespace(puzzle=puzzle)), datetime.now(UTC).date()
    for day in (today, *(f"2020-01-{day}" for day in range(10, 30))):
        await coach.puzzle(HttpCall(request_from("a", f"day={day}")))
    hoard = [asyncio.create_task(coach.puzzle(HttpCall(request_from("a", f"number={n}")))) for n in range(16)]
    await settle()
    assert json.loads((await coach.puzzle(HttpCall(request_from("b", f"day={today}")))).body) == str(today)
    assert not any(task.done() for task in hoard)
