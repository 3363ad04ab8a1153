"""Checks that what a first start installs has a wheel for every system and Python, so none needs a compiler.

`scripts/pin` runs it. It only resolves, and installs nothing. Another requirements file may be named.
"""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[1]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
#: Deno's wheels are marked for older ones, but its program needs this.
OLDEST_MACOS = "12.0"


def complaint(requirements: str, python: str, system: str) -> str:
    command = ["uv", "pip", "compile", "--quiet", "--only-binary", ":all:", "-"]
    command += ["--python-version", python, "--python-platform", system]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, input=requirements, capture_output=True, text=True, env=env)
    return f"Python {python} on {system}: {done.stderr}" if done.returncode else ""


def main(pinned: Path = ROOT / "requirements.txt") -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    others = [*project["build-system"]["requires"], *project["project"]["optional-dependencies"]["postgres"]]
    requirements = "\n".join([pinned.read_text(encoding="utf-8"), *others])
    with ThreadPoolExecutor(4) as threads:
        complaints = list(threads.map(lambda pair: complaint(requirements, *pair), product(PYTHONS, SYSTEMS)))
    print(f"{complaints.count('')} of {len(complaints)} pairs of a Python and a system have every wheel.")
    sys.exit("".join(complaints) or None)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
