"""Visitors who hold on to connections, memory or disk."""

import json
import socket
from contextlib import suppress

import pytest

from tests.support.command import huetable, refusal
from tests.support.node import Node, wait_until
from tests.support.seats import Seat, finish, open_table, sit, start

SMALL = {"module": "tests.support.small_server"}
UPLOAD = b"POST /api/replay HTTP/1.1\r\nHost: here\r\nContent-Length: 900000\r\n%b\r\n"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Behind a proxy, so that each test can come from an address of its own."""
    with Node(tmp_path_factory.mktemp("small") / "tables.db", "--proxy", "127.0.0.1", **SMALL) as node:
        yield node


def dial(node, sent=b""):
    client = socket.create_connection(("127.0.0.1", node.port), timeout=60)
    with suppress(ConnectionError):
        client.sendall(sent)
    return client


def last_words(client):
    """What the server sent before it closed the connection."""
    heard = b""
    with client, suppress(ConnectionError):
        while more := client.recv(65536):
            heard += more
    return heard


def cards(number):
    return [[f"{number} {card} {'x' * 400}"] for card in range(500)]


def test_clients_that_stall_are_dropped_and_a_quiet_socket_is_not(small):
    ann, _ = sit(small)
    stalls = [b"", b"GET / HTTP/1.1\r\nHost: he", UPLOAD % b"" + b"{"]
    assert [last_words(client) for client in [dial(small, sent) for sent in stalls]] == [b""] * 3
    assert ann.do(type="add_bot")["table"]["players"][-1]["bot"]


def test_a_huge_head_is_not_read_to_its_end(site):
    with dial(site, b"GET / HTTP/1.1\r\nHost: here\r\nCookie: ") as client, pytest.raises(ConnectionError):
        client.sendall(b"x" * 40_000_000)
    assert site.http.get("/healthz", headers={"Cookie": "x" * 30_000}).status_code == 200


def test_an_address_may_have_only_so_much_on_its_way_up(small):
    clients = [dial(small, UPLOAD % b"X-Forwarded-For: 10.0.0.1\r\n" + b" " * 300_000) for _ in range(2)]
    assert sorted(last_words(client)[:12] for client in clients) == [b"", b"HTTP/1.1 429"]
    headers = {"X-Forwarded-For": "10.0.0.1"}
    assert (
        small.http.post("/api/replay", content=b" " * 300_000, headers=headers).json()["code"] == "malformed"
    )


def test_idle_connections_count_against_the_caps_and_do_not_keep_a_server_from_stopping(tmp_path):
    with Node(tmp_path / "tables.db", "--max-per-address", "10", **SMALL) as node:
        held = [dial(node, UPLOAD % b"") for _ in range(10)]
        assert b"rate_limited" in last_words(dial(node))
        node.process.terminate()
        assert node.process.wait(30) == 0
        assert '"Stopped"' in node.log
    for client in held:
        client.close()


def test_a_table_and_then_its_address_run_out_of_room_but_a_game_can_be_finished(small):
    headers = {"X-Forwarded-For": "10.0.0.2"}
    code, tokens = open_table(small, "match", questions=1)
    playing = start([Seat(small, code, token, additional_headers=headers) for token in tokens])
    refusals = []
    for _ in range(3):
        code, (token,) = open_table(small, "match", ["Ann"])
        for number in range(4):
            answer = small.http.put(
                f"/api/tables/{code}/game",
                json={"game": "match", "options": {"custom": cards(number)}},
                headers=headers | {"Authorization": f"Bearer {token}"},
            )
            refusals.append(answer.json().get("code"))
    assert refusals == [None, None, None, "table_worn_out"] * 2 + [None, None, "rate_limited", "rate_limited"]
    assert (
        small.http.post("/api/tables", json={"game": "match", "name": "A"}, headers=headers).status_code
        == 429
    )
    assert finish(playing)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables", '{"game": "match", "name": "Ann", "more": [' + "[]," * 600_000 + "0]}"),
        ("/api/replay", '{"events": [' + '"",' * 600_000 + "0]}"),
        ("/api/tables/BBBBBB/players", '{"name": "' + "x" * 20_000 + '"}'),
    ],
    ids=["lists", "strings", "a name"],
)
def test_each_route_refuses_more_than_it_can_have_a_use_for(site, path, body):
    assert site.http.post(path, content=body).json()["code"] == "too_large"


def test_the_largest_deck_still_fits_however_it_is_escaped(site):
    options = {"custom": [['"[紅,' * 17] * 5] * 500}
    body = json.dumps({"game": "match", "name": "Ann", "options": options}, indent=4)
    assert site.http.post("/api/tables", content=body).status_code == 201


def test_deleting_every_idle_table_spares_a_slow_game_whose_timer_runs(tmp_path):
    with Node(database := tmp_path / "tables.db") as node:
        slow, quick = sit(node), start(sit(node))
        slow[0].do(type="house", house={"slow": True, "days": 1})
        start(slow)
        done = huetable("tables", "delete", "--idle-days", "0", "--db", database, "--json")
        assert json.loads(done.stdout) == {"deleted": [quick[0].code]}


def test_the_host_lists_and_deletes_tables_while_the_server_runs(database):
    def listed(*flags):
        lines = huetable("tables", "list", "--db", database, "--json", *flags).stdout.splitlines()
        return {table["code"]: table for table in map(json.loads, lines)}

    with Node(database) as node:
        played, (ann, _) = start(sit(node, rounds=1)), sit(node, "match", custom=cards(0))
        finish(played)
        tables = listed()
        assert (tables[played[0].code]["games"], tables[ann.code]["games"]) == (1, 0)
        assert tables[played[0].code]["bytes"] < 200_000 < tables[ann.code]["bytes"]
        assert "no table BBBBBB" in refusal("tables", "delete", ann.code, "BBBBBB", "--db", database)
        assert (
            huetable("tables", "delete", ann.code.lower(), "--db", database).stdout == "Tables deleted: 1\n"
        )
        assert list(listed()) == [played[0].code]
        wait_until(
            lambda: node.http.post(f"/api/tables/{ann.code}/players", json={"name": "C"}).status_code == 404
        )
