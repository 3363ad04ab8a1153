"""Tokens, origins and limits."""

import asyncio
import json
import re
import socket
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from huetable.server.guards import Guards
from huetable.server.settings import Caps
from tests.support.loop import asynchronous
from tests.support.node import Node
from tests.support.seats import Seat, open_table, sit, start, step

TABLE = {"game": "coloretto", "name": "Ann"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """With the default limits, and behind a proxy, so that each test can come from an address of its own."""
    with Node(tmp_path_factory.mktemp("guarded") / "tables.db", "--proxy", "127.0.0.1") as node:
        yield node


def coming_from(address):
    return {"X-Forwarded-For": address}


def guess(node, address, code="BBBBBB"):
    return node.http.get(f"/api/tables/{code}/record", headers=coming_from(address))


def guesses_allowed(node, addresses):
    statuses = (guess(node, address).status_code for address in addresses)
    return next((count for count, status in enumerate(statuses) if status == 429), None)


def test_tokens_are_long_and_appear_in_no_file_log_or_message(tmp_path):
    with Node(tmp_path / "tables.db") as node:
        seats = start(sit(node))
        step(seats)
        kept = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        assert seats[0].code.encode() in kept
        for token in (seat.token for seat in seats):
            assert re.fullmatch(r"[\w-]{32}", token)
            assert token.encode() not in kept
            assert token not in node.log + "".join(seats[0].heard + seats[1].heard)


def test_a_token_holds_at_its_own_table_alone(site):
    (_, [token]), (other, _) = open_table(site, names=["Ann"]), open_table(site, names=["Ann"])
    assert Seat(site, other, token).first["code"] == "bad_token"
    headers = {"Authorization": f"Bearer {token}"}
    assert site.http.get(f"/api/tables/{other}/cards", headers=headers).status_code == 401


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_connect_nor_post(site, origin):
    code, (token, _) = open_table(site)
    with pytest.raises(InvalidStatus, match="403"):
        Seat(site, code, token, origin=origin)
    assert (
        site.http.post("/api/tables", json=TABLE, headers={"Origin": origin}).json()["code"] == "bad_origin"
    )
    assert Seat(site, code, token, origin=site.url).state["seat"] == 0


@pytest.mark.parametrize(
    ("host", "status"), [("a.example", 201), ("a.example:443", 201), ("a.example:80", 403)]
)
def test_a_proxy_may_spell_out_the_usual_port(site, host, status):
    headers = {"Origin": "https://a.example", "Host": host}
    assert site.http.post("/api/tables", json=TABLE, headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/t/BBBBBB", "/mixer/"])
def test_pages_have_and_allow_no_inline_script(site, path):
    page = site.http.get(path)
    assert "script-src 'self';" in page.headers["content-security-policy"]
    scripts = re.findall(r"<script[^>]*>", page.text)
    assert scripts
    assert all(" src=" in script for script in scripts)


@pytest.mark.parametrize(
    ("host", "sockets"),
    [
        ("192.168.1.5:8000", "ws://192.168.1.5:8000 wss://192.168.1.5:8000"),
        ("[::1]:8000", "ws: wss:"),
        ("a.example; script-src *", "ws: wss:"),
    ],
)
def test_pages_name_their_sockets_address_for_safari_15(site, host, sockets):
    policy = site.http.get("/t/BBBBBB", headers={"Host": host}).headers["content-security-policy"]
    assert policy.endswith(f"'none'; connect-src 'self' {sockets}")


@asynchronous
async def test_200_watchers_who_come_back_at_once_are_no_guessers_but_200_codes_are():
    async def room(code):
        await asyncio.sleep(0)
        return code

    async def let_in(codes):
        settings = SimpleNamespace(caps=Caps(1, 1, 1))
        guards = Guards(settings, SimpleNamespace(room=room, store=None))
        asking = (guards.room("::1", code) for code in codes)
        return sum(isinstance(each, str) for each in await asyncio.gather(*asking, return_exceptions=True))

    assert await let_in(["BCD234"] * 200) == 200
    assert 160 <= await let_in(map(str, range(200))) < 200


def test_guessing_codes_is_cut_off_for_that_address_alone_and_seated_players_get_in(guarded):
    code, (token, _) = open_table(guarded)
    assert guesses_allowed(guarded, ["10.0.0.1"] * 400) >= 160
    # A guess may have been earned back meanwhile, but a right code does not get round the limit.
    assert any(
        guess(guarded, "10.0.0.1").status_code == guess(guarded, "10.0.0.1", code).status_code == 429
        for _ in range(5)
    )
    assert guess(guarded, "10.0.0.2").json()["code"] == "no_table"
    assert Seat(guarded, code, token, additional_headers=coming_from("10.0.0.1")).state["seat"] == 0


def test_looking_at_tables_that_are_gone_has_a_limit_of_its_own_and_unchanged_ones_are_free(guarded):
    def look(held):
        return guarded.http.post("/api/tables/overview", json={"tables": [held] * 50}, headers=school)

    school, (code, tokens) = coming_from("10.0.0.9"), open_table(guarded)
    held = {"code": code, "tokens": tokens}
    held["stamp"] = look(held).json()["changed"][0]["stamp"]
    assert {look(held).status_code for _ in range(45)} == {200}
    statuses = [look({"code": "BBBBBB", "tokens": tokens}).status_code for _ in range(60)]
    assert statuses.index(429) >= 39
    assert guess(guarded, "10.0.0.9").json()["code"] == "no_table"


def test_one_ipv6_network_counts_as_one_address(guarded):
    assert guesses_allowed(guarded, [f"2001:db8::{n:x}" for n in range(400)]) >= 160


def test_a_forwarded_address_is_ignored_unless_the_proxy_is_named(tmp_path):
    with Node(tmp_path / "tables.db") as node:
        assert guesses_allowed(node, [f"10.1.{n // 200}.{n % 200}" for n in range(400)]) >= 160


def test_a_class_of_40_behind_one_address_meets_no_limit(guarded):
    school = coming_from("10.0.0.3")
    for _ in range(40):
        assert [guess(guarded, "10.0.0.3").status_code for _ in range(3)] == [404] * 3
    seats = []
    for _ in range(40 * 2):
        opened = guarded.http.post("/api/tables", json=TABLE, headers=school).json()
        seats.append(Seat(guarded, opened["code"], opened["token"], additional_headers=school))
    for seat in seats:
        seat.do(type="add_bot")
        assert seat.do(type="start")["view"]
    for seat in seats:
        seat.close()


def test_a_flood_of_chat_is_refused_and_the_player_can_still_act(guarded):
    ann, _ = sit(guarded)
    for _ in range(100):
        ann.send(type="say", text="spam")
    ann.send(type="start")
    while not ann.receive().get("view"):
        pass
    assert ann.newest["error"]["code"] == "rate_limited"


def test_the_caps_on_tables_and_connections_are_refused_by_name(tmp_path):
    flags = ["--max-tables", "1", "--max-connections", "3", "--max-per-address", "2", "--proxy", "127.0.0.1"]
    with Node(tmp_path / "tables.db", *flags) as node:
        ann, _bob = sit(node)
        assert node.http.post("/api/tables", json=TABLE).json()["code"] == "server_full"
        assert Seat(node, ann.code, None).first["code"] == "rate_limited"
        others = [Seat(node, ann.code, None, additional_headers=coming_from("10.0.0.4")) for _ in range(2)]
        assert [seat.first.get("code") for seat in others] == [None, "server_full"]


def test_size_and_nesting_are_refused_and_the_socket_stays_open_up_to_64_kb(site):
    ann, _ = sit(site)
    assert ann.refused(type="say", text="x" * 17_000) == "too_large"
    for text, cause in [("[" * 16_000, "nested at most 16"), (b"{}", "not binary")]:
        ann.socket.send(text)
        assert cause in ann.next("error")["message"]
    ann.do(type="say", text="[" * 100)
    with pytest.raises(ConnectionClosed, match="1009"):
        ann.do(type="say", text="x" * 70_000)


def test_a_large_body_is_refused_with_its_length_stated_or_not(site):
    body = json.dumps(TABLE).encode().ljust(2 * 1024 * 1024 + 1)
    for content in (body, iter([body])):
        assert site.http.post("/api/tables", content=content).status_code == 413


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_an_ipv4_proxy_is_believed_by_a_socket_that_takes_both_kinds_of_address(tmp_path):
    # As with `--host ::`, but on loopback alone.
    with Node(tmp_path / "tables.db", "--host", "::ffff:127.0.0.1", "--proxy", "127.0.0.1") as node:
        assert guesses_allowed(node, ["10.0.0.1"] * 400) >= 160
        assert guess(node, "10.0.0.2").json()["code"] == "no_table"
