"""The line for a seat, names, the chat's lines, and each game's setup."""

from random import Random

import pytest

from huetable.games import GAMES
from huetable.tables.errors import RefusedError
from huetable.tables.model import access, facts, lobby, names, play, snapshot
from huetable.tables.model.table import Draft, Table
from tests.support.loop import asynchronous
from tests.tables.drafts import played, started, table_for
from tests.tables.managers import Visitor, play_a_game, running, seated

ANN = 0


def who(draft):
    table = draft.table
    return [[player.name for player in group] for group in (table.members(), table.line.values())]


@pytest.mark.parametrize("end", [played, lambda draft: play.stop(draft, ANN)])
def test_latecomers_sit_down_in_order_when_the_game_ends_as_far_as_there_is_room(end):
    draft = started(names="ABCD", rounds=1)
    for name in "EFG":
        lobby.join(draft, name, name, wait=True)
    assert who(draft) == [[*"ABCD"], [*"EFG"]]
    end(draft)
    assert who(draft) == [[*"ABCDE"], [*"FG"]]
    lobby.remove(draft, ANN, 1, online=[])
    assert who(draft) == [[*"ACDEF"], ["G"]]
    play.start(draft, ANN, draft.table.members()[:1], Random(0))
    assert access.holder(draft.table, "F").id in draft.table.deal.seating
    again = Draft(Table("BBBBBB"), at=0)
    again.add(*facts.decode_facts(facts.encode_facts(draft.facts), "coloretto"))
    assert again.table == draft.table


def test_a_game_with_more_seats_takes_in_the_line():
    draft = table_for(names="ABCDE")
    lobby.join(draft, "F", "F", wait=True)
    lobby.choose_game(draft, GAMES["match"], {})
    assert who(draft) == [[*"ABCDEF"], []]


def test_someone_in_line_can_rename_and_leave_but_not_play_and_the_line_has_an_end():
    draft = started()
    lobby.join(draft, "Cy", "Cy", wait=True)
    names.rename(draft, 2, "Cyrus")
    assert who(draft)[1] == ["Cyrus"]
    with pytest.raises(RefusedError, match="Only a player"):
        lobby.say(draft, 2, "hello")
    lobby.remove(draft, 2, 2, online=[])
    for number in range(lobby.MAX_LINE):
        lobby.join(draft, f"P{number}", f"P{number}", wait=True)
    with pytest.raises(RefusedError, match="in progress"):
        lobby.join(draft, "Late", "Late", wait=True)


def test_the_first_in_line_hosts_a_table_that_all_have_left():
    draft = started(rounds=1)
    lobby.join(draft, "Cy", "Cy", wait=True)
    for player in (1, 0):
        lobby.remove(draft, player, player, online=[])
    assert played(draft).table.host == 2


def test_a_bot_never_has_a_persons_name():
    draft = table_for(names=["pixel"])
    lobby.add_bot(draft, ANN, "easy")
    assert who(draft)[0] == ["pixel", "Prism"]
    lobby.join(draft, "PRISM", "token")
    assert who(draft)[0] == ["pixel", "Easel", "PRISM"]
    names.rename(draft, ANN, "Easel")
    assert who(draft)[0] == ["Easel", "Pixel", "PRISM"]


def test_a_record_has_the_names_at_the_games_end_and_tells_the_bots():
    draft = table_for(names=["Player"], rounds=1)
    lobby.add_bot(draft, ANN, "easy")
    play.start(draft, ANN, draft.table.members()[:1], Random(0))
    names.rename(draft, ANN, " Ann ")
    with pytest.raises(RefusedError, match="A name has"):
        names.rename(draft, ANN, "\n")
    record = snapshot.read_stored_record(snapshot.record_of(played(draft).table)).record
    assert (record["names"], record["bot_seats"]) == (["Ann", "Pixel"], [1])


@asynchronous
async def test_reactions_push_no_words_out_of_the_chat(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        ann, bob = await seated(manager)
        await ann.send(type="say", text="first")
        for _ in range(31):
            await bob.send(type="react", reaction="clap")
        await ann.send(type="say", text="last")
        lines = [line.get("text") or line["reaction"] for line in ann.heard["chat"]["lines"]]
        assert lines == ["first", *["clap"] * 6, "last"]


@asynchronous
async def test_someone_in_line_is_known_to_the_table_and_sees_what_a_watcher_does(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        ann, _ = await seated(manager, "match")
        await ann.send(type="start")
        await ann.room.change(lambda draft: lobby.join(draft, "Cy", "Cy", wait=True))
        cy, watcher = [await Visitor.enter(manager, ann.room.table.code, player) for player in (2, None)]
        assert cy.state == watcher.state | {"you": 2}
        assert ann.state["table"]["line"] == [{"id": 2, "name": "Cy"}]
        assert (ann.heard["presence"]["online"], ann.heard["presence"]["watchers"]) == ([0, 1, 2], 1)


@asynchronous
async def test_each_game_keeps_its_options_and_cards_over_other_games_and_a_restart(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, "match", hand=8, custom=[["Fruit"]])
        room = players[0].room
        await room.change(lambda draft: manager.choose_game(draft, "coloretto", {"rounds": 1}))
        await play_a_game(players, Random(0))
    async with running(tmp_path / "tables.db") as manager:
        room, setups = await manager.room(room.table.code), []
        for game in ("match", "coloretto", "match"):
            await room.change(lambda draft, game=game: manager.choose_again(draft, game))
            setups.append((room.table.options, room.table.own_cards))
        assert setups == [({"hand": 8}, [["Fruit"]]), ({"rounds": 1}, []), ({"hand": 8}, [["Fruit"]])]
