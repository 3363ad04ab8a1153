"""Moves that join the one before: a pass that the server makes for a player, and a hurrying bot's."""

import pytest

from huetable.games.coloretto.events import Draw, Pass, Place, Take
from huetable.games.errors import IllegalError
from huetable.tables.model.facts import Moved
from tests.support.loop import asynchronous
from tests.tables.managers import Visitor, running, seated, until

PASS = {"type": "pass", "seat": 0}


async def move(player, kind, **fields):
    wanted = {"type": kind, "seat": player.state["seat"], **fields}
    await player.send(type="move", seq=player.state["seq"], move=wanted)


async def sort_a_card(player, column=1):
    await move(player, "draw")
    await move(player, "place", column=column)


async def out_and_passing(manager):
    """Seat 0 has taken a column and asked to pass from here on."""
    players = await seated(manager, rounds=2)
    await players[0].send(type="start")
    early, last = sorted(players, key=lambda player: player.state["seat"])
    await move(early, "take", column=0)
    await early.send(type="repeat", move=PASS)
    return early, last


@asynchronous
async def test_the_passes_are_ordinary_moves_and_their_player_never_sees_the_turn(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        early, last = await out_and_passing(manager)
        for _ in range(2):
            await sort_a_card(last)
            assert early.state["legal"] == []
        code = early.room.table.code
    async with running(tmp_path / "tables.db") as manager:
        moves = [event for event in (await manager.room(code)).table.deal.events if hasattr(event, "seat")]
        assert moves == [Take(0, 0), *[Draw(1), Place(1, 1), Pass(0)] * 2]


@asynchronous
async def test_it_follows_a_bots_move_too(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        early, last = await out_and_passing(manager)
        await move(last, "draw")
        await last.send(type="remove", player=last.state["you"])
        manager.clock.advance(5)
        await until(lambda: early.state["seq"] == 2)
        assert early.room.table.deal.events[-1] == Pass(0)


@asynchronous
async def test_a_bot_in_a_hurry_draws_and_places_in_one_change(tmp_path):
    async def sort(view, legal):
        return Moved(legal[0])

    async with running(tmp_path / "tables.db") as manager:
        manager.plugins["coloretto"].stand_in = sort
        early, last = await out_and_passing(manager)
        await last.send(type="remove", player=last.state["you"])
        phases = []
        while early.state["view"]["round"] == 1:
            version = early.state["version"]
            await until(lambda: manager.clock.advance(1))
            await until(lambda version=version: early.state["version"] > version)
            phases.append(early.state["view"]["phase"])
        assert phases[:2] == ["placing", "turn"]
        assert (phases.count("placing"), phases.count("turn")) == (5, 62)


@pytest.mark.parametrize("ending", ["taken back", "next round"])
@asynchronous
async def test_once_it_has_ended_the_player_is_asked(tmp_path, ending):
    async with running(tmp_path / "tables.db") as manager:
        early, last = await out_and_passing(manager)
        if ending == "taken back":
            await early.send(type="repeat")
        else:
            await move(last, "take", column=1)
            if last.state["legal"]:
                await sort_a_card(last)
            await move(early, "take", column=0)
        await sort_a_card(last)
        assert PASS in early.state["legal"]


@asynchronous
async def test_it_outlasts_the_page_and_the_server(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        _, last = await out_and_passing(manager)
    async with running(tmp_path / "tables.db") as manager:
        last = await Visitor.enter(manager, last.room.table.code, last.state["you"])
        await sort_a_card(last)
        assert last.room.table.deal.events[-1] == Pass(0)
        assert last.state["progress"]["passing"] == [0]
        await move(last, "take", column=1)
        assert "passing" not in last.state["progress"]


@pytest.mark.parametrize("wanted", [PASS, {"type": "draw", "seat": 1}, {"type": "card", "card": "red"}])
@asynchronous
async def test_only_ones_own_pass_can_be_repeated(tmp_path, wanted):
    async with running(tmp_path / "tables.db") as manager:
        _, last = await out_and_passing(manager)
        with pytest.raises(IllegalError):
            await last.send(type="repeat", move=wanted)
