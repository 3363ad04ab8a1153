"""Seeded damage to good messages and records: never a 500, a traceback or a changed table."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.seats import finish, sit, start

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
ODD = [None, True, -1, 0, 99, 2**64, 1e308, float("nan"), 0.5, "", "red", "\0", "\ud800", "x" * 500, [], {}]
values = st.recursive(
    st.sampled_from(ODD) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        yield value, key
        yield from places(value[key])


@st.composite
def damaged(draw, samples):
    """The text of a sample with one value replaced or dropped, or with a stretch of the text replaced."""
    sample = copy.deepcopy(draw(st.sampled_from(samples)))
    spots = list(places(sample))
    holder, key = spots[draw(st.integers(0, len(spots) - 1))]
    how = draw(st.sampled_from(["replace", "replace", "drop", "garble"]))
    if how == "garble":
        text = json.dumps(sample)
        cut = draw(st.integers(0, len(text)))
        return text[:cut] + draw(st.text(max_size=3)) + text[cut + draw(st.integers(1, 20)) :]
    if how == "drop":
        del holder[key]
    else:
        holder[key] = draw(values)
    return json.dumps(sample)


@pytest.fixture(scope="module")
def records(site):
    tables = [
        sit(site, rounds=1),
        sit(site, rules="classic"),
        sit(site, "match"),
        sit(site, "master", "ABCD"),
    ]
    for seats in tables:
        finish(start(seats))
    whole = [site.http.get(f"/api/tables/{seats[0].code}/record").json() for seats in tables]
    return [{**record, "events": record["events"][:length]} for record in whole for length in (1, 25)]


def test_a_damaged_message_is_refused_or_is_the_good_one_of_another_kind(site):
    messages = [
        {"type": "move", "seq": 0, "move": {"type": "play", "seat": 0, "color": "red"}},
        {"type": "move", "seq": 0, "move": {"type": "clue", "seat": 0, "text": "banana"}},
        {"type": "house", "house": {"timer": 30, "chat": True}},
        {"type": "hello", "token": "abc"},
        {"type": "check_clue", "text": "sky"},
        {"type": "say", "text": "hi"},
        {"type": "add_bot", "level": "easy"},
        *({"type": kind, "player": 7} for kind in ("remove", "host", "cover")),
    ]
    table = []

    @seeded
    @given(damaged(messages))
    def check(text):
        if not table:
            table.extend(start(sit(site, "match", ["Mr Green", "Bob"])))
        host = table[0]
        before, heard = host.state, len(host.heard)
        host.socket.send(text)
        host.send(type="ping")
        while host.receive()["type"] != "pong":
            pass
        (answer, _) = map(json.loads, host.heard[heard:])
        if answer["type"] == "state":
            assert json.loads(text)["type"] != "hello"
            assert answer["version"] == before["version"] + (answer != before)
            while table:
                table.pop().close()
        else:
            assert answer["type"] == "verdict" or (answer["code"] and answer["message"])
            assert table[1].synced()["version"] == before["version"]

    check()


def test_a_damaged_request_for_a_table_is_refused_or_gives_one_that_works(site):
    options = [
        ("coloretto", {"rounds": 2, "scoring": "final", "column_limit": 3}),
        ("coloretto", {"rules": "classic", "side": "brown", "golden_joker": True}),
        ("match", {"level": 2, "hand": 8, "questions": 5, "custom": [["a", "b"]], "referee": "names"}),
    ]
    bodies = [{"game": game, "name": "Ann", "options": chosen} for game, chosen in options]

    @seeded
    @given(damaged(bodies))
    def check(text):
        answer = site.http.post("/api/tables", content=text)
        if answer.status_code == 201:
            joined = site.http.post(f"/api/tables/{answer.json()['code']}/players", json={"name": "Bob"})
            assert joined.status_code == 201
        else:
            assert (answer.status_code, answer.json()["type"]) == (400, "error")

    assert [site.http.post("/api/tables", json=body).status_code for body in bodies] == [201] * 3
    check()


def test_a_damaged_record_is_replayed_or_refused_with_a_reason(site, records):
    @seeded
    @given(damaged(records))
    def check(text):
        answer = site.http.post("/api/replay?seat=1", content=text)
        assert (answer.status_code, "frames" in answer.json()) in [(200, True), (400, False)]

    assert {site.http.post("/api/replay?seat=1", json=record).status_code for record in records} == {200}
    check()
