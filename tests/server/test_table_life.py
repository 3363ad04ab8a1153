"""What goes on around the game: presence, chat, the host's role, absences, bots and the timer."""

import pytest

from tests.support.seats import Seat, any_move, finish, finish_against_bots, sit, start, step

THREE = ("Ann", "Bob", "Cy")


def names(state):
    return [player["name"] for player in state["table"]["players"]]


def test_presence_counts_a_player_once_however_many_tabs_they_have(site):
    ann, bob = sit(site, social=True)
    tab, watcher = Seat(site, bob.code, bob.token), Seat(site, bob.code, None)
    assert ann.until(lambda now: now["watchers"] == 1, "presence")["online"] == [0, 1]
    bob.close()
    watcher.close()
    assert ann.until(lambda now: now["watchers"] == 0, "presence")["online"] == [0, 1]
    tab.close()
    ann.until(lambda now: now["online"] == [0], "presence")


def test_a_plain_client_is_sent_states_alone(site):
    ann, bob = sit(site)
    ann.do(type="say", text="hello")
    bob.synced()
    assert set(bob.newest) == {"state", "pong"}


def test_chat_reaches_everyone_as_typed_and_a_latecomer_sees_it(site):
    ann, bob = sit(site, social=True)
    ann.do(type="say", text="<b>سلام</b> 你好")
    bob.do(type="react", reaction="clap")
    lines = Seat(site, ann.code, None, social=True).next("chat")["lines"]
    assert [(line["name"], line.get("text"), line.get("reaction")) for line in lines] == [
        ("Ann", "<b>سلام</b> 你好", None),
        ("Bob", None, "clap"),
    ]
    assert ann.until(lambda chat: len(chat["lines"]) == 2, "chat")["lines"] == lines


@pytest.mark.parametrize("text", ["", "  ", "\u200b", "x" * 301, "two\nlines", "nul\0"])
def test_a_chat_line_must_be_one_short_visible_line(site, text):
    assert sit(site)[0].refused(type="say", text=text) == "bad_chat"


def test_the_host_can_turn_chat_off_and_watchers_never_chat(site):
    ann, bob = sit(site)
    assert Seat(site, ann.code, None).refused(type="say", text="hi") == "not_seated"
    ann.do(type="house", house={"chat": False})
    assert bob.refused(type="say", text="hi") == bob.refused(type="react", reaction="wow") == "chat_off"


def test_color_match_is_silent_from_the_prompt_to_the_last_card(site):
    seats = start(sit(site, "match"))
    while seats[0].state["progress"].get("silent"):
        assert seats[1].refused(type="say", text="psst") == "chat_silent"
        assert seats[0].refused(type="react", reaction="wow") == "chat_silent"
        last = step(seats)
    assert last["type"] == "play"
    assert not seats[0].state["over"]
    assert seats[0].state["version"] < seats[0].do(type="say", text="now")["version"]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "start"},
        {"type": "stop"},
        {"type": "add_bot"},
        {"type": "remove", "player": 0},
        {"type": "cover", "player": 0},
        {"type": "house", "house": {"chat": False}},
    ],
)
def test_nobody_else_does_the_hosts_work(site, message):
    ann, bob = sit(site)
    version = ann.synced()["version"]
    assert bob.refused(**message) == "not_host"
    assert Seat(site, ann.code, None).refused(**message) == "not_seated"
    assert ann.synced()["version"] == version


def test_only_the_host_changes_the_game_and_the_tally_stays(site):
    ann, bob = seats = sit(site, rounds=1)
    finish(start(seats))

    def choose(seat):
        headers = {"Authorization": f"Bearer {seat.token}"}
        return site.http.put(f"/api/tables/{ann.code}/game", json={"game": "match"}, headers=headers)

    assert (choose(bob).status_code, choose(ann).status_code) == (403, 200)
    table = bob.until(lambda state: state["table"]["game"] == "match")["table"]
    assert table["games"] == 1
    assert sum(player.get("wins", 0) for player in table["players"]) >= 1
    assert site.http.get(f"/api/tables/{ann.code}/record").json()["game"] == "coloretto"


def test_the_role_is_passed_on_by_the_host_or_taken_once_they_are_away(site):
    ann, bob, cy = sit(site, names=THREE, social=True)
    assert bob.refused(type="host", player=1) == "host_present"
    assert ann.do(type="host", player=2)["table"]["host"] == 2
    cy.close()
    bob.until(lambda now: now["host_away"], "presence")
    assert bob.do(type="host", player=1)["table"]["host"] == 1


def test_a_host_who_leaves_is_followed_by_someone_who_is_online(site):
    ann, bob, cy = sit(site, names=THREE, social=True)
    bob.close()
    ann.until(lambda now: now["online"] == [0, 2], "presence")
    assert ann.do(type="remove", player=0)["you"] is None
    assert (cy.synced()["table"]["host"], names(cy.state)) == (2, ["Bob", "Cy"])


def test_a_removed_player_only_watches_and_their_token_is_void(site):
    ann, bob = sit(site)
    ann.do(type="remove", player=1)
    assert bob.synced()["seat"] is None
    assert bob.refused(type="say", text="hi") == "not_seated"
    assert Seat(site, bob.code, bob.token).first["code"] == "bad_token"


def test_a_bot_plays_out_the_seat_of_someone_who_left_in_mid_game(site):
    ann, bob = seats = sit(site, rounds=1)
    start(seats)
    bob.do(type="remove", player=1)
    finish_against_bots(ann)
    assert site.http.get(f"/api/tables/{ann.code}/record").json()["names"] in (["Ann", "Bob"], ["Bob", "Ann"])


def test_a_bot_covers_for_an_absent_player_until_they_take_their_seat_back(site):
    ann, bob = seats = sit(site, social=True, rules="classic")  # A game that no bot can end early.
    start(seats)
    assert ann.refused(type="cover", player=1) == "player_present"
    bob.close()
    ann.until(lambda now: now["online"] == [0], "presence")
    ann.do(type="cover", player=1)
    for _ in range(4):
        ann.move(any_move(ann.until(lambda state: state["legal"])))
    ann.until(lambda state: state["legal"])
    bob = Seat(site, bob.code, bob.token)
    assert bob.state["seq"] > 0
    assert "covered" not in bob.do(type="reclaim")["table"]["players"][1]
    ann.at(bob.state["version"])
    finish([ann, bob])


@pytest.mark.parametrize(("game", "bots"), [("coloretto", 4), ("match", 6), ("master", 3)])
def test_one_person_plays_any_game_with_bots(site, game, bots):
    (ann,) = sit(site, game, names=["Ann"])
    for _ in range(bots):
        ann.do(type="add_bot")
    assert len(set(names(ann.do(type="start")))) == bots + 1
    finish_against_bots(ann)
    assert site.http.get(f"/api/tables/{ann.code}/record").json()["seats"] == bots + 1


def test_when_the_timer_runs_out_a_bot_makes_that_move_alone(site):
    seats = sit(site)
    seats[0].do(type="house", house={"timer": 5})
    first, _ = start(seats)
    assert 0 <= first.state["progress"]["seconds_left"] <= 5
    after = first.until(lambda state: state["seq"] == 1)
    assert not any(player.get("covered") for player in after["table"]["players"])


def test_a_hint_is_a_legal_move_for_the_asker_alone_where_the_table_allows_it(site):
    host, _ = seats = sit(site)
    first, second = start(seats)
    first.send(type="hint")
    assert first.next("hint")["move"] in first.state["legal"]
    assert second.refused(type="hint") == "not_your_turn"
    assert "hint" not in second.newest
    host.do(type="house", house={"hints": False})
    assert first.refused(type="hint") == "hints_off"


def test_the_host_can_drop_a_game_and_it_counts_for_nothing(site):
    host, _ = seats = sit(site)
    step(start(seats))
    state = host.do(type="stop")
    assert (state["view"], state["table"]["games"]) == (None, 0)
    assert site.http.get(f"/api/tables/{host.code}/record").status_code == 404
