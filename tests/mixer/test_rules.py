"""The classic game's rules, sentence by sentence, in Python and in the browser's code."""

import random
from itertools import product
from math import nan

import pytest

from huetable.games import mixer
from huetable.games.mixer import Check, Restart
from tests.mixer.playing import SOLUTIONS, color

MISS, OTHER_MISS = (1, 2, 3), (3, 2, 1)
START = {"round": 1, "score": 0, "attempts_left": 2, "locked": False, "finished": False}
TABLE = [
    ("Signal Orange", "rgb", (255, 128, 0), "FF8000", (67.0525, 42.8204, 74.0198)),
    ("Ideal Green", "cmy", (80, 20, 60), "33CC66", (72.7910, -60.8493, 39.6137)),
    ("Electric Cyan", "rgb", (0, 229, 255), "00E5FF", (83.5766, -36.4559, -25.5144)),
    ("Ideal Violet", "cmy", (50, 80, 20), "8033CC", (40.1089, 60.3452, -65.5683)),
    ("Screen Magenta", "rgb", (255, 0, 179), "FF00B3", (56.6030, 88.9964, -23.5461)),
]


def state_after(*moves):
    state = mixer.MIXER.setup(1, {})
    for move in moves:
        state = state.apply(Restart(seat=0) if move == "restart" else Check(seat=0, sliders=move))
    return state


@pytest.fixture
def play(script):
    """The game after these checks and restarts, on which both implementations must agree."""

    def both(*moves):
        view = state_after(*moves).view(0)
        game = {name: getattr(view, name) for name in START}
        assert script("play", moves) == list(game.values())
        return game

    return both


@pytest.mark.parametrize("index", range(5))
def test_the_targets_are_those_of_the_table(script, index):
    name, mode, solution, digits, cielab = TABLE[index]
    srgb = tuple(bytes.fromhex(digits))
    assert mixer.TARGETS[index] == mixer.Target(name, mode, solution)
    assert mixer.mix(mode, solution) == srgb
    assert mixer.cielab(srgb) == pytest.approx(cielab, abs=5e-5)
    target = script("targets")[index]
    assert (target["mode"], tuple(target["solution"]), tuple(target["srgb"])) == (mode, solution, srgb)
    assert script("cielab", srgb) == pytest.approx(cielab, abs=5e-5)


def test_an_ink_takes_away_its_complementary_channel_rounded_half_up(script):
    assert mixer.mix("cmy", (30, 70, 90)) == (179, 77, 26)
    assert mixer.mix("cmy", (100, 0, 0)) == (0, 255, 255)
    for percent in range(101):
        inks = (percent, 100 - percent, 0)
        assert tuple(script("mix", "cmy", inks)) == mixer.mix("cmy", inks)


def test_both_give_the_same_cielab_for_any_color(script):
    chance = random.Random(1)
    # Bytes up to 10 decode linearly, and colors this dark take CIELAB's linear branch too.
    dark = list(product((0, 10, 11, 24), repeat=3))
    for srgb in [*dark, (255, 255, 255), *(tuple(chance.randbytes(3)) for _ in range(300))]:
        assert script("cielab", srgb) == pytest.approx(mixer.cielab(srgb), abs=1e-9)


@pytest.mark.parametrize("index", range(5))
def test_both_pass_the_same_mixes_on_either_side_of_the_threshold(script, play, index):
    target = mixer.TARGETS[index]
    top = mixer.SLIDER_MAX[target.mode]
    reach = 6 if target.mode == "rgb" else 4
    around = list(product(*(range(max(0, at - reach), min(top, at + reach) + 1) for at in target.solution)))
    deltas = dict(zip(around, script("deltas", index, around), strict=True))
    closest = sorted(deltas, key=lambda sliders: abs(deltas[sliders] - 3))[:20]
    assert {deltas[sliders] <= 3 for sliders in closest} == {True, False}
    for sliders in closest:
        assert deltas[sliders] == pytest.approx(mixer.delta_e(target, sliders), abs=1e-9)
        assert play(*SOLUTIONS[:index], sliders)["score"] == 200 * (index + (deltas[sliders] <= 3))


def test_rgb_distance_never_stands_in_for_delta_e(play):
    assert play((255, 128, 16))["score"] == 200
    assert play((255, 136, 0))["score"] == 0


def test_a_pass_earns_200_points_at_once_and_loads_the_next_target(play):
    assert play() == START
    assert play(SOLUTIONS[0]) == START | {"round": 2, "score": 200}


def test_five_passes_make_exactly_1000_and_finish_the_game(play):
    assert play(*SOLUTIONS) == START | {"round": 5, "score": 1000, "finished": True}


def test_the_same_signature_again_changes_nothing(play):
    assert play(MISS) == play(MISS, MISS, MISS) == START | {"attempts_left": 1}


def test_a_second_different_signature_locks_the_round(play):
    assert play(MISS, OTHER_MISS) == START | {"attempts_left": 0, "locked": True}


def test_each_round_starts_with_no_signatures(play):
    assert play(MISS, SOLUTIONS[0])["attempts_left"] == 2
    assert play(MISS, SOLUTIONS[0], MISS)["attempts_left"] == 1


@pytest.mark.parametrize("moves", [(MISS, OTHER_MISS), SOLUTIONS])
def test_locked_and_finished_games_ignore_every_check(play, moves):
    assert play(*moves, *SOLUTIONS, (9, 9, 9)) == play(*moves)


@pytest.mark.parametrize("moves", [(), (MISS,), (SOLUTIONS[0], MISS, OTHER_MISS), SOLUTIONS])
def test_restart_returns_to_the_start_at_any_time(play, moves):
    assert play(*moves, "restart") == START


@pytest.mark.parametrize(
    "sliders",
    [
        (255, 127.5, 0),
        (nan, 0, 0),
        (256, 128, 0),
        (255, 128, -1),
        (255, 128),
        (255, 128, 0, 0),
        (255, 128, None),
        (255, 128, False),
        ("255", "128", "0"),
        "123",
        None,
        7,
        {"0": 1, "1": 2, "2": 3},
    ],
)
def test_invalid_input_is_ignored_whole(play, sliders):
    assert play(sliders) == START


def test_the_range_is_that_of_the_rounds_mode(play):
    assert play(SOLUTIONS[0], (101, 20, 60)) == play(SOLUTIONS[0])


def test_a_record_is_over_when_locked_or_finished_and_has_a_winner_only_when_finished():
    games = [state_after(MISS), state_after(MISS, OTHER_MISS), state_after(*SOLUTIONS)]
    assert [(game.over, game.winners()) for game in games] == [(False, []), (True, []), (True, [0])]


def test_both_agree_through_random_games(play):
    chance = random.Random(2)
    for _ in range(60):
        moves = []
        for _ in range(12):
            solution = SOLUTIONS[state_after(*moves).view(0).round - 1]
            near = [value + chance.choice((-3, -1, 0, 0, 0, 0, 2)) for value in solution]
            moves.append(chance.choice([near, near, solution, MISS]) if chance.random() < 0.95 else "restart")
        play(*moves)


def test_ciede2000_agrees_with_coloraide(script):
    chance = random.Random(3)
    pairs = [(chance.randbytes(3), chance.randbytes(3)) for _ in range(150)]
    pairs += [(one, [min(255, byte + chance.randrange(9)) for byte in one]) for one, _ in pairs]
    # No hue, hues on either side of zero, and the blues where the rotation term counts.
    pairs += [((0, 0, 0), (255, 255, 255)), ((90, 90, 90), (90, 0, 9)), ((200, 60, 120), (200, 60, 100))]
    pairs += [((0, 0, 255), (20, 30, 230))]
    for one, other in pairs:
        ours = script("distance", "de2000", mixer.cielab(one), mixer.cielab(other))
        assert ours == pytest.approx(color(one).delta_e(color(other), method="2000"), abs=1e-6)
