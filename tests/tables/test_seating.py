"""Names, the chat's lines, and each game's setup."""

from random import Random

import pytest

from huetable.tables.errors import RefusedError
from huetable.tables.model import names, play, seats, snapshot
from tests.support.loop import asynchronous
from tests.tables.drafts import played, table_for
from tests.tables.managers import play_a_game, running, seated

ANN = 0


def who(draft):
    return [player.name for player in draft.table.members()]


def test_a_bot_never_has_a_persons_name():
    draft = table_for(names=["pixel"])
    seats.add_bot(draft, ANN, "easy")
    assert who(draft) == ["pixel", "Prism"]
    seats.join(draft, "PRISM", "token")
    assert who(draft) == ["pixel", "Easel", "PRISM"]
    names.rename(draft, ANN, "Easel")
    assert who(draft) == ["Easel", "Pixel", "PRISM"]


def test_a_record_has_the_names_at_the_games_end_and_tells_the_bots():
    draft = table_for(names=["Player"], rounds=1)
    seats.add_bot(draft, ANN, "easy")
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
