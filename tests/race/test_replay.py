"""The replay of the longest races."""

from random import Random

import pytest

from huetable.tables.api.records import MAX_EVENTS


def full_race(rounds, leads=0):
    rng, events = Random(1), [{"type": "lead", "seat": 0}] * leads
    for _ in range(rounds):
        mixes = [
            {"type": "mix", "seat": seat, "sliders": rng.choices(range(100, 256), k=3)} for seat in range(60)
        ]
        events += [*mixes, {"type": "next", "seat": 0}]
    targets = [
        {"color": list(rng.randbytes(3)), "mode": "rgb", "label": "A color's name"} for _ in range(rounds)
    ]
    return {"format": 1, "game": "race", "seats": 60, "options": {"targets": targets}, "events": events}


@pytest.mark.parametrize("query", ["", "?seat=0"])
def test_a_replay_of_80_targets_and_60_racers_shows_each_reveal_in_under_500_kb(site, query):
    answer = site.http.post(f"/api/replay{query}", json=full_race(80))
    first, *reveals, last = answer.json()["frames"]
    assert len(answer.content) < 500_000
    assert (first["count"], last["over"], len(last["view"]["sheet"])) == (0, True, 80)
    assert [(frame["view"]["round"], len(frame["view"]["mixes"])) for frame in reveals] == [
        (number, 60) for number in range(1, 81)
    ]


def test_the_longest_race_is_within_the_limit_on_a_record(site):
    record = full_race(100, leads=MAX_EVENTS - 100 * 61)
    record["stand_ins"] = dict.fromkeys(range(MAX_EVENTS), "timer")
    assert site.http.post("/api/replay", json=record).json()["frames"][-1]["over"]
    record["events"].append({"type": "next", "seat": 0})
    assert site.http.post("/api/replay", json=record).json()["code"] == "too_large"
