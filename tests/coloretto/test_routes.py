"""Advice on a position, and puzzles, over HTTP."""

import httpx
import pytest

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


@pytest.mark.parametrize("query", ["day=tomorrow", "day=2026-02-30", "number=-1", "number=1&day=2026-03-01"])
def test_a_puzzle_that_cannot_be_is_refused(site, query):
    assert ask(site, f"puzzle?{query}").json()["code"] == "malformed"


def test_advice_needs_a_move_to_be_due(site):
    assert len(ask(site, "advice", record(OPENED)).json()["choices"]) == 7
    assert "No move is due" in ask(site, "advice", record(OPENED[:2])).json()["message"]
