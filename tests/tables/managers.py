"""A manager with no server, on a clock that moves only when a test says so."""

import asyncio
import json
from contextlib import asynccontextmanager
from functools import reduce
from operator import or_
from random import Random
from types import SimpleNamespace

import msgspec

from huetable.catalog import CATALOG
from huetable.store.location import store_at
from huetable.tables.messages import requests
from huetable.tables.model import seats
from huetable.tables.model.house import DAY
from huetable.tables.plugin import Thinking, request_kinds
from huetable.tables.runtime.audience import Client
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.manager import TableManager, Timing
from tests.tables.drafts import any_move

REQUESTS = reduce(or_, request_kinds(CATALOG.values()))


class StillClock(Clock):
    def __init__(self, date_at_zero=0.0):
        self.reading = 0.0
        self.timers = {}
        self.sleepers = 0
        self.date_at_zero = date_at_zero

    def now(self):
        return self.reading

    def date(self):
        return self.date_at_zero + self.reading

    def catch_up(self, reading):
        self.reading = max(self.reading, reading)

    def call_later(self, seconds, callback):
        key = object()
        self.timers[key] = (self.reading + seconds, callback)
        return SimpleNamespace(cancel=lambda: self.timers.pop(key, None))

    async def sleep(self, seconds):
        self.sleepers += 1
        try:
            await super().sleep(seconds)
        finally:
            self.sleepers -= 1

    def advance(self, seconds):
        """Gives how many timers went off."""
        self.reading += seconds
        due = [key for key, (when, _) in self.timers.items() if when <= self.reading]
        for key in due:
            self.timers.pop(key)[1]()
        return len(due)


async def until(condition):
    """Waits for the store's thread. No test depends on how long that takes."""
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


async def at_rest(manager):
    """Waits until each of the manager's chores sleeps. A shared store brings two more."""
    await until(lambda: manager.clock.sleepers == (7 if manager.store.shared else 5))


async def stored_codes(manager):
    return {table.code async for page in manager.store.summaries() for table in page}


async def idle_for(manager, seconds):
    manager.clock.advance(seconds)
    await asyncio.sleep(0)
    await at_rest(manager)


@asynccontextmanager
async def running(database, seed=0, off=0):
    """`off` is how many seconds the date has gained on the store's clock, with no server running."""
    store, rng = store_at(str(database)), Random(seed)
    plugins = {name: kind(Thinking(workers=0, think_ms=1), rng) for name, kind in CATALOG.items()}
    timing = Timing(bot_pause=1, host_away=30, unload_after=300, delete_after=30 * DAY)
    manager = TableManager(store, plugins, timing, StillClock(off), rng)
    await store.open()
    try:
        await manager.start()
        await at_rest(manager)
        yield manager
    finally:
        await manager.close()
        await store.close()


class Visitor:
    """One connection, which keeps the newest message of each type."""

    @classmethod
    async def enter(cls, manager, code, player):
        self = cls()
        self.heard, self.room = {}, await manager.room(code)
        self.client = Client(player, self._hear, self._hang_up, social=True)
        self.session = await manager.enter(self.room, self.client)
        return self

    @property
    def state(self):
        return self.heard["state"]

    async def send(self, **message):
        return await self.session.answer(msgspec.convert(message, REQUESTS))

    def _hear(self, text):
        message = json.loads(text)
        self.heard[message["type"]] = message

    async def _hang_up(self):
        pass


async def seated(manager, game="coloretto", people=2, **options):
    code = (await manager.open_table(requests.OpenTable(game, "P0", options))).code
    for number in range(1, people):
        await (await manager.room(code)).change(
            lambda draft, name=f"P{number}": seats.join(draft, name, name)
        )
    return [await Visitor.enter(manager, code, player) for player in range(people)]


async def play_a_game(players, rng):
    await players[0].send(type="start")
    while (table := players[0].room.table).in_progress:
        move = any_move(table.deal.state, rng)
        mover = players[table.deal.seating[move.seat]]
        await mover.send(type="move", seq=mover.state["seq"], move=json.loads(msgspec.json.encode(move)))
