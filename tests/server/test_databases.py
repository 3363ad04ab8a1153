"""PostgreSQL as it is met in the wild: paused nodes, dropped connections, poolers, and silence."""

import os
import shutil
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil

from tests.support.node import Node, free_port, wait_until
from tests.support.seats import Seat, finish, open_table, sit, start

SESSIONS = "FROM pg_stat_activity WHERE application_name = 'huetable' AND datname = current_database()"


@contextmanager
def paused(*pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


def test_a_node_that_is_paused_in_mid_write_holds_up_no_other(postgres):
    database = postgres.new_database()
    with Node(database, "--no-rate-limit") as sleepy, Node(database, "--no-rate-limit") as healthy:
        code, (ann, bob) = open_table(sleepy)
        chatty, other = Seat(sleepy, code, ann), Seat(healthy, code, bob)
        for _ in range(6):
            version = other.synced()["version"]
            for _ in range(20):
                chatty.send(type="say", text="hello")
            other.at(version + 1)
            with paused(sleepy.process.pid):
                other.do(type="say", text="still here")
                assert healthy.http.get("/healthz").status_code == 200
            chatty.synced()


def test_the_first_request_after_the_database_dropped_idle_connections_succeeds(postgres):
    database = postgres.new_database()
    address = (
        database.replace("postgresql:", "postgresql+asyncpg:") + "?connect_timeout=9&channel_binding=prefer"
    )
    with Node(address) as node:
        ann, _ = sit(node)
        postgres.sql(database, f"SELECT pg_terminate_backend(pid, 10000) {SESSIONS}")
        assert ann.do(type="start")["view"]
        assert open_table(node)


def test_a_server_stops_though_the_database_has_gone_silent(postgres):
    database = postgres.new_database()
    with Node(database, module="tests.support.small_server") as node:
        ann, _ = sit(node)
        backends = [int(pid) for pid in postgres.sql(database, f"SELECT pid {SESSIONS}").split()]
        with paused(psutil.Process(backends[0]).ppid(), *backends):
            ann.send(type="start")
            node.process.terminate()
            assert node.process.wait(30) == 0


@contextmanager
def pgbouncer(database, folder):
    address, port = urlsplit(database), free_port()
    (folder / "users").write_text('"huetable" ""\n')
    (folder / "pgbouncer.ini").write_text(f"""
[databases]
* = host=127.0.0.1 port={address.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = {folder / "users"}
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
""")
    command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", "--quiet", folder / "pgbouncer.ini"]
    with subprocess.Popen(command + (["--user", "nobody"] if os.geteuid() == 0 else [])) as pooler:
        try:
            wait_until(lambda: listening(port))
            yield database.replace(str(address.port), str(port), 1)
        finally:
            pooler.kill()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_it_works_through_pgbouncer_in_transaction_mode(postgres, tmp_path):
    with pgbouncer(postgres.new_database(), tmp_path) as pooled, Node(pooled) as node:

        def play(_):
            seats = start(sit(node, rounds=1))
            finish(seats)
            return node.http.get(f"/api/tables/{seats[0].code}/record?game=1").status_code

        with ThreadPoolExecutor(8) as threads:
            assert list(threads.map(play, range(12))) == [200] * 12
        assert "unavailable" not in node.log
