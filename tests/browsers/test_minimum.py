"""The build against MDN's data. `minimum` is a Deno project of its own, which players need not install."""

import subprocess
from pathlib import Path


def test_the_pages_use_nothing_that_the_oldest_browsers_lack():
    folder = Path(__file__).parent / "minimum"
    done = subprocess.run(
        ["deno", "task", "--quiet", "test"], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
