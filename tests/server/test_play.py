"""The fixed interface: opening a table, moves, `seq` and records."""

import json
import random

import pytest

from huetable.games.record import read_record
from tests.support.seats import Seat, any_move, finish, open_table, sit, start, step

FOUR = ("Ann", "Bob", "Cy", "Di")


@pytest.mark.parametrize("game", ["coloretto", "match", "master"])
def test_a_whole_game_leaves_a_record_of_exactly_its_moves(site, game):
    seats = start(sit(site, game, FOUR))
    record_url = f"/api/tables/{seats[0].code}/record"
    assert site.http.get(record_url).status_code == 404
    moves = finish(seats)
    record = site.http.get(record_url)
    assert [event for event in record.json()["events"] if "seat" in event] == moves
    assert read_record(record.text).replay().winners() == seats[0].state["view"]["winners"]
    assert [seat.state["seq"] for seat in seats] == [sum(m["seat"] == s for m in moves) for s in range(4)]


def test_the_lobby_has_seats_in_the_order_of_joining_and_no_moves(site):
    seats = sit(site, names=FOUR)
    watcher = Seat(site, seats[0].code, None)
    assert [seat.state["seat"] for seat in (*seats, watcher)] == [0, 1, 2, 3, None]
    assert all(seat.state["legal"] == [] and not seat.state["over"] for seat in (*seats, watcher))


def test_the_player_with_a_color_in_their_name_starts_and_the_order_is_kept(site):
    seats = sit(site, "match", ("Ann", "Fred", "小红", "Di"))
    start(seats)
    assert [seat.state["seat"] for seat in seats] == [2, 3, 0, 1]


def test_the_starter_of_coloretto_is_drawn_by_lot(site):
    host, _ = sit(site, names=("Violet", "Bob"))
    seen = set()
    for _ in range(40):
        seen.add(host.do(type="start")["seat"])
        host.do(type="stop")
    assert seen == {0, 1}


def test_a_move_and_its_chance_events_make_one_message(site):
    first, second = start(sit(site))
    before = second.state["version"]
    first.move({"type": "draw", "seat": 0})
    after = second.next("state")
    assert (after["version"], after["view"]["phase"]) == (before + 1, "placing")


def test_a_move_sent_twice_or_from_a_second_tab_applies_once(site):
    first, _ = start(sit(site))
    tab = Seat(site, first.code, first.token)
    draw = {"type": "draw", "seat": 0}
    version = first.move(draw)["version"]
    assert first.refused(type="move", seq=0, move=draw) == "stale_seq"
    assert tab.refused(type="move", seq=0, move={"type": "place", "seat": 0, "column": 0}) == "stale_seq"
    assert (tab.state["seq"], tab.state["version"]) == (1, version)


def test_simultaneous_moves_all_apply(site):
    seats = start(sit(site, "match", FOUR))
    for _ in range(5):
        step(seats)
        version = seats[0].state["version"]
        for seat in seats:
            seat.send(type="move", seq=seat.state["seq"], move=any_move(seat.state))
        for seat in seats:
            seat.at(version + 4)
    assert [row["played"] for row in seats[0].state["view"]["rows"]] == [[0, 1, 2, 3]] * 5


def test_refused_moves_change_nothing(site):
    first, second = start(sit(site))
    watcher = Seat(site, first.code, None)
    before = first.state
    assert second.refused(type="move", seq=0, move={"type": "draw", "seat": 1}) == "not_your_turn"
    assert second.refused(type="move", seq=0, move={"type": "draw", "seat": 0}) == "not_your_turn"
    assert watcher.refused(type="move", seq=0, move={"type": "draw", "seat": 0}) == "not_seated"
    assert first.refused(type="move", seq=0, move={"type": "take", "seat": 0, "column": -1}) == "illegal_move"
    assert first.refused(type="move", seq=0, move={"type": "card", "card": "red"}) == "malformed"
    assert first.refused(type="move", seq=1, move={"type": "draw", "seat": 0}) == "stale_seq"
    assert Seat(site, first.code, first.token).state == before


def test_only_the_host_starts_and_only_with_enough_players_and_no_game(site):
    assert sit(site, "master")[0].refused(type="start") == "too_few_players"
    host, guest = sit(site)
    assert guest.refused(type="start") == "not_host"
    start([host, guest])
    assert host.refused(type="start") == "game_in_progress"


def test_start_deals_again_with_a_tally_and_seq_goes_on(site):
    seats = sit(site, "match", questions=1)
    finish(start(seats), lambda state: any_move(state, random.Random(0)))
    record = site.http.get(f"/api/tables/{seats[0].code}/record").json()
    seqs = [seat.state["seq"] for seat in seats]
    start(seats)
    table = seats[0].state["table"]
    assert (table["games"], [player["wins"] for player in table["players"]]) == (1, [1, 1])
    assert [seat.state["seq"] for seat in seats] == seqs
    assert site.http.get(f"/api/tables/{seats[0].code}/record").json() == record


def test_a_full_table_and_a_game_in_progress_take_no_player(site):
    code, _ = open_table(site, names=(*FOUR, "Ed"))
    playing = start(sit(site))[0].code
    answers = [
        site.http.post(f"/api/tables/{each}/players", json={"name": "Flo"}) for each in (code, playing)
    ]
    assert [(a.status_code, a.json()["code"]) for a in answers] == [
        (409, "table_full"),
        (409, "game_in_progress"),
    ]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": ""}, "bad_name"),
        ({"name": " \u200b"}, "bad_name"),
        ({"name": "x" * 41}, "bad_name"),
        ({"name": "a\x00b"}, "bad_name"),
        ({"name": 7}, "malformed"),
        ({"game": "chess"}, "unknown_game"),
        ({"game": "mixer"}, "unknown_game"),
        ({"options": {"side": "gray"}}, "bad_option"),
        ({"game": "match", "options": {"level": 5}}, "level_not_in_edition"),
        ({"game": "match", "options": {"custom": [["A"]] * 501}}, "too_many_cards"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_reason(site, body, code):
    answer = site.http.post("/api/tables", json={"game": "coloretto", "name": "Ann", **body})
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert answer.json()["message"]


@pytest.mark.parametrize("name", ["x" * 40, "😀" * 40, "علی‌رضا", "<b>'); DROP TABLE entries;--"])
def test_a_name_stays_as_it_was_typed(site, name):
    assert sit(site, names=(name,))[0].state["table"]["players"][0]["name"] == name


def test_a_code_is_read_in_any_case(site):
    code, (token, _) = open_table(site)
    assert Seat(site, code.lower(), token).state["table"]["code"] == code


@pytest.mark.parametrize(
    ("referee", "refused", "accepted"),
    [("strict", "鸿门宴", "五星旗"), ("names", "红柿子", "鸿门宴"), ("off", " ", "red")],
)
def test_the_referee_checks_live_clues_and_a_refused_one_costs_nothing(site, referee, refused, accepted):
    asker, _ = start(sit(site, "match", referee=referee))
    asker.send(type="check_clue", text=refused)
    assert not asker.next("verdict")["verdict"]["legal"]
    assert (
        asker.refused(type="move", seq=0, move={"type": "clue", "seat": 0, "text": refused}) == "illegal_clue"
    )
    assert asker.move({"type": "clue", "seat": 0, "text": accepted})["view"]["rows"][0]["clue"] == accepted


def transcripts(site, plays):
    """What seat 0, seat 1 and a watcher are sent in games that differ only in the cards played face down."""
    options = {"deck": "none", "custom": [["Fruit"]], "hand": 15}
    seats = start(sit(site, "match", ("Violet", "Bob", "Cy", "Di"), **options))
    clients = [*seats[:2], Seat(site, seats[0].code, None)]
    for question in plays:
        step(seats)
        for seat, color in zip(seats, question, strict=True):
            version = seat.move({"type": "play", "seat": seat.state["seat"], "color": color})["version"]
            for each in (*seats, clients[-1]):
                each.at(version)
    clients.append(Seat(site, seats[0].code, seats[0].token))
    return [[text.replace(client.code, "") for text in client.heard] for client in clients]


def test_nothing_sent_depends_on_a_face_down_card_or_on_which_row_holds_ones_own(site):
    one = transcripts(site, [["red", "sky", "sky", "sky"], ["gold", "pink", "pink", "pink"]])
    other = transcripts(site, [["gold", "sky", "gray", "lime"], ["red", "pink", "teal", "blue"]])
    assert one[0][-1] == other[0][-1]
    assert one[1:] == other[1:]
    assert json.loads(one[2][-1])["view"]["rows"][1]["played"] == [0, 1, 2, 3]
