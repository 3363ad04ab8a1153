"""With "Name only the top five", only the leader is sent who got what."""

from random import Random

import msgspec
import pytest

from huetable.games.race.discretion import discreet_view
from huetable.games.race.events import Mix
from huetable.games.record import Record
from huetable.games.rounds import Next
from tests.race.test_table import lead, mix
from tests.support.node import Node
from tests.support.seats import Seat, sit, start

OPTIONS = {"targets": [{"color": [200, 0, 0], "mode": "rgb"}] * 2, "leader_mixes": False}


def class_of(reds):
    """Pupils in seats 1 and up, who each mix the same red twice."""
    events = [*(Mix(seat, (red, 0, 0)) for seat, red in enumerate(reds, 1)), Next(0)] * 2
    names = [f"Name {seat}" for seat in range(len(reds) + 1)]
    return Record(format=1, game="race", seats=len(names), options=OPTIONS, names=names, events=events)


@pytest.mark.parametrize("seat", [None, 2, 6])
def test_nothing_that_a_pupil_is_sent_depends_on_which_of_the_others_got_what(seat):
    rng, others, sent = Random(1), [160, 150, 140, 130], set()
    for _ in range(5):
        record = class_of([200, 190, 185, 180, 175, 155, *rng.sample(others, 4)])
        views = [discreet_view(state.view(seat), seat) for state in record.positions()]
        sent.add(msgspec.json.encode(views))
    assert len(sent) == 1


def test_a_pupil_has_their_own_marks_and_place_the_top_five_and_the_rest_unnamed():
    end = class_of([100, 200, 190, 185, 180, 175, 150, 160]).replay()
    whole, view = end.view(0), discreet_view(end.view(7), 7)
    assert view.scores == [None, None, *whole.scores[2:8], None]
    assert view.sheet[1].marks == [None, None, *whole.sheet[1].marks[2:8], None]
    assert (view.place, [one.sliders[0] for one in view.unnamed]) == (7, [160, 100])


def all_that_is_sent(node, seat):
    """About the first game, by every way that there is to ask."""
    table, bearer = f"/api/tables/{seat.code}", {"Authorization": f"Bearer {seat.token}"}
    record = node.http.get(f"{table}/record", headers=bearer if seat.token else {}).json()
    sent = {
        "state": seat.synced(),
        "record": record,
        "replay": node.http.post("/api/replay", json=record).json(),
    }
    if seat.token:
        sent["played"] = node.http.post(f"{table}/games/1", json={"tokens": [seat.token]}).json()
        seat.send(type="recap")
        sent["recap"] = seat.until(lambda recap: True, "recap")
    return sent


@pytest.mark.parametrize("asked", ["before", "afterwards"])
def test_at_a_table_only_the_leader_is_sent_who_got_what_even_after_a_restart(tmp_path, asked):
    reds = [200, 200, 190, 185, 180, 150, 101]
    with Node(tmp_path / "tables.db", "--no-rate-limit") as node:
        names = ["Teacher", *"ABCDEFG"]
        teacher, *pupils = start(sit(node, "race", names, **OPTIONS))
        teacher.do(type="house", house={"discreet": asked == "before"})
        for _ in range(2):
            for pupil, red in zip(pupils, reds, strict=True):
                pupil.synced()
                mix(pupil, [red, 0, 0])
            lead(teacher, "next")
        teacher.do(type="house", house={"discreet": True})
        whole = teacher.synced()["view"]
    with Node(tmp_path / "tables.db", "--no-rate-limit") as node:
        teacher, sixth, watcher = (
            Seat(node, teacher.code, token) for token in (teacher.token, pupils[5].token, None)
        )
        sent = all_that_is_sent(node, teacher)
        assert sent["state"]["view"]["scores"] == sent["played"]["scores"] == whole["scores"]
        assert sent["replay"]["frames"][-1]["view"]["scores"] == whole["scores"]
        for reader, known in ((watcher, 5), (sixth, 6)):
            sent, scores = (
                all_that_is_sent(node, reader),
                whole["scores"][1 : known + 1] + [None] * (7 - known),
            )
            views = [sent["state"]["view"], sent["replay"]["frames"][-1]["view"]]
            views += [sent["recap"]["frames"][-1]["view"]] if reader.token else []
            for view in views:
                assert (view["scores"][1:], view["winners"], view["sheet"][0]["marks"][7]) == (
                    scores,
                    [1, 2],
                    None,
                )
            assert {event["seat"] for event in sent["record"]["events"] if event["type"] == "mix"} == set(
                range(1, known + 1)
            )
        assert (sent["played"]["scores"][1:], sent["played"]["record"]) == (scores, sent["record"])
