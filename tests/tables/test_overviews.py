"""Tables as the home page sees them, from outside."""

from contextlib import nullcontext
from random import Random
from unittest.mock import AsyncMock

import pytest

from huetable.tables.errors import RefusedError
from huetable.tables.messages.overview import HeldTable
from huetable.tables.model import seats
from huetable.tables.runtime.overviews import Overviews
from tests.support.loop import asynchronous
from tests.tables.managers import DAY, Visitor, play_a_game, running, seated


@asynchronous
async def test_a_table_is_followed_from_its_lobby_to_its_end(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, rounds=1)
        host, overviews = players[0], Overviews(manager, nullcontext)

        async def look():
            (summary,) = (await overviews.overview([HeldTable(host.room.table.code.lower(), ["P1"])])).changed
            return summary

        lobby_ = await look()
        assert (lobby_.game, lobby_.you, lobby_.in_progress, lobby_.over) == ("coloretto", [1], False, False)
        assert [player.name for player in lobby_.players] == ["P0", "P1"]
        await host.send(type="house", house={"slow": True, "days": 1})
        await host.send(type="start")
        manager.clock.advance(20)
        playing = await look()
        assert playing.awaited == [player.state["you"] for player in players if player.state["legal"]]
        assert (playing.in_progress, playing.winners, playing.seconds_left) == (True, [], DAY - 20)
        await host.send(type="stop")
        await play_a_game(players, Random(0))
        ended = await look()
        assert (ended.over, ended.games, ended.awaited, ended.seconds_left) == (True, 1, [], None)
        assert ended.winners == [player.id for player in ended.players if player.wins] != []


@asynchronous
async def test_looking_keeps_no_table_in_memory_and_reads_none_twice(database):
    async with running(database) as manager:
        hosts = [(await seated(manager))[0] for _ in range(3)]
        await hosts[0].send(type="start")
        codes = [host.room.table.code for host in hosts]
    async with running(database) as manager:
        overviews = Overviews(manager, nullcontext)
        first = await overviews.overview([HeldTable(code, ["P1"]) for code in codes])
        assert [summary.in_progress for summary in first.changed] == [True, False, False]
        assert manager.rooms == {}

        await (await Visitor.enter(manager, codes[1], 0)).send(type="start")
        manager.archive.load = None  # The one that has changed is in memory, and the others need no reading.
        second = await overviews.overview(
            [HeldTable(each.code, ["P1"], each.stamp) for each in first.changed]
        )
        assert ([summary.code for summary in second.changed], second.gone) == ([codes[1]], [])


@asynchronous
async def test_a_table_is_loaded_once_for_all_copies_of_its_code_and_never_for_a_wrong_token(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, rounds=1)
        await play_a_game(players, Random(0))
        await players[0].room.change(lambda draft: seats.join(draft, "Late", "late"))
        code = players[0].room.table.code
    async with running(tmp_path / "tables.db") as manager:
        overviews, manager.archive.load = (
            Overviews(manager, nullcontext),
            AsyncMock(wraps=manager.archive.load),
        )
        assert (await overviews.overview([HeldTable(code, ["wrong"])])).gone == [code]
        assert manager.archive.load.call_count == 0
        for token in ("P1", "late"):  # The one is in the snapshot, and the other came after it.
            answer = await overviews.overview([HeldTable(code + " " * n, [token]) for n in range(50)])
            assert len(answer.changed) == 50
        assert manager.archive.load.call_count == 2


@asynchronous
async def test_a_stamp_holds_on_another_node_and_a_refused_turn_makes_no_table_gone(database):
    def refuse():
        raise RefusedError("server_full", "Busy")

    async with running(database) as manager:
        code = (await seated(manager))[0].room.table.code
        (summary,) = (await Overviews(manager, nullcontext).overview([HeldTable(code, ["P1"])])).changed
    async with running(database) as other:
        answer = await Overviews(other, refuse).overview([HeldTable(code, ["P1"], summary.stamp)])
        assert answer.changed == answer.gone == []
        with pytest.raises(RefusedError, match="Busy"):
            await Overviews(other, refuse).overview([HeldTable(code, ["P1"])])
        with pytest.raises(RefusedError, match="Busy"):
            await Overviews(other, refuse).played_game(code, 1, ["P1"])


@asynchronous
async def test_a_wrong_token_cannot_be_told_from_a_wrong_code_even_with_a_stamp(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        code, overviews = (await seated(manager))[0].room.table.code, Overviews(manager, nullcontext)
        (summary,) = (await overviews.overview([HeldTable(code, ["wrong", "P1"])])).changed
        held = [HeldTable(code, ["wrong"], summary.stamp), HeldTable("BBBBBB", ["P1"]), HeldTable("\0?", [])]
        answer = await overviews.overview(held)
        assert (answer.changed, answer.gone) == ([], [code, "BBBBBB", "\0?"])


@asynchronous
async def test_a_finished_game_goes_to_those_who_played_it_even_after_they_have_left(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, rounds=1)
        room, overviews = players[0].room, Overviews(manager, nullcontext)
        code = room.table.code
        await play_a_game(players, Random(0))
        seat, view = players[1].state["seat"], players[1].state["view"]
        await room.change(lambda draft: seats.join(draft, "Late", "late"))
        await play_a_game([*players, await Visitor.enter(manager, code, 2)], Random(1))
        await players[1].send(type="remove", player=1)
        manager.clock.advance(7)

        game = await overviews.played_game(code, 1, ["P1"])
        assert (game.yours, game.winners, game.seconds_ago) == ([seat], view["winners"], 7)
        assert game.scores == [player["score"] for player in view["players"]]
        assert (game.players[seat].name, game.record) == ("P1", await manager.archive.record(code, 1))
        assert len((await overviews.played_game(code, 2, ["P1", "late"])).yours) == 2
        for asked in [(code, 1, ["late"]), (code, 3, ["P1"]), ("BBBBBB", 1, ["P1"]), ("?", 1, ["P1"])]:
            with pytest.raises(RefusedError, match="None of these tokens"):
                await overviews.played_game(*asked)
