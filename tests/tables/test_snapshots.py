"""However a table's log has grown, loading it replays little, and gives the same table."""

import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest

from huetable.tables.messages.states import StateMessages
from huetable.tables.runtime import archive
from tests.support.loop import asynchronous
from tests.tables.drafts import any_move
from tests.tables.managers import Visitor, running, seated, until

CARDS = [[f"Topic {number}"] for number in range(5)]


async def replayed_by_a_load(manager, code):
    read, entries = manager.store.read, []

    async def counting(*arguments):
        async for entry in read(*arguments):
            entries.append(entry)
            yield entry

    manager.store.read = counting
    await manager.archive.load(code)
    manager.store.read = read
    return len(entries)


def as_sent(table):
    states = StateMessages(table, None)
    return [states.to(player) for player in (None, *table.players)], table.conversation


@asynchronous
async def test_games_that_are_never_finished_do_not_pile_up_even_in_a_log_without_snapshots(tmp_path):
    most = archive.ENTRIES_A_SNAPSHOT // archive.CHECKING_CARDS * 2
    async with running(tmp_path / "tables.db") as manager:
        host, _ = await seated(manager, "match", custom=CARDS)
        code = host.room.table.code
        for request in ["start", "stop"] * 50:
            await host.send(type=request)
        assert await replayed_by_a_load(manager, code) <= most
        with closing(sqlite3.connect(tmp_path / "tables.db")) as db, db:
            db.execute("UPDATE entries SET snapshot = NULL")
        assert await replayed_by_a_load(manager, code) > 100
        assert await replayed_by_a_load(manager, code) <= most
        assert (await manager.archive.load(code)).own_cards == CARDS


@pytest.mark.parametrize(
    ("game", "options"),
    [("coloretto", {"rounds": 1}), ("match", {"custom": CARDS, "questions": 2}), ("race", {"rounds": 2})],
)
@asynchronous
async def test_a_snapshot_at_any_moment_loads_as_the_same_table(database, monkeypatch, game, options):
    monkeypatch.setattr(archive, "ENTRIES_A_SNAPSHOT", 0)
    async with running(database) as manager:
        players, rng = await seated(manager, game, 3, **options), Random(0)
        room = players[0].room

        async def send(player, **message):
            await player.send(**message)
            assert as_sent(await manager.archive.load(room.table.code)) == as_sent(room.table)

        await send(players[0], type="start")
        while room.table.in_progress:
            move = any_move(room.table.deal.state, rng)
            mover = players[room.table.deal.seating[move.seat]]
            await send(mover, type="move", seq=mover.state["seq"], move=msgspec.to_builtins(move))
        await send(players[1], type="say", text="Again?")
        await send(players[0], type="stop")
        assert await replayed_by_a_load(manager, room.table.code) == 0


@asynchronous
async def test_votes_send_no_state_on_any_node(postgres):
    database = postgres.new_database()
    async with running(database) as one, running(database, seed=1) as other:
        players = await seated(one, "match", hand=15)
        await players[0].send(type="start")
        asker = next(player for player in players if player.state["legal"])
        await asker.send(type="move", seq=0, move={"type": "clue", "seat": 0, "text": "sun"})
        room = asker.room
        voter, afar = [await Visitor.enter(node, room.table.code, None) for node in (one, other)]
        version = afar.state["version"]
        for number in range(5):
            await voter.send(type="vote", poll=0, choice="red", name="Eve", token=f"secret {number}")
        await until(lambda: afar.room.table.version == version + 5)
        assert afar.state["version"] == voter.state["version"] == version
        await asker.send(type="rename", name="Ann")
        await until(lambda: afar.state["version"] == version + 6)
