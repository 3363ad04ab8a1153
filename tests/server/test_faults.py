"""Crashes, full disks, damaged data and clients that misbehave."""

import json
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import psutil
import pytest

from huetable.store.errors import UnusableError
from huetable.store.sqlite import back_up
from tests.support.command import huetable, refusal
from tests.support.node import Node, wait_until
from tests.support.seats import Seat, any_move, finish, finish_against_bots, sit, start, step


def again(node, seats):
    return [Seat(node, seat.code, seat.token) for seat in seats]


def metric(node, name):
    lines = node.http.get("/metrics").text.splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


def test_after_kill_9_every_seat_sees_what_it_saw_and_bots_carry_on(database):
    with Node(database, "--bot-pause", "60") as node:
        seats = start(sit(node, "master", ["Ann", "Bob", "Cy", "Di"]))
        for _ in range(3):
            step(seats)
        (alone,) = sit(node, names=["Ann"], rounds=1)
        alone.do(type="add_bot")
        alone.do(type="start")
        while alone.state["legal"]:
            alone.move(any_move(alone.state))
        node.kill()
        node.command[-1] = "0"
        node.start()
        back = again(node, seats)
        assert [seat.state for seat in back] == [seat.state for seat in seats]
        finish(back)
        finish_against_bots(*again(node, [alone]))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
def test_a_full_disk_refuses_the_move_and_play_resumes_when_there_is_room(tmp_path):
    with Node(tmp_path / "tables.db") as node:
        first, second = seats = start(sit(node, rounds=1))
        before, server = first.state, psutil.Process(node.process.pid)
        limits = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "tables.db-wal").stat().st_size, limits[1]))
        assert first.refused(type="move", seq=0, move=before["legal"][0]) == "store_unavailable"
        assert first.synced() == before
        assert node.http.get("/healthz").status_code == 503
        assert second.synced()["version"] == before["version"]
        server.rlimit(psutil.RLIMIT_FSIZE, limits)
        assert node.http.get("/healthz").status_code == 200
        moves = finish(seats)
        events = node.http.get(f"/api/tables/{first.code}/record").json()["events"]
        assert [event for event in events if "seat" in event] == moves


def test_a_damaged_table_says_so_and_harms_no_other(tmp_path):
    illegal = json.dumps([{"fact": "moved", "move": {"type": "take", "seat": 4, "column": 9}}]).encode()
    damage = [b"\xff{", "text", b'[{"fact": "new"}]', b'[{"fact": "left", "player": 9}]', illegal, None]
    with Node(tmp_path / "tables.db") as node:
        sound, *tables = [start(sit(node, rounds=1)) for _ in range(len(damage) + 1)]
        for seats in tables:
            step(seats)
        node.kill()
        with closing(sqlite3.connect(tmp_path / "tables.db")) as db, db:
            for facts, seats in zip(damage, tables, strict=True):
                change = "DELETE FROM entries" if facts is None else "UPDATE entries SET facts = :facts"
                where = {"facts": facts, "code": seats[0].code}
                db.execute(f"{change} WHERE code = :code AND position = 2", where)
        node.start()
        for seats in tables:
            assert again(node, seats)[0].first["code"] == "table_damaged"
            assert node.http.get(f"/api/tables/{seats[0].code}/record").status_code == 410
        assert finish(again(node, sound))


def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(site):
    ann, bob = sit(site, rounds=1)
    dropped = metric(site, "huetable_slow_clients_dropped_total")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", site.port))
    stalled = Seat(site, ann.code, None, social=True, sock=narrow)
    stalled.socket.recv_flow_control.acquire()

    def flood():
        for _ in range(50):
            ann.do(type="say", text="紅" * 300)
        return metric(site, "huetable_slow_clients_dropped_total") > dropped

    try:
        wait_until(flood)
    finally:
        stalled.socket.recv_flow_control.release()
    assert finish(start([ann, bob]))


def test_a_second_server_on_one_file_is_refused_and_the_first_goes_on(tmp_path):
    with Node(tmp_path / "tables.db") as node:
        message = refusal("serve", "--no-browser", "--port", 0, "--db", tmp_path / "tables.db")
        assert "another Huetable server is using it" in message
        assert step(start(sit(node)))


def test_a_newer_or_foreign_file_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer.db")) as db:
        db.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('99')"
        )
    (tmp_path / "letter.txt").write_text("Dear all," * 100)
    for name, cause in [("newer.db", "newer release"), ("letter.txt", "not a database")]:
        before = (tmp_path / name).read_bytes()
        assert cause in refusal("serve", "--no-browser", "--port", 0, "--db", tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


def test_a_backup_of_a_live_store_goes_on_from_that_moment(tmp_path):
    live, copy = tmp_path / "tables.db", tmp_path / "my copy.db"
    with Node(live) as node:
        seats = start(sit(node))
        step(seats)
        saved = [seat.state for seat in seats]
        assert huetable("backup", copy, "--db", live).returncode == 0
        step(seats)
        assert "already exists" in refusal("backup", copy, "--db", live)
    with Node(copy) as node:
        assert [seat.state for seat in again(node, seats)] == saved
    assert "no database at" in refusal("backup", tmp_path / "other.db", "--db", tmp_path / "none.db")


def test_a_backup_from_a_folder_that_may_not_be_read_says_so(tmp_path):
    # Root may read any folder, so the system's refusal is stood in for.
    with (
        patch.object(Path, "open", side_effect=PermissionError(13, "Permission denied")),
        pytest.raises(UnusableError, match=r"Cannot read .*Permission denied"),
    ):
        back_up(tmp_path / "tables.db", tmp_path / "copy.db")


def test_an_empty_table_leaves_memory_and_comes_back(tmp_path):
    with Node(tmp_path / "tables.db", "--unload-seconds", "0.2") as node:
        left, _stayed = start(sit(node)), sit(node)
        for seat in left:
            seat.close()
        wait_until(lambda: metric(node, "huetable_tables_loaded") == 1)
        assert [seat.state for seat in again(node, left)] == [seat.state for seat in left]


def test_an_idle_table_is_deleted_after_the_stated_time(database):
    with Node(database, "--no-rate-limit", "--keep-days", str(1 / 86400)) as node:
        code = node.http.post("/api/tables", json={"game": "match", "name": "Ann"}).json()["code"]
        wait_until(lambda: node.http.get(f"/api/tables/{code}/record").json()["code"] == "no_table")
