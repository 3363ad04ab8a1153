"""The `huetable` command, in a process of its own."""

import subprocess
import sys


def huetable(*arguments, **options):
    command = [sys.executable, "-m", "huetable", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def refusal(*arguments, **options):
    """The message with which the command turns down what it was asked."""
    done = huetable(*arguments, **options)
    assert done.returncode == 1, done
    assert "Traceback" not in done.stderr
    return done.stderr
