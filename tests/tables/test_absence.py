"""Timers, slow games and cover, as people come and go."""

import json

import pytest

from huetable.games.record import read_record
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import encode
from huetable.tables.model.facts import Moved
from huetable.tables.runtime.deadlines import SLOW_GRACE, seconds_left
from tests.support.loop import asynchronous
from tests.tables.managers import DAY, Visitor, idle_for, running, seated, stored_codes, until

HOUR = 3600


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.db"


async def begun(manager, game="coloretto", people=2, **house):
    """The players by seat."""
    players = await seated(manager, game, people)
    await players[0].send(type="house", house=house)
    await players[0].send(type="start")
    return sorted(players, key=lambda player: player.state["seat"])


async def gone(manager, *players):
    for player in players:
        await manager.leave(player.room, player.client)
    return players[0].room.table.code


async def back(manager, player):
    return await Visitor.enter(manager, player.room.table.code, player.client.player)


async def until_turn_of(manager, code, seat):
    """Gives the bots their pauses."""

    def has_come():
        manager.clock.advance(0.1)
        return code in manager.rooms and manager.rooms[code].table.deal.state.awaited() == [seat]

    await until(has_come)
    return manager.rooms[code].table


async def first_legal_move(_view, legal):
    return Moved(legal[0])


async def make_first_move(player):
    await player.send(type="move", seq=player.state["seq"], move=player.state["legal"][0])


@asynchronous
async def test_one_idle_turn_takes_one_timer_and_its_moves_are_marked(file):
    async with running(file) as manager:
        first, second = await begun(manager, timer=600)
        manager.plugins["coloretto"].stand_in = first_legal_move
        manager.clock.advance(600)
        await until(lambda: first.state["seq"] == 1)
        assert first.state["progress"]["seconds_left"] == 0
        manager.clock.advance(3)
        await until(lambda: manager.clock.advance(0) >= 0 and second.state["legal"])
        progress = second.state["progress"]
        assert [event["type"] for event in progress["recent"][3:]] == ["draw", "card", "place"]
        assert (progress["stand_ins"], progress["missed"]) == ({"3": "timer", "5": "timer"}, [0])
        assert progress["seconds_left"] == 600


@asynchronous
async def test_a_quick_timer_moves_for_nobody_while_all_are_away_and_begins_again_for_whoever_returns(file):
    async with running(file) as manager:
        first, second = await begun(manager, timer=60)
        watcher = await Visitor.enter(manager, await gone(manager, first, second), None)
        await idle_for(manager, HOUR)
        assert "seconds_left" not in watcher.state["progress"]
        second = await back(manager, second)
        assert (second.state["version"], second.state["progress"]["seconds_left"]) == (
            first.state["version"],
            60,
        )
        await until(lambda: watcher.state["progress"].get("seconds_left") == 60)
        manager.clock.advance(60)
        await until(lambda: second.state["progress"].get("missed"))


@asynchronous
async def test_cover_ends_when_its_player_connects_and_the_record_tells_which_moves_were_not_theirs(file):
    async with running(file) as manager:
        ann, bob = await seated(manager, "race", rounds=1)
        await ann.send(type="start")
        await gone(manager, bob)
        await ann.send(type="cover", player=1)
        await until(lambda: manager.clock.advance(1) >= 0 and ann.state["view"]["done"] == [1])
        bob = await back(manager, bob)
        await until(lambda: "covered" not in bob.state["table"]["players"][1])
        for move in ("skip", "next"):
            await ann.send(type="move", seq=ann.state["seq"], move={"type": move, "seat": 0})
        record = await manager.archive.record(ann.room.table.code, 1)
        assert read_record(encode(record).decode()).stand_ins == {1: "cover"}


@asynchronous
async def test_nobody_at_a_slow_table_is_replaced_for_being_offline_until_a_week_has_gone_by(file):
    async with running(file) as manager:
        ann, bob, cy = await seated(manager, people=3)
        await ann.send(type="house", house={"slow": True, "timer": 15})
        await ann.send(type="start")
        await gone(manager, bob, cy)
        with pytest.raises(RefusedError, match="still has time"):
            await ann.send(type="cover", player=2)
        await gone(manager, ann)
        await idle_for(manager, 7 * DAY - 1)
        bob = await back(manager, bob)
        assert bob.state["version"] == ann.state["version"]
        with pytest.raises(RefusedError, match="unless they are away"):
            await bob.send(type="host", player=1)
        await idle_for(manager, 1)
        bob = await back(manager, bob)
        assert bob.heard["presence"]["overdue"] == [0, 2]
        await bob.send(type="host", player=1)
        await bob.send(type="cover", player=2)
        assert bob.state["table"]["players"][2]["covered"]


@pytest.mark.parametrize("restart", [False, True])
@asynchronous
async def test_a_slow_timer_runs_out_though_nobody_has_the_table_open(database, restart):
    async def runs_out(manager):
        manager.plugins["coloretto"].stand_in = first_legal_move
        await idle_for(manager, DAY - HOUR - 1)
        assert not manager.rooms
        manager.clock.advance(1)
        table = await until_turn_of(manager, code, 1)
        assert table.deal.missed == {0}
        assert DAY - 60 < seconds_left(table, manager.clock) <= DAY

    async with running(database) as manager:
        code = await gone(manager, *await begun(manager, slow=True, days=1))
        await idle_for(manager, HOUR)
        if not restart:
            await runs_out(manager)
    if restart:
        async with running(database) as manager:
            await runs_out(manager)


@pytest.mark.parametrize(
    ("played", "off", "left"),
    [
        (HOUR, DAY, 2 * DAY - HOUR),
        (HOUR, 40 * DAY, SLOW_GRACE),
        (3 * DAY - HOUR, DAY, HOUR),
        (HOUR, -40 * DAY, 3 * DAY - HOUR),
    ],
)
@asynchronous
async def test_a_slow_turn_ends_by_the_calendar_with_some_grace_after_the_server_was_off(
    file, played, off, left
):
    async with running(file) as manager:
        first, _ = await begun(manager, slow=True, days=3)
        await idle_for(manager, played)
    async with running(file, off=off) as manager:
        assert (await back(manager, first)).state["progress"]["seconds_left"] == left


@asynchronous
async def test_a_turn_has_its_grace_once_however_often_the_server_restarts(file):
    async with running(file) as manager:
        first, _ = await begun(manager, slow=True, days=1)
    for restart in range(1, 4):
        async with running(file, off=2 * DAY * restart) as manager:
            left = (await back(manager, first)).state["progress"]["seconds_left"]
            assert left == SLOW_GRACE - (restart - 1) * HOUR
            await idle_for(manager, HOUR)


@asynchronous
async def test_bots_at_a_slow_table_go_on_after_a_restart_with_nobody_there(file):
    async with running(file) as manager:
        (ann,) = await seated(manager, people=1)
        await ann.send(type="add_bot", level="easy")
        await ann.send(type="house", house={"slow": True})
        await ann.send(type="start")
        while ann.state["legal"]:
            await make_first_move(ann)
    async with running(file) as manager:
        await until_turn_of(manager, ann.room.table.code, ann.state["seat"])


@asynchronous
async def test_a_slow_game_that_all_have_left_to_the_timer_waits_for_one_of_them(file):
    async with running(file) as manager:
        manager.plugins["coloretto"].stand_in = first_legal_move
        first, second = await begun(manager, slow=True, days=1)
        code = await gone(manager, first, second)
        for seat in (1, 0):
            manager.clock.advance(DAY)
            table = await until_turn_of(manager, code, seat)
        await idle_for(manager, 20 * DAY)
        second = await back(manager, second)
        assert second.state["progress"]["count"] == table.deal.count
        await until(lambda: second.state["progress"].get("seconds_left") == DAY)


@asynchronous
async def test_a_slow_game_is_never_idle_while_its_timer_runs_and_lasts_twelve_times_as_long_without_one(
    file,
):
    async with running(file) as manager:
        houses = [{"slow": True, "days": 3}, {"slow": True}, {}]
        codes = [await gone(manager, *await begun(manager, **house)) for house in houses]
        left = []
        for days in (2, 13):
            assert [code async for code in manager.store.delete_idle(manager.clock.now() + days * DAY, DAY)]
            left.append(sorted(await stored_codes(manager), key=codes.index))
        assert left == [codes[:2], codes[:1]]


@asynchronous
async def test_a_recap_goes_back_to_the_players_own_last_move_and_shows_no_hidden_card(file):
    async with running(file) as manager:
        asker, second, third = await begun(manager, "match", 3, slow=True, days=1)
        await asker.send(type="move", seq=0, move={"type": "clue", "seat": 0, "text": "banana"})
        await make_first_move(second)
        await make_first_move(third)

        async def recap(player):
            frames = json.loads(encode(await player.send(type="recap")))["frames"]
            assert not any(frame["view"]["hand"] for frame in frames)
            return [event for frame in frames for event in frame["events"]]

        cards = [{"type": "face_down", "seat": seat} for seat in (1, 2)]
        assert [await recap(player) for player in (asker, second, third)] == [cards, cards[1:], []]
        manager.clock.advance(DAY)
        await until(lambda: asker.state["seq"] == 2)
        assert (await recap(asker))[:3] == [*cards, {"type": "face_down", "seat": 0}]


@asynchronous
async def test_a_game_that_ended_while_its_player_was_away_is_recapped_after_a_restart(file):
    async with running(file) as manager:
        ann, bob = await seated(manager, "race", rounds=1)
        await ann.send(type="start")
        for player, move in [(bob, "skip"), (ann, "skip"), (ann, "next")]:
            await player.send(
                type="move", seq=player.state["seq"], move={"type": move, "seat": player.state["seat"]}
            )
    async with running(file) as manager:
        frames = json.loads(encode(await (await back(manager, bob)).send(type="recap")))["frames"]
        assert [event["type"] for frame in frames for event in frame["events"]] == ["skip", "next"]
