"""With "Name only the top five", only the leader is sent who got what."""

from random import Random

import msgspec
import pytest

from huetable.games.race.discretion import discreet_record, discreet_view, top_five
from huetable.games.race.events import Mix, Next
from huetable.games.record import Record, read_record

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
        named = {seat, *top_five(views[-1].scores, views[-1].winners)}
        sent.add(msgspec.json.encode([views, discreet_record(record, named)]))
    assert len(sent) == 1


def test_a_pupil_has_their_own_marks_and_place_the_top_five_and_the_rest_unnamed():
    end = class_of([100, 200, 190, 185, 180, 175, 150, 160]).replay()
    whole, view = end.view(0), discreet_view(end.view(7), 7)
    assert view.scores == [None, None, *whole.scores[2:8], None]
    assert view.sheet[1].marks == [None, None, *whole.sheet[1].marks[2:8], None]
    assert (view.place, [one.sliders[0] for one in view.unnamed]) == (7, [160, 100])


def test_a_pupils_record_replays_to_the_same_winners_and_claims_no_score_for_the_unnamed():
    record = class_of([200] * 6 + [150, 100])
    whole = record.replay()
    cut = discreet_record(record, {8, *top_five(whole.scores(), whole.winners())})
    end = read_record(msgspec.json.encode(cut).decode()).replay()
    assert (end.winners(), cut.names[7]) == ([1, 2, 3, 4, 5, 6], "")
    assert end.view(None).scores == [*whole.scores()[:7], None, whole.scores()[8]]
