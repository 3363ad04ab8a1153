"""A table as a fold over facts: no socket, clock or disk."""

from random import Random

import msgspec
import pytest

from huetable.catalog.match import ColorMatch
from huetable.catalog.match.messages import WordMove
from huetable.games import GAMES
from huetable.games.coloretto.events import Draw
from huetable.games.errors import RuleError
from huetable.games.match.events import Clue
from huetable.tables.errors import RefusedError
from huetable.tables.model import absence, access, facts, lobby, play, seats, snapshot
from huetable.tables.model.house import House
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Thinking
from tests.support.loop import run
from tests.tables.drafts import played, started, table_for

ANN, BOB, CY = 0, 1, 2
TABLES = [("coloretto", "AB"), ("match", "ABC"), ("master", "ABCD")]


def refusal(action, *arguments, **options):
    with pytest.raises((RefusedError, RuleError)) as refused:
        action(*arguments, **options)
    return refused.value.code


@pytest.mark.parametrize(("game", "names"), TABLES)
def test_the_stored_facts_fold_to_the_same_table(game, names):
    draft = played(started(game, names))
    lobby.say(draft, BOB, "good game")
    again = Draft(Table("BBBBBB"), at=0)
    again.add(*facts.decode_facts(facts.encode_facts(draft.facts), game))
    assert again.table == draft.table


def test_the_same_seed_deals_the_same_game():
    one, same, other = (played(started(seed=seed)).table.deal.events for seed in (1, 1, 2))
    assert one == same != other


def test_players_sit_in_the_order_of_joining_from_the_starter():
    draft = table_for(names="ABC")
    play.start(draft, ANN, [draft.table.players[BOB]], Random(0))
    assert draft.table.deal.seating == (BOB, CY, ANN)


def test_a_move_must_be_the_players_own_next():
    draft = started()
    assert refusal(play.take_turn, draft, None, 0, Draw(0)) == "not_seated"
    assert refusal(play.take_turn, draft, ANN, 1, Draw(0)) == "stale_seq"
    assert refusal(play.take_turn, draft, BOB, 0, Draw(0)) == "not_your_turn"
    play.apply(draft, facts.Moved(Draw(0)), Random(0))
    assert (draft.table.seqs, draft.table.deal.state.phase) == ({ANN: 1, BOB: 0}, "placing")


def test_a_finished_game_counts_for_its_winners():
    table = played(started()).table
    winners = table.deal.state.winners()
    assert table.games == 1
    assert [player.wins for player in table.members()] == [seat in winners for seat in range(2)]


def test_a_host_who_leaves_passes_the_role_to_someone_online():
    draft = table_for(names="ABC")
    seats.remove(draft, ANN, ANN, online=[CY])
    assert draft.table.host == CY


def test_a_player_who_leaves_in_mid_game_keeps_a_seat_for_a_bot_until_the_table_is_cleared():
    draft = started()
    seats.remove(draft, BOB, BOB, online=[])
    assert draft.table.players[BOB].automatic
    assert refusal(access.holder, draft.table, "Bob") == "bad_token"
    play.stop(draft, ANN)
    assert list(draft.table.players) == [ANN]


def test_only_an_absent_player_is_covered_and_moving_takes_the_seat_back():
    draft = started()
    assert refusal(absence.cover, draft, ANN, ANN, online=[ANN]) == "player_present"
    absence.cover(draft, ANN, ANN, online=[])
    assert draft.table.players[ANN].automatic
    play.take_turn(draft, ANN, 0, Draw(0))
    assert not draft.table.players[ANN].automatic


def test_chat_obeys_the_host_and_the_game():
    assert refusal(lobby.say, started("match"), BOB, "red!") == "chat_silent"
    draft = started()
    lobby.set_house(draft, ANN, House(chat=False))
    assert refusal(lobby.say, draft, BOB, "hello") == "chat_off"


@pytest.mark.parametrize("resent", [{"keep_cards": True}, {"options": {"hand": 8, "custom": [["Fruit"]]}}])
def test_cards_are_stored_only_when_they_change(resent):
    draft = table_for("match", custom=[["Fruit"]])
    lobby.choose_game(draft, GAMES["match"], **{"options": {"hand": 8}} | resent)
    assert b"Fruit" not in facts.encode_facts(draft.facts[-1])
    assert (draft.table.options, draft.table.own_cards) == ({"hand": 8}, [["Fruit"]])
    lobby.choose_game(draft, GAMES["master"], {})
    assert draft.table.own_cards == []


@pytest.mark.parametrize(("game", "names"), TABLES)
def test_a_snapshot_shows_every_seat_what_the_finished_game_did(game, names):
    table = played(started(game, names)).table
    restored = snapshot.read_snapshot(snapshot.snapshot_of(table))

    def shown(table):
        deal = table.deal
        views = [deal.state.view(seat) for seat in (None, *range(len(names)))]
        return msgspec.json.encode([views, deal.state.winners(), deal.recent, table.players, table.seqs])

    assert shown(restored) == shown(table)
    assert refusal(restored.deal.state.apply, Draw(0)) == "game_over"


ODD_TEXTS = ["a\0b", "a\x1b[2J", "a\nb", "a\u2028b", "\u3164", "\u2800 \u200b", "a" + "\u0301\u200d" * 19]
FINE_TEXTS = ["Zoë", "小紅", "سیب‌زمینی", "مُحَمَّد", "👩‍👩‍👧", "1️⃣", "Nguyễn", "हिन्दी", "བསྒྲུབས"]


def give_clue(text):
    draft, plugin = started("match", referee="off"), ColorMatch(Thinking(0, 1), Random(0))
    run(plugin.play(draft, Clue(0, text), WordMove(seq=0, move={})))
    return draft.table.deal.state.rows[0].clue


def say(text):
    draft = table_for()
    lobby.say(draft, ANN, text)
    return draft.table.chat[0].text


WAYS_IN = {
    "bad_name": lambda text: table_for(names=[text]).table.players[0].name,
    "bad_chat": say,
    "illegal_move": give_clue,
    "bad_option": lambda text: table_for("match", custom=[[text]]).table.own_cards[0][0],
}


@pytest.mark.parametrize("code", WAYS_IN)
def test_names_chat_clues_and_topics_follow_one_rule(code):
    by_the_referee = {"illegal_clue"} if code == "illegal_move" else set()  # It finds the blank ones empty.
    assert {refusal(WAYS_IN[code], text) for text in ODD_TEXTS} == {code, *by_the_referee}
    assert [WAYS_IN[code](text) for text in FINE_TEXTS] == FINE_TEXTS


def test_direction_controls_never_get_in():
    assert [WAYS_IN[code]("\u202eAnn\u202c") for code in ("bad_name", "bad_chat")] == ["Ann", "Ann"]
    assert refusal(give_clue, "\u202eAnn") == "illegal_move"


@pytest.mark.parametrize("text", ODD_TEXTS)
def test_text_that_is_already_stored_opens_and_its_cards_can_be_kept(text):
    draft = Draft(Table("BBBBBB"), at=0)
    draft.add(facts.GameChosen("match", {"custom": [[text]]}), facts.Joined(text), facts.Joined("Bob"))
    draft.add(facts.HostChanged(0), facts.Said(0, text))
    lobby.choose_game(draft, GAMES["match"], {"hand": 8}, keep_cards=True)
    play.start(draft, 0, draft.table.members()[:1], Random(0))
    draft.add(facts.Moved(Clue(0, text)))
    assert played(draft).table.deal.state.rows[0].clue == text
