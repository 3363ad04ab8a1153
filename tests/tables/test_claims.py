"""That's me: nobody gets a seat or a hand without a yes."""

from contextlib import asynccontextmanager, nullcontext
from random import Random

import pytest

from huetable.tables.errors import RefusedError
from huetable.tables.messages.overview import HeldTable
from huetable.tables.model import access, seats
from huetable.tables.runtime.overviews import Overviews
from tests.support.loop import asynchronous
from tests.tables.managers import Visitor, idle_for, play_a_game, running, seated, until


@asynccontextmanager
async def claimed(folder, player):
    """In the second of two games of Color Match for three."""
    async with running(folder / "tables.db") as manager:
        players = await seated(manager, "match", 3, questions=1)
        await play_a_game(players, Random(0))
        await players[0].send(type="start")
        await manager.leave(players[0].room, players[player].client)
        visitor = await Visitor.enter(manager, players[0].room.table.code, None)
        yield manager, players, visitor, await visitor.send(type="claim", player=player)


def holder_of(visitor, token):
    try:
        return access.holder(visitor.room.table, token).id
    except RefusedError as error:
        return error.code


@asynchronous
async def test_the_hosts_yes_moves_the_seat_with_its_games_and_the_old_device_is_told(tmp_path):
    async with claimed(tmp_path, 1) as (manager, (ann, _, cy), visitor, claim):
        assert ann.state["table"]["claims"] == [{"number": claim.number, "player": 1}]
        for other in (cy, visitor):
            with pytest.raises(RefusedError):
                await other.send(type="grant", claim=claim.number)
        assert holder_of(visitor, claim.token) == "bad_token"
        await ann.send(type="grant", claim=claim.number)
        assert [holder_of(visitor, token) for token in (claim.token, "P1")] == [1, "seat_moved"]
        assert (cy.state["table"]["claims"], cy.state["table"]["notices"][-1]["kind"]) == ([], "seat_moved")
        code, overviews = visitor.room.table.code, Overviews(manager, nullcontext)
        old = await overviews.overview([HeldTable(code, ["P1"])])
        assert (old.gone, old.moved, old.left) == ([code], [code], {code: [1]})
        assert await overviews.played_game(code, 1, [claim.token]) == await overviews.played_game(
            code, 1, ["P1"]
        )


@pytest.mark.parametrize("ending", ["refused", "withdrawn", "replaced", "came back", "removed"])
@asynchronous
async def test_a_late_yes_gives_nothing_to_a_claim_that_has_ended(tmp_path, ending):
    async with claimed(tmp_path, 1) as (manager, (ann, *_), visitor, claim):
        tokens = [claim.token]
        if ending == "refused":
            await ann.send(type="grant", claim=claim.number, allowed=False)
        elif ending == "withdrawn":
            await visitor.send(type="withdraw", token="another")
            assert ann.state["table"]["claims"]
            await visitor.send(type="withdraw", token=claim.token)
        elif ending == "replaced":
            tokens.append((await visitor.send(type="claim", player=1)).token)
        elif ending == "removed":
            await ann.send(type="remove", player=1)
        else:
            await Visitor.enter(manager, ann.room.table.code, 1)
            await until(lambda: not ann.state["table"]["claims"])
        await ann.send(type="grant", claim=claim.number)
        assert {holder_of(visitor, token) for token in tokens} == {"bad_token"}


@asynchronous
async def test_any_player_allows_a_claim_to_the_hosts_seat_but_no_stranger_who_has_just_joined(tmp_path):
    async with claimed(tmp_path, 0) as (manager, (_, bob, _), visitor, claim):
        await bob.room.change(lambda draft: seats.join(draft, "Eve", "Eve", wait=True))
        eve = await Visitor.enter(manager, bob.room.table.code, 3)
        with pytest.raises(RefusedError, match="sitting this game out"):
            await eve.send(type="grant", claim=claim.number)
        await idle_for(manager, 30)
        await until(lambda: eve.heard["presence"]["host_away"])
        with pytest.raises(RefusedError, match="sitting this game out"):
            await eve.send(type="host", player=3)
        await bob.send(type="grant", claim=claim.number)
        assert holder_of(visitor, claim.token) == 0


@asynchronous
async def test_an_old_device_that_connects_unseen_as_the_yes_is_given_is_sent_no_more_of_the_hand(tmp_path):
    async with claimed(tmp_path, 1) as (_, (ann, bob, _), _, claim):
        bob.room.audience.clients.add(bob.client)
        await ann.send(type="grant", claim=claim.number)
        assert (bob.heard["error"]["code"], bob.state["you"], bob.state["view"]["hand"]) == (
            "seat_moved",
            None,
            [],
        )


@asynchronous
async def test_nobody_claims_someone_who_is_online_or_a_leader_who_does_not_play(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        teacher, pupil = await seated(manager, "race", leader_mixes=False)
        await manager.leave(teacher.room, teacher.client)
        for player, why in [(1, "player_present"), (0, "unclaimable")]:
            with pytest.raises(RefusedError) as refusal:
                await pupil.send(type="claim", player=player)
            assert refusal.value.code == why
