"""`huetable hint`, `arena` and `review`, and the examples in their manual."""

import json
import re
import shlex
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from huetable.cli import app
from tests.coloretto.tables import played

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
GAME = played(["easy", "easy"], rounds=1, column_limit=3)
OPENED = replace(GAME, events=GAME.events[:3])
GUESTS = """
import random
from huetable.games.events import Take

seats = []
def first(view, legal):
    print("thinking")
    seats.append(view.turn)
    return legal[0]
def dice(view, legal): return random.choice(legal)
def cheat(view, legal): return Take(view.turn, 9)
def mute(view, legal): pass
def crash(view, legal): return 1 / 0
def sloppy(view, legal): return Take(0, 1.0)
number = 3
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "guests.py").write_text(GUESTS)
    yield tmp_path
    for module in ("guests", "mine"):
        sys.modules.pop(module, None)


def run(command, *records):
    return CliRunner().invoke(app, shlex.split(command), b"\n".join(map(msgspec.json.encode, records)))


def answers(command, *records, status=0):
    result = run(f"{command} --json", *records)
    assert result.exit_code == status, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_manuals_examples_run(folder):
    text = MANUAL.read_text(encoding="utf-8")
    for name, content in re.findall(r"as `(\w+\.\w+)`:\n\n```\w+\n(.*?)```", text, re.DOTALL):
        (folder / name).write_text(content)
    commands = re.findall(r"^huetable (.*)", text, re.MULTILINE)
    assert len(commands) >= 5
    for command in commands:
        result = run(command)
        assert (result.exit_code, bool(result.stdout)) == (0, True), result.output
    [contest] = answers("arena coloretto mine:greedy random --games 40 --seed 1")
    assert contest["win_share"][0] > 0.5


@pytest.mark.parametrize("bot", ["random", "easy", "normal", "hard", "guests:first", "guests:sloppy"])
def test_a_hint_is_a_legal_move(bot):
    [answer] = answers(f"hint - --bot {bot} --think-ms 2", OPENED)
    assert json.dumps(answer["move"]) in map(json.dumps, answers("replay -", OPENED)[0]["legal"])


def test_a_hint_is_put_in_the_games_own_words():
    assert run("hint - --bot guests:sloppy", OPENED).stdout == "Seat 0: take column 1\n"


def test_hints_go_on_after_a_bad_record_and_are_null_where_nobody_can_move():
    bad = replace(GAME, events=GAME.events[1:])
    over, error, card_due, fine = answers(
        "hint - --bot normal", GAME, bad, replace(GAME, events=[]), OPENED, status=1
    )
    assert over == card_due == {"move": None}
    assert (error["event"], fine["move"]["seat"]) == (2, 0)


def test_the_arena_reports_shares_and_intervals_in_the_bots_order():
    [result] = answers("arena coloretto random normal --games 20 --seed 1 --option column_limit=3")
    assert sum(result["win_share"]) == pytest.approx(1)
    assert result["win_share"][1] > 0.6
    for share, (low, high) in zip(result["win_share"], result["interval"], strict=True):
        assert 0 <= low <= share <= high <= 1
        assert 0.1 < high - low < 0.45


def test_a_seed_repeats_a_run_even_with_a_guests_dice():
    command = "arena coloretto guests:dice random random --games 30 --option rounds=1 --seed"
    first, again, other = (answers(f"{command} {seed}")[0]["win_share"] for seed in (1, 1, 2))
    assert first == again != other


def test_seats_rotate_and_only_the_result_goes_to_standard_output():
    result = run("arena coloretto guests:first random random --games 3 --option column_limit=3 --json")
    assert list(dict.fromkeys(sys.modules["guests"].seats)) == [0, 1, 2]
    assert json.loads(result.stdout)["games"] == 3
    assert "thinking" in result.stderr
    assert "Games: 3 of 3" in result.stderr


def test_the_arena_plays_the_word_games():
    [together] = answers("arena match normal hard --games 2 --seed 1")
    [apart] = answers("arena master normal random random random --games 2 --seed 1")
    assert together["win_share"][0] == together["win_share"][1]
    assert sum(apart["win_share"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("arena chess normal normal", "not 'chess'"),
        ("arena mixer normal", "not 'mixer'"),
        ("arena coloretto normal", "2 to 5 players"),
        ("arena coloretto normal genius", "no bot 'genius'"),
        ("arena coloretto normal easy --option rounds", "KEY=VALUE"),
        ("arena coloretto normal easy --option rounds=9", "rounds"),
        ("arena coloretto normal easy --option side=gray", "side"),
        ("arena coloretto normal absent:bot", "No module named 'absent'"),
        ("arena coloretto normal :", "Cannot load"),
        ("arena coloretto normal guests:absent", "no attribute 'absent'"),
        ("arena coloretto normal guests:number", "must be a function"),
        ("arena coloretto normal guests:cheat", "guests:cheat chose Take"),
        ("arena coloretto normal guests:mute", "guests:mute chose None"),
        ("arena coloretto normal guests:crash", r"guests.py:\d+: ZeroDivisionError"),
        ("hint - --bot genius", "no bot 'genius'"),
        ("review absent.json", "Cannot read"),
    ],
)
def test_a_mistake_gets_a_message_that_names_it(command, message):
    result = run(f"{command} --json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(f"Error: .*{message}", result.stderr)


def test_only_coloretto_is_reviewed():
    other = {"format": 1, "game": "match", "seats": 2, "events": []}
    refusal, review = answers("review -", other, GAME, status=1)
    assert refusal["code"] == "unknown_game"
    assert review["chances"][-1]["count"] == len(GAME.events)


def test_a_name_cannot_drive_the_terminal():
    named = replace(OPENED, names=["Ada\x1b[2J", "[bold]Bo"])
    assert run("hint - --bot normal", named).stdout.startswith(r"Ada\x1b[2J: ")
    assert "[bold]Bo: " in run("review -", named).stdout
