"""Timers, bots, loading and expiry, with the clock and the randomness in the test's hands."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from huetable.games.coloretto.columns import Columns
from huetable.games.errors import IllegalError
from huetable.games.record import read_record
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import encode
from huetable.tables.runtime.clock import Clock
from tests.support.loop import asynchronous
from tests.tables.managers import DAY, Visitor, idle_for, play_a_game, running, seated, stored_codes, until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.db"


def corrected_rules():
    """As if a later release refused what an earlier one allowed."""
    return patch.object(Columns, "apply", side_effect=IllegalError("illegal_move", "Corrected."))


@asynchronous
async def test_the_timer_moves_for_a_player_when_it_runs_out_and_not_before(file):
    async with running(file) as manager:
        ann, bob = await seated(manager)
        await ann.send(type="house", house={"timer": 20})
        await ann.send(type="start")
        first = ann if ann.state["legal"] else bob
        assert first.state["progress"]["seconds_left"] == 20
        assert (manager.clock.advance(19.5), manager.clock.advance(0.5)) == (0, 1)
        await until(lambda: first.state["seq"] == 1)


@asynchronous
async def test_a_bot_moves_after_its_pause(file):
    async with running(file) as manager:
        (ann,) = await seated(manager, people=1)
        await ann.send(type="add_bot", level="easy")
        await ann.send(type="start")
        while ann.state["legal"]:
            await ann.send(type="move", seq=ann.state["seq"], move=ann.state["legal"][0])
        version = ann.state["version"]
        assert (manager.clock.advance(0), manager.clock.advance(5)) == (0, 1)
        await until(lambda: ann.state["version"] > version)


@asynchronous
async def test_a_host_is_away_after_the_stated_time(file):
    async with running(file) as manager:
        ann, bob = await seated(manager)
        await manager.leave(ann.room, ann.client)
        manager.clock.advance(29)
        with pytest.raises(RefusedError, match="unless they are away"):
            await bob.send(type="host", player=1)
        manager.clock.advance(1)
        await until(lambda: bob.heard["presence"]["host_away"])
        await bob.send(type="host", player=1)
        assert bob.state["table"]["host"] == 1


@asynchronous
async def test_a_change_that_changes_nothing_stores_nothing_and_is_still_answered(file):
    async with running(file) as manager:
        ann, _ = await seated(manager)
        before, commits = ann.heard.pop("state"), manager.store.commits
        await ann.send(type="house", house={})
        await ann.send(type="host", player=0)
        await ann.room.change(lambda draft: manager.choose_game(draft, "coloretto", {}))
        assert (ann.state, manager.store.commits) == (before, commits)


@asynchronous
async def test_finished_games_keep_their_records_and_are_never_played_through_later_rules(database):
    async with running(database) as manager:
        players, finals = await seated(manager, rounds=1), []
        code = players[0].room.table.code
        for seed in range(3):
            await play_a_game(players, Random(seed))
            finals.append(players[0].room.table.deal.state)
    with corrected_rules():
        async with running(database) as manager:
            assert (await Visitor.enter(manager, code, 0)).state == players[0].state
            records = [await manager.archive.record(code, number) for number in (1, 2, 3, None)]
            with pytest.raises(RefusedError, match="Game 4 has not"):
                await manager.archive.record(code, 4)
    assert [read_record(encode(record).decode()).replay() for record in records] == [*finals, finals[-1]]


@asynchronous
async def test_cards_are_stored_once_and_each_record_has_those_of_its_own_game(file):
    first, second = [[f"First {n}"] for n in range(400)], [["Second"]]
    async with running(file) as manager:
        players = await seated(manager, "match", custom=first, questions=1)
        room = players[0].room
        for hand in (5, 6, 7):
            await room.change(
                lambda d, hand=hand: manager.choose_game(d, "match", {"hand": hand}, keep_cards=True)
            )
        await play_a_game(players, Random(0))
        await room.change(
            lambda draft: manager.choose_game(draft, "match", {"custom": second, "questions": 1})
        )
        await play_a_game(players, Random(0))
    assert file.read_bytes().count(b"First 123") == 1
    async with running(file) as manager:
        assert (await manager.room(room.table.code)).table.own_cards == second
        options = [(await manager.archive.record(room.table.code, number))["options"] for number in (1, 2)]
        assert options == [{"hand": 7, "custom": first}, {"questions": 1, "custom": second}]


@asynchronous
async def test_clients_that_come_back_together_share_one_load(file):
    async with running(file) as manager:
        code = (await seated(manager))[0].room.table.code
    async with running(file) as manager:
        with patch.object(manager.store, "read", side_effect=manager.store.read) as read:
            rooms = await asyncio.gather(*(manager.room(code) for _ in range(20)))
        assert (len(set(rooms)), read.call_count) == (1, 1)


@asynchronous
async def test_a_format_1_store_is_converted_at_the_first_start_though_nobody_opens_its_tables(file):
    shutil.copy(Path(__file__).parents[1] / "formats/1/tables.sqlite", file)
    async with running(file) as manager:
        assert [code async for code in manager.store.old_tables()] == []
        ends = [await manager.store.game_end(code) for code in await stored_codes(manager)]
    (code, *_) = (end.code for end in ends if end)
    with corrected_rules():
        async with running(file) as manager:
            assert (await manager.archive.record(code, 1))["events"]


@asynchronous
async def test_deserted_and_unplayed_tables_go_sooner(file):
    async with running(file) as manager:
        (deserted,), (unplayed,), (playing, _) = [await seated(manager, people=count) for count in (1, 1, 2)]
        await deserted.send(type="remove", player=0)
        await playing.send(type="start")
        codes, left = [each.room.table.code for each in (deserted, unplayed, playing)], []
        for days in (0.9, 0.2, 6, 1, 21, 1):
            await idle_for(manager, days * DAY)
            left.append(sorted(await stored_codes(manager), key=codes.index))
        assert left == [codes, codes[1:], codes[1:], codes[2:], codes[2:], []]


@pytest.mark.parametrize("shift", [-3600, 40 * DAY])
@asynchronous
async def test_neither_the_wall_clock_nor_time_switched_off_counts(file, shift):
    async with running(file) as manager:
        ann, _ = await seated(manager)
        await ann.send(type="house", house={"timer": 30})
        await ann.send(type="start")
        manager.clock.advance(10)
    with patch("time.time", return_value=time.time() + shift):
        async with running(file) as manager:
            back = await Visitor.enter(manager, ann.room.table.code, 0)
            assert back.state["progress"]["seconds_left"] == 20


def test_the_real_clock_ignores_the_wall_clock():
    clock = Clock()
    with patch("time.time", return_value=time.time() + 40 * DAY):
        assert clock.now() < DAY


@pytest.mark.parametrize("shift", [-40 * DAY, 40 * DAY])
@asynchronous
async def test_an_upgrade_deletes_nothing_however_long_ago_or_far_ahead_the_last_change_was(file, shift):
    shutil.copy(Path(__file__).parents[1] / "formats/1/tables.sqlite", file)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE entries SET at = ?", [time.time() + shift])
        codes = {code for (code,) in db.execute("SELECT code FROM tables")}
    async with running(file) as manager:
        assert await stored_codes(manager) == codes
