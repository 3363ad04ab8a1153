"""`huetable replay`, and record files as people save them."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from huetable.cli import app

OPENING = [{"type": "card", "card": card} for card in ("blue", "plus2", "green")]
TAKES = [{"type": "take", "seat": 0, "column": 1}, {"type": "take", "seat": 1, "column": 0}]
GAME = {"format": 1, "game": "coloretto", "seats": 2, "options": {"rounds": 1}, "names": ["小紅", "سارا"]}
WHOLE = {**GAME, "events": OPENING + TAKES}
RESULT = {"over": True, "legal": [], "scores": [2, 1], "winners": [0]}
LINE = json.dumps(WHOLE, ensure_ascii=False)


def replay(data, *flags):
    data = json.dumps(data) if isinstance(data, dict) else data
    done = CliRunner().invoke(app, ["replay", "-", "--json", *flags], input=data, catch_exceptions=False)
    return done.exit_code, [json.loads(line) for line in done.stdout.splitlines()]


def test_a_finished_game_has_scores_and_winners():
    assert replay(WHOLE) == (0, [RESULT])


def test_a_record_may_stop_anywhere_and_has_no_moves_while_chance_is_due():
    assert replay({**GAME, "events": OPENING[:2]})[1] == [
        {**RESULT, "over": False, "scores": [0, 0], "winners": []}
    ]
    assert TAKES[0] in replay({**GAME, "events": OPENING})[1][0]["legal"]


def test_a_seat_adds_its_view_and_must_exist():
    assert replay(WHOLE, "--seat", "1")[1][0]["view"]["players"][1]["cards"] == {"blue": 1}
    assert "seats 0 to 1" in replay(WHOLE, "--seat", "2")[1][0]["error"]


@pytest.mark.parametrize(
    ("change", "code", "event"),
    [
        ({"events": [*OPENING, TAKES[1]]}, "not_your_turn", 3),
        ({"events": [*OPENING, *TAKES, TAKES[0]]}, "game_over", 5),
        ({"events": [*OPENING, {"type": "draw", "seat": False}]}, "malformed", 3),
        ({"events": [*OPENING, {"type": "draw", "seat": 0, "column": 1}]}, "malformed", 3),
        ({"events": [{"type": "card", "card": "brown"}, "nonsense"]}, "illegal_move", 0),
        ({"format": 2}, "newer_format", None),
        ({"game": "chess"}, "unknown_game", None),
        ({"options": {"side": "gray"}}, "bad_option", None),
        ({"names": ["Ann"]}, "malformed", None),
    ],
)
def test_a_bad_record_names_its_first_fault_and_the_rest_go_on(change, code, event):
    status, (bad, good) = replay(json.dumps(WHOLE | change) + "\n" + LINE)
    assert (status, bad["code"], bad.get("event"), good) == (1, code, event, RESULT)


@pytest.mark.parametrize(
    "line", [LINE[:40].encode(), LINE[:-2].encode() + b",", b"[" * 100_000, b"\xff\xd8", b"7"]
)
def test_a_line_that_is_no_record_spoils_no_other(line):
    status, answers = replay(b"\n".join([LINE.encode(), line, LINE.encode()]))
    assert (status, answers[0], answers[1]["code"], answers[2:]) == (1, RESULT, "malformed", [RESULT])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"options": {"side": "gray"}},
            "The columns rules have no option 'side'; choose from rounds, scoring, column_limit.",
        ),
        ({"game": "mixer", "seats": 1, "names": None}, "This game has no option 'rounds'."),
        ({"game": "mixer"}, "mixer takes one player, not 2."),
    ],
)
def test_an_impossible_table_is_explained(change, message):
    assert replay(WHOLE | change)[1][0]["error"] == message


def test_a_record_in_an_older_encoding_is_told_how_to_be_saved():
    assert "save it as UTF-8" in replay(LINE.encode("gb18030"))[1][0]["error"]


def test_a_record_may_begin_on_one_line_and_go_on_over_others():
    assert replay(LINE.replace('"events": [', '"events": [\n')) == (0, [RESULT])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    text = f"\n{LINE}\n\n{json.dumps(WHOLE, indent=2)}\n {LINE} "
    assert replay(text.replace("\n", ending).encode(encoding)) == (0, [RESULT] * 3)


def test_standard_input_is_answered_before_it_ends():
    command = [sys.executable, "-m", "huetable", "replay", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for _ in range(2):
            process.stdin.write(LINE.encode() + b"\n")
            assert json.loads(process.stdout.readline()) == RESULT
            process.stdin.write(b'{"format": 1, "events": [\n')
            assert json.loads(process.stdout.readline())["code"] == "malformed"


def test_for_a_person_names_are_shown_and_cannot_drive_the_terminal(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps({**WHOLE, "names": ["小紅", "B\x1b[2J"]}))
    printed = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")]).stdout
    assert printed.splitlines() == ["coloretto, 5 events: over", "  小紅: 2 (wins)", r"  B\x1b[2J: 1"]


def test_a_missing_or_empty_file_is_named(tmp_path):
    (tmp_path / "empty.json").touch()
    for name in ("empty.json", "missing.json"):
        done = CliRunner().invoke(app, ["replay", str(tmp_path / name)])
        assert (done.exit_code, name in done.stderr) == (1, True)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_no_control_or_direction_override_in_a_name_or_a_view_reaches_the_terminal(flags):
    odd = "a\x1b\x9b\u202e\u2067\x7f"
    events = [{"type": "prompt", "card": 0}, {"type": "clue", "seat": 0, "text": odd}]
    record = {**GAME, "game": "match", "options": {"hand": 15}, "names": [odd, "B"], "events": events}
    printed = CliRunner().invoke(app, ["replay", "-", "--seat", "0", *flags], input=json.dumps(record)).stdout
    assert not set(printed) & set(odd[1:])
    assert r"a\u001b\u009b\u202e\u2067\u007f" in printed


@pytest.mark.parametrize("option", ['custom=[["\\ud800"]]', "deck=\udcff"])
def test_an_option_that_is_no_text_is_named(option):
    done = CliRunner().invoke(
        app, ["arena", "match", "easy", "easy", "--option", option], catch_exceptions=False
    )
    assert (done.exit_code, "is not text" in done.stderr) == (1, True)
