"""A real `huetable serve` process."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self, TypeVar

import httpx

T = TypeVar("T")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], T], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)
    return result


class Node:
    """It keeps its port when it is started again. A traceback in its log is a failure."""

    def __init__(
        self,
        database: Path | str,
        *flags: str,
        env: Mapping[str, str] | None = None,
        module: str = "huetable",
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", module, "serve", "--no-browser", "--port", str(self.port)]
        self.command += ["--db", str(database), *flags]
        self.env = env
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115 - closed on leaving

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.terminate()
        self.process.wait(30)
        self.http.close()
        with self._log:
            assert "Traceback" not in self.log, self.log

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def start(self) -> None:
        self.process = subprocess.Popen(self.command, stdout=self._log, stderr=self._log, env=self.env)
        try:
            wait_until(self._answers)
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """`kill -9`"""
        self.process.kill()
        self.process.wait()

    def _answers(self) -> bool:
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False
