"""Several servers on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.node import Node, wait_until
from tests.support.seats import Seat, any_move, finish, finish_against_bots, open_table, start, step


@pytest.fixture(scope="module")
def shared(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def nodes(shared):
    """Started together on an empty database, so that both want to migrate it."""
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        yield list(threads.map(stack.enter_context, [Node(shared, "--bot-pause", "0") for _ in range(2)]))


def apart(nodes, game="coloretto", names=("Ann", "Bob"), **options):
    code, tokens = open_table(nodes[0], game, names, **options)
    return [Seat(nodes[index % 2], code, token, social=True) for index, token in enumerate(tokens)]


def recorded_moves(node, code):
    return [
        event for event in node.http.get(f"/api/tables/{code}/record").json()["events"] if "seat" in event
    ]


def test_a_game_is_played_across_nodes(nodes):
    seats = start(apart(nodes, rounds=1))
    moves = finish(seats)
    assert [recorded_moves(node, seats[0].code) for node in nodes] == [moves, moves]


def test_any_node_answers_at_once_for_what_another_has_just_done(nodes):
    code, _ = open_table(nodes[0], names=["Ann"])
    for index in range(4):
        token = nodes[index % 2].http.post(f"/api/tables/{code}/players", json={"name": "P"}).json()["token"]
        assert Seat(nodes[1 - index % 2], code, token).state["seat"] == index + 1


def test_a_move_sent_to_both_nodes_applies_once(nodes):
    seats = start(apart(nodes, rounds=1))
    for _ in range(6):
        mover = next(seat for seat in seats if seat.state["legal"])
        before, tabs = mover.state, [Seat(node, mover.code, mover.token) for node in nodes]
        for tab in tabs:
            tab.send(type="move", seq=before["seq"], move=before["legal"][0])
        for tab in tabs:
            tab.send(type="ping")
        for tab in tabs:
            while tab.receive()["type"] != "pong":
                pass
        assert [tab.newest["error"]["code"] for tab in tabs if "error" in tab.newest] == ["stale_seq"]
        assert [seat.at(before["version"] + 1)["version"] for seat in seats] == [before["version"] + 1] * 2


def test_simultaneous_moves_on_different_nodes_all_apply(nodes):
    seats = start(apart(nodes, "match", ["Ann", "Bob", "Cy", "Di"]))
    step(seats)
    movers = [(seat, seat.state["seq"]) for seat in seats if seat.state["legal"]]
    assert len(movers) > 2
    for seat, seq in movers:
        seat.send(type="move", seq=seq, move=any_move(seat.state))
    for seat, seq in movers:
        seat.until(lambda state, seq=seq: state["seq"] == seq + 1)


def test_presence_and_chat_cross_nodes(nodes):
    ann, bob = apart(nodes)
    for seat in (ann, bob):
        seat.until(lambda now: now["online"] == [0, 1], "presence")
    bob.do(type="say", text="hello")
    assert ann.until(lambda chat: chat["lines"], "chat")["lines"][0]["text"] == "hello"
    bob.close()
    ann.until(lambda now: now["online"] == [0], "presence")


def test_each_bot_move_happens_once_though_both_nodes_hold_the_table(nodes):
    """In Color Match each move is one version. Coloretto's bots may make two moves in one."""
    (ann,) = apart(nodes, "match", names=["Ann"])
    twin = Seat(nodes[1], ann.code, ann.token)
    ann.do(type="add_bot")
    version = ann.do(type="add_bot")["version"] + 1
    ann.do(type="start")
    finish_against_bots(ann)
    last = twin.until(lambda state: state["over"])
    assert (last["version"], last["view"]) == (ann.state["version"], ann.state["view"])
    assert len(recorded_moves(nodes[1], ann.code)) == last["version"] - version


def test_the_timers_move_happens_once(nodes):
    host, _ = seats = apart(nodes)
    host.do(type="house", house={"timer": 5})
    first, second = start(seats)
    made = len(second.until(lambda state: state["legal"])["progress"]["stand_ins"])
    version = host.do(type="house", house={})["version"]
    assert (first.at(version)["seq"], second.at(version)["seq"]) == (made, 0)


def test_a_node_catches_up_with_a_change_of_which_no_notice_came(nodes, postgres, shared):
    ann, bob = apart(nodes)
    facts = '[{"fact": "hosted", "player": 1}]'
    row = f"'{ann.code}', {ann.synced()['version']}, extract(epoch from now()), '{facts}'"
    postgres.sql(shared, f"INSERT INTO entries VALUES ({row})")
    for seat in (ann, bob):
        seat.until(lambda state: state["table"]["host"] == 1)


def test_while_the_database_is_down_moves_are_refused_and_then_play_resumes(nodes, postgres):
    first, _ = seats = start(apart(nodes, rounds=1))
    move = {"type": "move", "seq": 0, "move": first.state["legal"][0]}
    postgres.crash()
    try:
        assert first.refused(**move) == "store_unavailable"
        assert nodes[0].http.get("/healthz").status_code == 503
        refused = nodes[1].http.post("/api/tables", json={"game": "match", "name": "Ann"})
        assert refused.json()["code"] == "store_unavailable"
    finally:
        postgres.start()
    for node in nodes:
        wait_until(lambda node=node: node.http.get("/healthz").status_code == 200)
    assert finish(seats) == recorded_moves(nodes[1], first.code)
