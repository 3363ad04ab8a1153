"""The `huetable` command, in a process of its own."""

import subprocess
import sys
from functools import partial
from tempfile import NamedTemporaryFile

from tests.support.forked import Forked


def huetable(*arguments, **options):
    """With `options`, which are those of `subprocess.run`, it starts afresh."""
    command = [sys.executable, "-m", "huetable", *map(str, arguments)]
    if options:
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)
    output = partial(NamedTemporaryFile, "r", encoding="utf-8")
    with output() as stdout, output() as stderr:
        status = Forked(command, stdout, stderr).wait(120)
        return subprocess.CompletedProcess(command, status, stdout.read(), stderr.read())


def refusal(*arguments, **options):
    """The message with which the command turns down what it was asked."""
    done = huetable(*arguments, **options)
    assert done.returncode == 1, done
    assert "Traceback" not in done.stderr
    return done.stderr
