"""A real `huetable serve` process."""

import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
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

    #: What starts one that needs no environment of its own. The tests have a quicker way.
    launch = subprocess.Popen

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
        self.http = httpx.Client(
            base_url=self.url,
            trust_env=False,
            # An empty context trusts nobody, and spares each client the loading of every root certificate.
            verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            timeout=60,
            # Well before the server closes an idle connection, which a request could else run into.
            limits=httpx.Limits(keepalive_expiry=1),
        )
        self._log = tempfile.NamedTemporaryFile("a+", encoding="utf-8")  # noqa: SIM115 - closed on leaving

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
        launch = self.launch if self.env is None else partial(subprocess.Popen, env=self.env)
        self.process = launch(self.command, stdout=self._log, stderr=self._log)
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
