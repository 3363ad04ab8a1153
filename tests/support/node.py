"""A real `huetable serve` process on loopback."""

import socket
import subprocess
import sys
import tempfile
import time

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)
    return result


class Node:
    def __init__(self, database, *flags, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "huetable", "serve", "--no-browser", "--port", str(self.port)]
        self.command += ["--db", str(database), *flags]
        self.env = env
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)

    def __enter__(self):
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")
        self.start()
        return self

    def __exit__(self, *failure):
        self.process.terminate()
        self.process.wait(30)
        self.http.close()
        with self._log:
            assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=self._log, stderr=self._log, env=self.env)
        try:
            wait_until(self._answers)
        except BaseException:
            self.kill()
            raise

    def kill(self):
        """`kill -9`"""
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False
