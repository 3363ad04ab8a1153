"""Lesson links, saved progress and daily targets: what every later release must still read."""

import base64
import json
import zlib
from itertools import product

import pytest

from huetable.games.mixer import cielab, mix
from tests.mixer.playing import FIXTURES, LESSON, PROGRESS, color

EMPTY = {"version": 1, "best": 0, "history": [], "daily": {}, "lessons": {}}
SOUND = ["", "de76", 3, 2, True, [[[1, 2, 3], "rgb", ""]]]


def link_to(value):
    return "1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


def test_a_version_1_lesson_link_opens(script):
    assert script("decodeLesson", LESSON["link"]) == LESSON["lesson"]
    assert script("lessonCode", LESSON["lesson"]) == LESSON["code"]
    assert script("decodeLesson", script("encodeLesson", LESSON["lesson"])) == LESSON["lesson"]


def test_a_link_survives_mail_and_punctuation(script):
    link = LESSON["link"]
    for worn in (link + ").", link[:40] + "%20" + link[40:], link + "。"):
        assert script("decodeLesson", worn) == LESSON["lesson"]


def test_a_link_cut_or_changed_anywhere_is_damaged(script):
    link = LESSON["link"]
    # The last characters are only the checksum.
    assert {script("decodeLesson", link[:end]) for end in range(len(link) - 8)} == {"damaged"}
    for at in range(2, len(link)):
        changed = link[:at] + ("A" if link[at] != "A" else "B") + link[at + 1 :]
        # A few bits only pad the end.
        assert script("decodeLesson", changed) in ("damaged", LESSON["lesson"])


@pytest.mark.parametrize(
    ("index", "value"),
    [
        (0, 7),
        (1, "toString"),
        (2, 0),
        (2, "3"),
        (3, 0),
        (4, None),
        (5, []),
        (5, SOUND[5] * 101),
        (5, [[[1, 2, 256], "rgb", ""]]),
        (5, [[[1, 2, 3], "hsl", ""]]),
        (5, [None]),
        (0, "x" * 200_000),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_link_to_an_impossible_lesson_is_damaged(script, index, value):
    assert script("decodeLesson", link_to(SOUND))["attempts"] == 2
    assert script("decodeLesson", link_to([*SOUND[:index], value, *SOUND[index + 1 :]])) == "damaged"


def test_a_link_from_a_newer_release_says_so(script):
    assert script("decodeLesson", "2.abc") == "newer"


def test_a_lessons_cmy_answer_is_the_closest_mix(script):
    targets = [
        {"srgb": srgb, "mode": "cmy"} for srgb in [(51, 204, 102), (1, 1, 1), (9, 240, 30), (0, 128, 128)]
    ]
    rules = {"targets": targets, "metric": "de76", "threshold": 0.01, "attempts": 1}
    for target, found in zip(targets, script("roundsOf", rules), strict=True):
        wanted = color(target["srgb"])
        nearby = product(*(range(max(0, at - 2), min(100, at + 2) + 1) for at in found["solution"]))
        best = min(nearby, key=lambda inks: wanted.delta_e(color(mix("cmy", inks)), method="76"))
        assert tuple(found["solution"]) == best


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_version_1_progress_imports_however_it_was_saved_again(script, encoding):
    text = (FIXTURES / "progress-1.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    assert script("readExport", list(text.encode(encoding))) == {"progress": PROGRESS}


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", {"problem": "foreign"}),
        (json.dumps(PROGRESS)[:-9], {"problem": "foreign"}),
        ('{"format": 1, "game": "mixer"}', {"problem": "foreign"}),
        (json.dumps(EMPTY | {"version": 2}), {"problem": "newer"}),
        (json.dumps(EMPTY | {"best": 1200}), {"problem": "damaged", "part": "best"}),
        (json.dumps(EMPTY | {"history": [{}]}), {"problem": "damaged", "part": "history"}),
        (json.dumps(EMPTY | {"daily": {"2026-02-30": []}}), {"problem": "damaged", "part": "daily"}),
        (json.dumps(EMPTY | {"lessons": {"__proto__": []}}), {"problem": "damaged", "part": "lessons"}),
    ],
    ids=range(8),
)
def test_a_bad_import_is_refused_with_its_cause(script, text, refusal):
    assert script("readExport", list(text.encode())) == refusal


def test_one_corrupt_entry_in_storage_loses_nothing_else(script):
    corrupt = PROGRESS | {"history": [None, *PROGRESS["history"]]}
    assert script("salvage", corrupt)["progress"] == PROGRESS


def test_an_import_adds_to_what_is_there_and_twice_is_the_same_as_once(script):
    guess = PROGRESS["history"][0] | {"at": 1}
    ours = EMPTY | {"best": 1000, "history": [guess], "daily": {"2026-03-21": [[]], "2020-01-01": [[]]}}
    merged = script("merge", ours, PROGRESS)
    assert merged == PROGRESS | {
        "best": 1000,
        "history": [guess, *PROGRESS["history"]],
        "daily": PROGRESS["daily"] | {"2020-01-01": [[]]},
    }
    assert script("merge", merged, PROGRESS) == merged


def test_a_dates_targets_never_change(script):
    assert [[target["solution"]] for target in script("dailyRounds", "2026-03-21")] == PROGRESS["daily"][
        "2026-03-21"
    ]


def test_daily_targets_vary_over_all_of_the_color_cube(script):
    days = [f"2027-{month:02}-{day:02}" for month in (1, 2) for day in range(1, 29)]
    targets = [tuple(target["srgb"]) for day in days for target in script("dailyRounds", day)]
    assert len(set(targets)) == len(targets)
    assert len({tuple(byte // 86 for byte in srgb) for srgb in targets}) == 27


@pytest.mark.parametrize(
    ("today", "days"), [("2026-03-20", 1), ("2026-03-21", 2), ("2026-03-22", 2), ("2026-03-23", 0)]
)
def test_a_streak_counts_finished_days_and_lasts_until_one_is_missed(script, today, days):
    assert script("streak", PROGRESS["daily"] | {"2026-03-22": [[[0, 0, 0]]]}, today) == days


@pytest.mark.parametrize("mode", ["rgb", "cmy"])
def test_every_practice_target_can_be_reached_and_none_is_matched_already(script, mode):
    for _ in range(100):
        target = script("randomRound", mode, "de76", 12)
        assert mix(mode, tuple(target["solution"])) == tuple(target["srgb"])
        assert color(target["srgb"]).delta_e(color(mix(mode, (0, 0, 0))), method="76") > 12


def test_a_habit_is_named_only_when_it_is_no_chance(script):
    def leaning(*grays):
        guesses = [{"mode": "rgb", "target": [100] * 3, "sliders": [gray] * 3} for gray in grays]
        return script("tendency", guesses)["leaning"]

    assert leaning(*[90] * 9, 255) == pytest.approx([cielab((90,) * 3)[0] - cielab((100,) * 3)[0], 0, 0])
    assert leaning(*[90] * 6, *[110] * 4) == [0, 0, 0]
