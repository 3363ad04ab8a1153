"""`python -m MODULE` in a process of its own, forked from one that has already imported the server.

The imports are nearly all that a start costs, and the tests start about a hundred servers and commands.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys

from tests.support.seeds import seeded_servers

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "alembic.command",
        "huetable.catalog",
        "huetable.cli",
        "huetable.server.run",
        "huetable.store.postgres",
        "huetable.words.referee.pinyin",
        "pytest",  # Each fork imports the main module again.
        "sqlalchemy.dialects.sqlite",
        "unittest.mock",
    ]
)


def _run(module, arguments, outputs, environment):
    for descriptor, path in enumerate(outputs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = [module, *arguments]
    with seeded_servers():
        runpy.run_module(module, run_name="__main__")


class Forked:
    """As much of `subprocess.Popen` as the tests use. `stdout` and `stderr` are files with names."""

    def __init__(self, command, stdout, stderr):
        _python, _m, module, *arguments = self.args = command
        details = (module, arguments, (stdout.name, stderr.name), dict(os.environ))
        self._process = _FORKS.Process(target=_run, args=details, daemon=True)
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
