"""The host's role when the host is away, and what everyone is told of the host's acts."""

from contextlib import nullcontext
from random import Random

import pytest

from huetable.tables.errors import RefusedError
from huetable.tables.messages.overview import HeldTable
from huetable.tables.runtime.autoplay import automatic_seat
from huetable.tables.runtime.overviews import Overviews
from tests.support.loop import asynchronous
from tests.tables.managers import DAY, Visitor, idle_for, play_a_game, running, seated, until


async def away(manager, player, seconds=30):
    await manager.leave(player.room, player.client)
    await idle_for(manager, seconds)


async def take_the_role(player):
    await until(lambda: player.heard["presence"]["host_away"])
    await player.send(type="host", player=player.state["you"])


def notices(player):
    return [(notice["kind"], notice["name"]) for notice in player.state["table"]["notices"]]


@pytest.mark.parametrize("house", [{}, {"slow": True}])
@pytest.mark.parametrize("begun", [False, True])
@asynchronous
async def test_a_leader_who_does_not_play_is_never_deposed(tmp_path, begun, house):
    async with running(tmp_path / "tables.db") as manager:
        teacher, pupil = await seated(manager, "race", leader_mixes=False)
        await teacher.send(type="house", house=house)
        if begun:
            await teacher.send(type="start")
        await away(manager, teacher, 7 * DAY)
        pupil = await Visitor.enter(manager, pupil.room.table.code, 1)
        assert not pupil.heard["presence"]["host_away"]
        with pytest.raises(RefusedError, match="Only the host"):
            await pupil.send(type="host", player=1)


@asynchronous
async def test_hosts_who_were_away_have_the_role_back_and_the_first_of_them_keeps_it(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        ann, bob, cy = await seated(manager, "race", 3)
        await ann.send(type="start")
        for host, heir in [(ann, bob), (bob, cy)]:
            await away(manager, host)
            await take_the_role(heir)
        for player in (1, 0):
            await Visitor.enter(manager, cy.room.table.code, player)
            await until(lambda player=player: cy.state["table"]["host"] == player)
            assert cy.state["view"]["leader"] == player
        assert notices(cy) == [("host_back", "P1"), ("host_back", "P0")]
        assert cy.room.table.deposed == ()


@asynchronous
async def test_a_role_that_was_given_away_stays_given(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        ann, bob = await seated(manager)
        await ann.send(type="host", player=1)
        await away(manager, ann)
        await Visitor.enter(manager, bob.room.table.code, 0)
        await bob.send(type="start")
        assert bob.state["table"]["host"] == 1


@asynchronous
async def test_whoever_comes_back_learns_that_the_game_was_ended_and_who_has_gone(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        ann, bob, *_ = players = await seated(manager, people=4, rounds=1)
        await play_a_game(players, Random(0))
        for request in ("stop", "start", "stop"):
            await ann.send(type=request)
        await ann.send(type="remove", player=3)
        await bob.send(type="remove", player=1)
    async with running(tmp_path / "tables.db") as manager:
        cy = await Visitor.enter(manager, ann.room.table.code, 2)
        assert notices(cy) == [("stopped", "P0"), ("removed", "P3"), ("left", "P1")]


@asynchronous
async def test_a_player_who_is_removed_can_still_find_and_fetch_their_games(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, people=3, rounds=1)
        await play_a_game(players, Random(0))
        await players[0].send(type="remove", player=2)
        await play_a_game(players, Random(0))
        code, overviews = players[0].room.table.code, Overviews(manager, nullcontext)
        removed, stranger, stayed = [
            await overviews.overview([HeldTable(code, [token])]) for token in ("P2", "P9", "P1")
        ]
        assert (removed.gone, removed.left) == ([code], {code: [1]})
        assert (stranger.gone, stranger.left) == ([code], {})
        assert stayed.changed[0].played == [1, 2]
        assert len((await overviews.played_game(code, 1, ["P2"])).yours) == 1


@asynchronous
async def test_a_game_that_everyone_has_left_stands_still(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, "crowd", 3)
        await players[0].send(type="start")
        room = players[0].room
        for player in (0, 1):
            await players[player].send(type="remove", player=player)
        assert automatic_seat(room.table) == 0
        await players[2].send(type="remove", player=2)
        assert automatic_seat(room.table) is None
