"""Starting, setting up, watching and stopping a server."""

import json
import os
import signal
import subprocess
import sys

import pytest
import typer
from websockets.exceptions import ConnectionClosed

from huetable.cli import app
from tests.support.command import refusal
from tests.support.node import Node, free_port
from tests.support.seats import Seat, sit, start, step


def test_by_default_it_listens_on_loopback_and_keeps_tables_in_the_data_folder(tmp_path):
    env = {
        **os.environ,
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path),
        "HUETABLE_PORT": str(free_port()),
    }
    command = [sys.executable, "-m", "huetable", "serve", "--no-browser", "--json"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert json.loads(server.stdout.readline()) == {
                "url": f"http://127.0.0.1:{env['HUETABLE_PORT']}/"
            }
        finally:
            server.terminate()
    assert list(tmp_path.rglob("huetable/huetable.db"))


def test_every_setting_is_a_flag_and_a_variable():
    options = typer.main.get_command(app).commands["serve"].params
    named = {option.opts[0]: option.envvar for option in options if option.name != "as_json"}
    assert len(named) > 10
    assert named == {flag: "HUETABLE_" + flag[2:].upper().replace("-", "_") for flag in named}


def test_a_busy_port_is_named(site, tmp_path):
    message = refusal("serve", "--no-browser", "--port", site.port, "--db", tmp_path / "tables.db")
    assert f"Port {site.port} is already in use" in message


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--root-path", "/a b", "--root-path takes"),
        ("--proxy", "nginx", "--proxy takes"),
        ("--public-url", "example.org", "--public-url takes"),
        ("--db", "mysql://127.0.0.1/games", "mysql://"),
    ],
)
def test_a_bad_setting_is_explained(flag, value, cause, tmp_path):
    assert cause in refusal("serve", "--no-browser", "--port", 0, "--db", tmp_path / "t.db", flag, value)


def test_an_unreachable_database_is_reported_without_its_password():
    message = refusal("serve", "--port", 0, "--db", f"postgresql://ann:hunter2@127.0.0.1:{free_port()}/games")
    assert "Cannot use the PostgreSQL database" in message
    assert "hunter2" not in message


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly_with_everything_in_one_file(tmp_path, stop):
    with Node(tmp_path / "tables.db") as node:
        seats = start(sit(node))
        step(seats)
        node.process.send_signal(stop)
        with pytest.raises(ConnectionClosed, match="1012"):
            seats[0].receive()
        assert node.process.wait(30) == 0
        logged = [json.loads(line) for line in node.log.splitlines() if line.startswith("{")]
        assert [line["message"] for line in logged] == ["Started", "Table opened", "Stopped"]
        assert not (tmp_path / "tables.db-wal").exists()
        node.start()
        assert Seat(node, seats[0].code, seats[0].token).state == seats[0].state


def test_metrics_count_moves_refusals_tables_and_sockets(tmp_path):
    with Node(tmp_path / "tables.db") as node:
        seats = start(sit(node))
        step(seats)
        seats[0].refused(type="dance")
        assert set(node.http.get("/metrics").text.splitlines()) >= {
            "huetable_move_seconds_count 1.0",
            'huetable_refusals_total{code="malformed"} 1.0',
            "huetable_tables_loaded 1.0",
            "huetable_connections 2.0",
        }


def test_a_proxy_that_drops_the_upgrade_is_named_in_the_log(site):
    assert site.http.get("/api/tables/BBBBBB/socket").status_code == 426
    assert "must pass on Upgrade" in site.log
