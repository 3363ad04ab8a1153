"""A start on Windows' Python, under Wine: `python -m bench.wine PYTHON_FOLDER WINE_PREFIX`.

    micromamba create --platform win-64 --channel conda-forge --prefix PYTHON_FOLDER python=3.11

Deno does not run under Debian's Wine 8, so the pages are copied from this checkout, which must be built.
"""

import os
import pty
import re
import shutil
import signal
import socket
import struct
import subprocess
import threading
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import typer

from tests.support.node import free_port, wait_until
from tests.support.seats import finish_against_bots, sit

ROOT = Path(__file__).parents[1]


class Console:
    """A command in a console window."""

    def __init__(self, command: list[str], folder: Path, env: dict[str, str]) -> None:
        self._screen, terminal = pty.openpty()
        self._shown = b""
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
        self.process = subprocess.Popen(["setsid", "--ctty", *command], cwd=folder, env=env, **streams)  # type: ignore[call-overload]
        os.close(terminal)
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def text(self) -> str:
        return re.sub(r"\x1b\[[\d;?]*\w", " ", self._shown.decode(errors="replace"))

    def shows(self, pattern: str, seconds: float) -> None:
        wait_until(lambda: re.search(f"{pattern}|any.key|Traceback", self.text), seconds)
        assert re.search(pattern, self.text), self.text

    def _read(self) -> None:
        with suppress(OSError):
            while more := os.read(self._screen, 4096):
                self._shown += more


def on_drive_z(path: Path | str) -> str:
    return "Z:" + str(Path(path).resolve()).replace("/", "\\")


def environment(python: Path, prefix: Path) -> dict[str, str]:
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PIP_"))}
    if certificates := os.environ.get("PIP_CERT"):
        env["PIP_CERT"] = on_drive_z(certificates)
    return env | {
        "WINEPREFIX": str(prefix.resolve()),
        "WINEPATH": f"{on_drive_z(python)};{on_drive_z(python / 'Library/bin')}",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",  # NumPy needs the C runtime that Python brings.
        "LANG": "C.UTF-8",
        "HATCH_BUILD_NO_HOOKS": "true",
    }


def add_missing_library(prefix: Path) -> None:
    """Rust code, such as pydantic's, takes random bytes from a library that Windows has and Wine 8 lacks."""
    (prefix / "random.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    script = """as -o empty.o /dev/null && objcopy -O pe-x86-64 empty.o &&
        ld -m i386pep --shared -e 0 -o drive_c/windows/system32/bcryptprimitives.dll empty.o random.def"""
    subprocess.run(["sh", "-c", script], cwd=prefix, check=True)


def leave_at_once(port: int) -> None:
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def visit(port: int) -> None:
    url = f"http://127.0.0.1:{port}"
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        for page in ("/", "/mixer/"):
            script = re.findall(r'"(?:\./)?(assets/[^"]+\.js)"', http.get(page).text)[0]
            assert http.get(page + script).headers["content-type"].startswith("text/javascript")
        print("The pages are served.")
        for _ in range(100):
            leave_at_once(port)
        assert httpx.get(f"{url}/healthz", trust_env=False, timeout=60).is_success
        print("It accepts after 100 clients that reset their connections.")
        workers_moves = 0.0
        while not workers_moves:  # The server moves for a bot until its worker has started.
            play(http, url, "coloretto", {"rounds": 1}, {"level": "hard"})
            counts = dict(
                re.findall(r'(?m)^huetable_bot_(\w+)_total\{level="hard"} (\S+)', http.get("/metrics").text)
            )
            workers_moves = float(counts["moves"]) - float(counts.get("fallbacks", 0))
        play(http, url, "match", {}, {})
        print(f"Color Match and Coloretto are played to the end. A worker made {workers_moves:.0f} moves.")


def play(http: httpx.Client, url: str, game: str, options: dict[str, int], bot: dict[str, str]) -> None:
    (player,) = sit(SimpleNamespace(http=http, url=url), game, ["小明"], **options)
    player.do(type="add_bot", **bot)
    player.do(type="start")
    finish_against_bots(player)
    player.close()


def press_ctrl_c(running: str, env: dict[str, str]) -> list[psutil.Process]:
    """Wine turns SIGINT into Windows' event. The key itself would also end Wine's console."""
    told = [
        process
        for process in psutil.process_iter(["cmdline", "environ"])
        if running in " ".join(process.info["cmdline"] or ())
        and (process.info["environ"] or {}).get("WINEPREFIX") == env["WINEPREFIX"]
    ]
    assert told
    for process in told:
        process.send_signal(signal.SIGINT)
    return told


def main(python: Path, prefix: Path) -> None:
    env, folder, port = environment(python, prefix), prefix / "drive_c/下載 (1)/huetable", free_port()
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=env, capture_output=True, check=True)
    add_missing_library(prefix)
    unwanted = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=unwanted, dirs_exist_ok=True)
    start = [
        "wine",
        "cmd",
        "/c",
        "play-on-windows.bat",
        "--no-browser",
        "--port",
        str(port),
        "--bot-pause",
        "0",
    ]
    console = Console(start, folder, env)
    try:
        console.shows("Ctrl.C", 1800)
        print("play-on-windows.bat sets it up and starts it.")
        visit(port)
        workers = press_ctrl_c("service.worker", env)
        assert not psutil.wait_procs(workers, 5)[0], "A worker heard Ctrl+C."
        press_ctrl_c("huetable serve", env)
        console.shows("Stopped", 30)
        assert not psutil.wait_procs(workers, 30)[1], "A worker is left."
        assert not re.search("Traceback|KeyboardInterrupt|worker.failed", console.text), console.text
        print("Ctrl+C passes the workers by, and the server stops them and itself with no error.")
        word = ["wine", ".venv/Scripts/python.exe", "-m", "huetable", "word", "天空"]
        assert (
            "天空"
            in subprocess.run(word, cwd=folder, env=env, input=b"", capture_output=True).stdout.decode()
        )
        print("`huetable word 天空` writes to a pipe.")
    finally:
        subprocess.run(["wineserver", "--kill"], env=env)


if __name__ == "__main__":
    typer.run(main)
