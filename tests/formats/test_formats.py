"""What each format of the store holds. Its folder is never rewritten: every later release must open it.

`sqlite.jsonl` and `postgresql.jsonl` hold what each player saw when the database beside them was saved.
"""

import json
import shutil
from pathlib import Path

import pytest

from huetable.games.record import read_record
from tests.support.node import Node
from tests.support.seats import Seat, finish, finish_against_bots

FORMATS = [Path(__file__).with_name(number) for number in ("1", "2")]


def lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def as_then(now, then):
    """`now`, less the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


RECORDS = [saved for folder in FORMATS for saved in lines(folder / "records.jsonl")]


@pytest.mark.parametrize("saved", RECORDS, ids=lambda saved: saved["record"]["game"])
def test_a_record_replays_to_the_same_result(saved):
    state = read_record(json.dumps(saved["record"])).replay()
    assert (state.over, state.scores(), state.winners()) == (saved["over"], saved["scores"], saved["winners"])


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_database_opens_whole_and_its_games_can_be_finished(folder, database, request):
    if database.startswith("postgresql:"):
        tables = lines(folder / "postgresql.jsonl")
        request.getfixturevalue("postgres").sql(database, (folder / "tables.sql").read_text())
    else:
        tables = lines(folder / "sqlite.jsonl")
        shutil.copy(folder / "tables.sqlite", database)
    with Node(database, "--keep-days", "0", "--bot-pause", "0") as node:
        for table in tables:
            seats = [Seat(node, table["code"], token, social=True) for token in table["states"]]
            record = node.http.get(f"/api/tables/{table['code']}/record")
            found = {
                "code": seats[0].state["table"]["code"],
                "record": record.json() if record.is_success else None,
                "chat": seats[0].next("chat")["lines"],
                "states": {seat.token: seat.state for seat in seats},
            }
            assert as_then(found, table) == table
            if len(seats) == 1:
                finish_against_bots(*seats)
            else:
                finish(seats)
