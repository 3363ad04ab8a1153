"""A game that no source file knows gets tables, bots, records and the commands. See also test_conformance."""

import json
import subprocess
import sys

from tests.support.docs import ROOT, example
from tests.support.node import Node
from tests.support.seats import Seat, finish_against_bots, sit


def command(*arguments, **options):
    line = [sys.executable, "-m", "tests.toy", *arguments, "--json"]
    return json.loads(subprocess.check_output(line, cwd=ROOT, text=True, **options))


def test_it_is_played_against_a_bot_over_a_socket_and_outlives_a_crash(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with Node(tmp_path / "tables.db", "--bot-pause", "0", module="tests.toy") as node:
        (ann,) = sit(node, "pig", ["Ann"], goal=10)
        ann.do(type="add_bot")
        ann.send(type="start")
        finish_against_bots(ann)
        node.kill()
        node.start()
        assert Seat(node, ann.code, ann.token).state == ann.state
        record = node.http.get(f"/api/tables/{ann.code}/record").json()
        assert node.http.post("/api/replay", json=record).json()["frames"][-1]["view"] == ann.state["view"]
    assert command("replay", "-", input=json.dumps(record))["scores"] == ann.state["view"]["held"]


def test_its_bots_meet_in_the_arena():
    assert sum(command("arena", "pig", "easy", "hard", "--games", "8")["win_share"]) == 1


def test_it_is_the_manuals_example():
    assert example("adding-a-game", "python") == (ROOT / "tests/toy/pig.py").read_text(encoding="utf-8")
