"""A move belongs to the round in which it was chosen."""

import asyncio
from random import Random

import msgspec
import pytest

from huetable.tables.errors import RefusedError
from tests.support.loop import asynchronous
from tests.tables.drafts import any_move
from tests.tables.managers import running, seated


def chosen(player, kind, **fields):
    state = player.state
    move = {"type": kind, "seat": state["seat"], **fields}
    return {"type": "move", "seq": state["seq"], "version": state["version"], "move": move}


async def refusal_of(player, message):
    with pytest.raises(RefusedError) as raised:
        await player.send(**message)
    return raised.value.code


@pytest.mark.parametrize("restart", [False, True])
@asynchronous
async def test_a_mix_that_arrives_after_its_round_is_not_scored_against_the_next(tmp_path, restart):
    async with running(tmp_path / "tables.db") as manager:
        teacher, pupil, _ = await seated(manager, "race", 3, leader_mixes=False)
        await teacher.send(type="start")
        late = chosen(pupil, "mix", sliders=[1, 2, 3])
        await teacher.send(**chosen(teacher, "close"))
        assert await refusal_of(pupil, late) == "stale_move"
        await teacher.send(**chosen(teacher, "next"))
        if restart:
            pupil.room.table = await manager.archive.load(pupil.room.table.code)
        assert await refusal_of(pupil, late) == "stale_move"
        await pupil.send(**chosen(pupil, "mix", sliders=[4, 5, 6]))
        assert pupil.state["view"]["mine"] == [4, 5, 6]


@pytest.mark.parametrize("people", [3, 12])
@asynchronous
async def test_moves_made_together_in_one_round_all_apply(tmp_path, people):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, "race", people)
        await players[0].send(type="start")
        moves = [chosen(player, "mix", sliders=[9, 9, 9]) for player in players]
        await asyncio.gather(*(player.send(**move) for player, move in zip(players, moves, strict=True)))
        assert [player.state["seq"] for player in players] == [1] * people


@pytest.mark.parametrize(("game", "people"), [("coloretto", 2), ("match", 2), ("master", 4), ("race", 2)])
@asynchronous
async def test_no_move_of_one_game_is_taken_for_the_next(tmp_path, game, people):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, game, people)
        await players[0].send(type="start")
        deal = players[0].room.table.deal
        move = any_move(deal.state, Random(0))
        mover = players[deal.seating[move.seat]]
        late = {**chosen(mover, "any"), "move": msgspec.to_builtins(move)}
        for request in ("stop", "start"):
            await players[0].send(type=request)
            assert await refusal_of(mover, late) == "stale_move"
