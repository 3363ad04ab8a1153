"""What Windows does differently: asyncio's own loop, a legacy code page, and Ctrl+C for every child."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import termios

import psutil
import pytest

from huetable.server import network
from huetable.server.accepting import accept
from tests.support.command import huetable
from tests.support.loop import asynchronous
from tests.support.node import Node, wait_until
from tests.support.seats import finish_against_bots, open_table, sit


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        no_delay = transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        transport.write(b"at once" if no_delay else b"with Nagle's delay")
        transport.close()


async def greeting():
    listener = network.listen("127.0.0.1", 0)
    accepting = asyncio.create_task(accept(listener, Greeter))
    reader, writer = await asyncio.open_connection(*listener.getsockname())
    heard = await reader.read()
    writer.close()
    accepting.cancel()
    await asyncio.wait([accepting])
    assert listener.fileno() == -1
    return heard


@asynchronous
async def test_without_uvloop_small_messages_are_sent_at_once():
    assert await greeting() == b"at once"


@pytest.mark.parametrize("failure", [ConnectionResetError(), OSError(24, "Too many open files")], ids=repr)
@asynchronous
async def test_after_a_failed_accept_the_next_client_is_served(failure):
    loop, failures = asyncio.get_running_loop(), [failure]
    really_accept = loop.sock_accept

    async def fail_once(listener):
        if failures:
            raise failures.pop()
        return await really_accept(listener)

    loop.sock_accept = fail_once
    assert await greeting() == b"at once"
    assert failures == []


@pytest.mark.parametrize("code_page", ["cp1252", "gbk"])
def test_redirected_output_is_utf_8_whatever_the_code_page(code_page):
    env = os.environ | {"PYTHONIOENCODING": code_page}
    done = huetable("replay", "天空آسمان.json", env=env)
    assert "天空آسمان.json" in done.stderr


def test_a_word_is_looked_up_under_a_legacy_code_page():
    done = huetable("word", "天空", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, "天空" in done.stdout) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs setsid.")
def test_without_uvloop_a_game_is_played_and_ctrl_c_reaches_the_server_alone(tmp_path):
    (tmp_path / "uvloop.py").write_text("open(__file__ + '.asked', 'w').close()\nraise ImportError")
    paths = os.pathsep.join([str(tmp_path), *sys.path])
    node = Node(
        tmp_path / "tables.db", "--bot-pause", "0", "--think-ms", "5", env=os.environ | {"PYTHONPATH": paths}
    )
    node.command.insert(0, "setsid")  # As a terminal's job, it leads a process group.
    with node:
        (ann,) = sit(node, "coloretto", ["Ann"], rounds=1)
        ann.do(type="add_bot", level="hard")
        ann.do(type="start")
        finish_against_bots(ann)
        workers = wait_until(psutil.Process(node.process.pid).children)
        assert node.process.pid not in [os.getpgid(worker.pid) for worker in workers]
        os.killpg(node.process.pid, signal.SIGINT)
        assert node.process.wait(30) == 0
        assert not any(worker.is_running() for worker in workers)
        assert "Stopped" in node.log
    assert (tmp_path / "uvloop.py.asked").exists()


def test_tables_open_while_the_console_is_paused_and_the_log_follows(tmp_path):
    screen, terminal = os.openpty()
    node = Node(tmp_path / "tables.db")
    node.launch = lambda command, stdout, **_: subprocess.Popen(command, stdout=stdout, stderr=terminal)
    with node:
        termios.tcflow(terminal, termios.TCOOFF)
        open_table(node)
        termios.tcflow(terminal, termios.TCOON)
    os.set_blocking(screen, False)
    shown = os.read(screen, 4096).decode()
    os.close(terminal)
    os.close(screen)
    assert [line.split()[2] for line in shown.splitlines()] == ["Started", "Table", "Stopped"]
