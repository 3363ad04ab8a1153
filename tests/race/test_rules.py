"""Color Race's rules, sentence by sentence."""

from itertools import pairwise
from math import dist
from random import Random

import msgspec
import pytest

from huetable.bots import LEVELS
from huetable.bots.arena import contest, play
from huetable.bots.race import bot_of_level
from huetable.games.errors import IllegalError, MalformedError
from huetable.games.mixer import cielab
from huetable.games.race import RACE
from huetable.games.race.events import HandedIn, Mix, Target
from huetable.games.record import Record, read_record
from huetable.games.rounds import Close, Finish, Join, Lead, Next, Skip
from huetable.tables.messages.replays import replay_of

ORANGE, NEAR, FAR = (255, 128, 0), (250, 100, 30), (0, 0, 255)
LESSON = [{"color": ORANGE, "mode": "rgb", "label": "Pumpkin"}, {"color": (0, 128, 128), "mode": "cmy"}]


def race(*events, seats=3, **options):
    state = RACE.start(seats, options)
    for event in events:
        state = state.apply(event)
    return state


def test_the_target_is_chance_and_any_setting_of_the_sliders_can_come_up():
    rng = Random(1)
    for mode, top in (("rgb", 255), ("cmy", 100)):
        state = race(mode=mode)
        (listed,) = state.odds()
        drawn = [state.filled_in(listed, rng.randrange).sliders for _ in range(3000)]
        assert [set(channel) for channel in zip(*drawn, strict=True)] == [set(range(top + 1))] * 3


def test_both_modes_take_turns_with_rgb_first():
    state = race(Target(ORANGE), Close(0), Next(0), Target((80, 20, 60)), mode="both")
    assert (state.target.mode, state.target.color) == ("cmy", (51, 204, 102))


def test_a_mix_is_listed_once_with_its_sliders_empty_and_only_the_leader_closes():
    state = race(Target(ORANGE))
    assert state.legal(0) == [Mix(0, ()), Skip(0), Close(0)]
    assert state.legal(1) == [Mix(1, ()), Skip(1)]
    assert state.apply(Mix(0, FAR)).legal(0) == [Close(0)]


@pytest.mark.parametrize("sliders", [(), (1, 2), (1, 2, 3, 4), (101, 0, 0), (0, -1, 0)])
def test_sliders_are_three_integers_in_the_modes_range(sliders):
    for events in ([Target(sliders)], [Target((1, 2, 3)), Mix(1, sliders)]):
        with pytest.raises(IllegalError):
            race(*events, mode="cmy")


@pytest.mark.parametrize(
    "events",
    [
        [Mix(1, FAR), Mix(1, NEAR)],
        [Skip(1), Mix(1, NEAR)],
        [Mix(3, NEAR)],
        [Close(1)],
        [Next(0)],
        [Target(FAR)],
        [Close(0), Mix(1, NEAR)],
        [Close(0), Next(1)],
        [Lead(3)],
        [Join(2)],
        [Join(4)],
        [Finish(0)],
        [Close(0), Finish(1)],
        [Close(0), Finish(0), Join(3)],
    ],
    ids=str,
)
def test_what_is_out_of_turn_is_refused(events):
    before = race(Target(ORANGE), *events[:-1])
    with pytest.raises(IllegalError):
        before.apply(events[-1])


def test_until_the_round_closes_the_others_know_only_that_a_mix_is_in():
    one, other = (race(Target(ORANGE), Mix(1, sliders)) for sliders in (ORANGE, FAR))
    for seat in (None, 0, 2):
        assert (one.view(seat), one.scores()) == (other.view(seat), other.scores())
    assert (one.view(None).done, one.view(1).mine) == ([1], ORANGE)
    assert RACE.as_seen(Mix(1, FAR)) == HandedIn(1)


def test_the_round_closes_when_all_have_mixed_or_skipped_and_every_mix_is_shown():
    state = race(Target(ORANGE), Mix(1, NEAR), Skip(0), Mix(2, ORANGE))
    assert [one and one.sliders for one in state.view(None).mixes] == [None, NEAR, ORANGE]
    assert (state.waiting(), state.legal(0)) == ([0], [Next(0), Finish(0)])


@pytest.mark.parametrize(
    ("formula", "sliders", "delta_e", "points"),
    [
        ("de76", (253, 132, 10), 3.0, 200),
        ("de76", (254, 133, 1), 3.005, 199),
        ("de76", NEAR, 16.69, 145),
        ("de76", FAR, 188.7, 0),
        ("de2000", NEAR, 9.88, 172),
    ],
)
def test_a_mix_earns_200_less_4_for_each_delta_e_over_3(formula, sliders, delta_e, points):
    state = race(Target(ORANGE), Mix(1, sliders), Close(0), formula=formula)
    assert state.view(None).mixes[1].delta_e == pytest.approx(delta_e, rel=0.01)
    assert state.scores() == [0, points, 0]


def test_the_last_next_ends_the_game_and_ties_share_the_win():
    closed = race(Target(ORANGE), Mix(0, ORANGE), Mix(1, NEAR), Mix(2, (255, 128, 5)), rounds=1)
    assert (closed.over, closed.winners()) == (False, [])
    end = closed.apply(Next(0))
    assert (end.over, end.winners(), end.waiting(), end.odds()) == (True, [0, 2], [], {})


def test_a_leader_who_does_not_mix_is_not_awaited_and_never_wins():
    state = race(Target(ORANGE), rounds=1, leader_mixes=False)
    assert (state.legal(0), state.awaited()) == ([Close(0)], [1, 2])
    assert state.apply(Skip(1)).apply(Skip(2)).apply(Next(0)).winners() == [1, 2]


def test_a_new_leader_leads_and_goes_on_mixing():
    state = race(Target(ORANGE), Lead(2), leader_mixes=False)
    assert (state.legal(0), state.legal(2)) == ([], [Mix(2, ()), Skip(2), Close(2)])


def test_a_lessons_targets_come_one_at_a_time_with_no_chance():
    first = race(targets=LESSON, rounds=9)
    assert (first.odds(), first.view(1).rounds, first.view(1).target.label) == ({}, 2, "Pumpkin")
    other = race(targets=[LESSON[0], {"color": FAR, "mode": "rgb"}])
    assert first.apply(Close(0)).view(1) == other.apply(Close(0)).view(1)
    assert race(Close(0), Next(0), Mix(1, (100, 50, 50)), Close(0), targets=LESSON).scores() == [0, 200, 0]


def test_the_leader_always_has_the_sheet_of_closed_rounds_and_everyone_has_it_at_the_end():
    state = race(Target(ORANGE), Mix(1, (254, 133, 1)), Close(0), Next(0), Target(FAR), Mix(2, FAR))
    (row,) = state.view(0).sheet
    assert row.marks == [None, (pytest.approx(3.005, abs=0.001), 199), None]
    assert row.marks[1][0] == pytest.approx(dist(cielab(ORANGE), cielab((254, 133, 1))), abs=1e-9)
    assert (row.sliders[1], state.view(1).sheet) == ((254, 133, 1), None)
    assert state.apply(Close(0)).apply(Finish(0)).view(None).sheet[0].marks == row.marks


def test_a_latecomer_mixes_in_the_open_round_and_has_nothing_for_those_missed():
    state = race(Target(ORANGE), Close(0), Next(0), Target(FAR), Skip(0), Skip(1), Join(3), Skip(2))
    assert (state.awaited(), state.legal(3)) == ([3], [Mix(3, ()), Skip(3)])
    closed = state.apply(Mix(3, FAR)).apply(Join(4))
    assert (closed.scores(), closed.legal(4)) == ([0, 0, 0, 200, 0], ())
    assert [row.marks[3:] for row in closed.view(0).sheet] == [[None, None], [(0, 200), None]]


def test_nobody_joins_a_race_of_sixty():
    with pytest.raises(IllegalError):
        race(Target(ORANGE), Join(59), seats=59).apply(Join(60))


def test_between_rounds_the_leader_may_finish_and_the_rounds_played_count():
    end = race(Target(ORANGE), Mix(2, NEAR), Close(0), Finish(0))
    assert (end.over, end.scores(), end.winners(), end.odds()) == (True, [0, 0, 145], [2], {})


def test_a_records_names_and_seats_take_in_its_latecomers():
    events = [Target(ORANGE), Join(2), Mix(2, ORANGE), Close(0)]
    written = Record(format=1, game="race", seats=2, names=["Ann", "Bob", "Cy"], events=events)
    replay = replay_of(read_record(msgspec.json.encode(written).decode()), 2)
    assert (replay.seats, replay.names[2]) == (3, "Cy")


@pytest.mark.parametrize(
    "options",
    [
        {"rounds": 0},
        {"rounds": 21},
        {"mode": "hsb"},
        {"formula": "de94"},
        {"pace": "own"},
        {"targets": []},
        {"targets": LESSON * 51},
        {"targets": [{"color": [0, 0, 256], "mode": "rgb"}]},
        {"targets": [{"color": [0, 0, 0], "mode": "both"}]},
    ],
    ids=lambda options: str(options)[:50],
)
def test_impossible_options_are_refused(options):
    with pytest.raises(MalformedError):
        race(**options)


def test_sixty_bots_play_to_the_end_and_their_record_replays():
    rng, options = Random(2), {"mode": "both", "rounds": 2}
    events, states = zip(*play(race(seats=60, **options), [bot_of_level("easy", rng)] * 60, rng), strict=True)
    record = Record(format=1, game="race", seats=60, options=options, events=list(events))
    assert len(events) == 2 * (1 + 60 + 1)
    assert read_record(msgspec.json.encode(record).decode()).replay() == states[-1]


@pytest.mark.parametrize("levels", list(pairwise(LEVELS)), ids=str)
def test_each_level_of_bot_beats_the_one_below(levels):
    rng = Random(3)
    bots = [bot_of_level(level, rng) for level in levels]
    games = contest(race(seats=2, mode="both"), bots, 20, rng, split=True)
    assert sum(better for _, better in games) >= 16
