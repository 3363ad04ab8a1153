"""Advice on a position, and puzzles, over HTTP."""

import json

import httpx
import msgspec
import pytest

from tests.coloretto.tables import played

OPENED = [{"type": "card", "card": card} for card in ("red", "blue", "plus2")]


def record(events):
    return {"format": 1, "game": "coloretto", "seats": 2, "events": events}


def ask(site, path, body=None):
    return httpx.request(
        "POST" if body else "GET", f"{site.url}/api/{path}", json=body, trust_env=False, timeout=60
    )


def test_a_puzzle_is_the_same_for_everyone_and_its_record_gets_the_same_advice(site):
    puzzle = ask(site, "puzzle?day=2026-03-01").json()
    assert puzzle == ask(site, "puzzle?day=2026-03-01").json() != ask(site, "puzzle?number=0").json()
    assert ask(site, "advice", puzzle["record"]).json() == puzzle["advice"]


@pytest.mark.parametrize(
    "query",
    ["day=tomorrow", "day=2026-02-30", "number=-1", "rules=x", "difficulty=4", "number=1&day=2026-03-01"],
)
def test_a_puzzle_that_cannot_be_is_refused(site, query):
    assert ask(site, f"puzzle?{query}").json()["code"] == "malformed"


def test_a_day_has_a_puzzle_of_each_difficulty_in_each_rule_set(site):
    asked = [("classic", "easy"), ("classic", "medium"), ("columns", "easy")]
    records = [ask(site, f"puzzle?rules={rules}&difficulty={hard}").json()["record"] for rules, hard in asked]
    assert [record["options"]["rules"] for record in records] == [rules for rules, _ in asked]
    assert records[0] != records[1]


def test_a_review_comes_after_its_progress_and_a_reader_who_leaves_frees_the_coach(site):
    game = msgspec.to_builtins(played(["random"] * 3, rules="classic"))
    with site.http.stream("POST", "/api/review", json=game, timeout=60) as left:
        assert json.loads(next(left.iter_lines()))["done"] == 0
    *progress, review = map(json.loads, ask(site, "review", game).text.splitlines())
    assert 0 == progress[0]["done"] < progress[-1]["done"] < progress[-1]["total"]
    assert review["type"] == "review"


def test_advice_needs_a_move_to_be_due(site):
    assert len(ask(site, "advice", record(OPENED)).json()["choices"]) == 7
    assert "No move is due" in ask(site, "advice", record(OPENED[:2])).json()["message"]
