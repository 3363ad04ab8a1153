"""A race at each racer's own pace."""

import pytest

from huetable.games.errors import IllegalError, MalformedError
from huetable.games.race.events import Mix, Target
from huetable.games.rounds import Close, Finish, Join, Next, Skip
from huetable.tables.model import facts
from huetable.tables.runtime.autoplay import automatic_seat
from tests.race.test_discretion import all_that_is_sent
from tests.race.test_rules import FAR, LESSON, NEAR, ORANGE, race
from tests.race.test_table import lead, mix
from tests.support.loop import asynchronous
from tests.support.seats import Seat, sit
from tests.tables.managers import running, seated
from tests.tables.test_sitting_out import party

OPTIONS = {"pace": "own", "leader_mixes": False}
LAGOON = (100, 50, 50)


def homework(*events, **options):
    return race(*events, **{"targets": LESSON, **OPTIONS, **options})


def test_each_racer_goes_on_alone_and_sees_only_their_own_results():
    state = homework(Mix(1, NEAR))
    ann, bob, watcher = state.view(1), state.view(2), state.view(None)
    assert (ann.round, ann.target.mode, ann.scores, ann.sheet[0].sliders[1]) == (
        2,
        "cmy",
        [None, 145, None],
        NEAR,
    )
    assert (bob.round, bob.target.label, bob.scores, bob.sheet) == (1, "Pumpkin", [None, None, 0], [])
    assert (watcher.target, watcher.scores, watcher.sheet) == (None, [None] * 3, [])
    assert state.apply(Mix(2, FAR)).view(2).sheet[0].marks[1] is None


def test_the_leaders_sheet_fills_and_only_the_leader_ends_it():
    state = homework(Mix(1, ORANGE), Skip(2), Mix(1, LAGOON), Mix(2, LAGOON))
    assert [[mark and mark[1] for mark in row.marks] for row in state.view(0).sheet] == [
        [None, 200, None],
        [None, 200, 200],
    ]
    assert (state.over, state.awaited(), state.legal(0), state.legal(1)) == (False, [], [Finish(0)], [])
    assert state.apply(Finish(0)).winners() == [1]
    assert homework(Mix(2, NEAR), Finish(0)).winners() == [2]


def test_the_leader_may_begin_alone_and_a_latecomer_has_every_target():
    assert homework(seats=1).legal(0) == []
    assert homework(Join(1), Mix(1, ORANGE), Mix(1, LAGOON), seats=1).scores() == [0, 400]
    with pytest.raises(MalformedError):
        race(seats=1)


def test_chance_chooses_all_the_targets_first():
    state = homework(Target(ORANGE), targets=None, rounds=2, mode="both")
    assert (bool(state.odds()), state.waiting()) == (True, [])
    assert state.apply(Target(LAGOON)).apply(Skip(1)).view(1).target.color == (0, 128, 128)


@pytest.mark.parametrize(
    "events",
    [
        [Close(0)],
        [Next(0)],
        [Mix(0, NEAR)],
        [Finish(1)],
        [Skip(1), Mix(1, NEAR)],
        [Skip(1), Skip(1), Mix(1, LAGOON)],
    ],
    ids=str,
)
def test_what_is_out_of_turn_is_refused(events):
    before = homework(*events[:-1])
    with pytest.raises(IllegalError):
        before.apply(events[-1])


@asynchronous
async def test_its_table_is_slow_has_no_timer_and_tells_no_target_early(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        teacher, pupil = await seated(manager, "race", people=2, **OPTIONS)
        await teacher.send(type="start")
        assert (pupil.state["table"]["house"]["slow"], pupil.state["progress"]["recent"]) == (True, [])
        await teacher.send(type="house", house={"days": 1})
        assert pupil.state["progress"].get("seconds_left") is None


def test_the_work_of_a_pupil_whose_seat_was_covered_waits_for_them():
    draft = party("AB", "race", targets=LESSON, **OPTIONS)
    draft.add(facts.Covered(1, covered=True), facts.Started((0, 1)))
    assert (draft.table.deal.state.awaited(), automatic_seat(draft.table)) == ([1], None)


def test_a_pupil_is_never_sent_anothers_work_and_the_teacher_has_it_all(site):
    (teacher,) = sit(site, "race", ["Teacher"], targets=LESSON, **OPTIONS)
    teacher.do(type="start")
    joined = [
        site.http.post(f"/api/tables/{teacher.code}/players", json={"name": name, "wait": True})
        for name in "AB"
    ]
    ann, bob = (Seat(site, teacher.code, answer.json()["token"]) for answer in joined)
    mix(ann, [251, 127, 3])
    bob.synced()
    mix(bob, [9, 9, 9])
    bob.send(type="recap")
    bob.until(lambda recap: True, "recap")
    lead(teacher, "finish")
    sent = all_that_is_sent(site, bob)
    assert "[251, 127, 3]" not in str(sent)
    assert not any("251,127,3" in text for text in bob.heard)
    assert (sent["played"]["scores"], sent["played"]["winners"]) == ([None, None, 0], [1])
    assert sent["replay"]["frames"][-1]["view"]["winners"] == []
    (row, _) = all_that_is_sent(site, teacher)["replay"]["frames"][-1]["view"]["sheet"]
    assert row["sliders"] == [None, [251, 127, 3], [9, 9, 9]]
