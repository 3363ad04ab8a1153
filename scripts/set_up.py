"""Makes .venv, installs the pinned packages and builds the pages, unless that is done already.

It runs before anything is installed, on every system, so it uses the standard library alone.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
NODE_MODULES = ROOT / "web/node_modules"
#: Compiling every module beforehand would be slow, and Huetable never loads most of them.
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--no-deps", "--no-compile", "--disable-pip-version-check")
ONLINE = "The lines above say what went wrong. Setting up needs the internet: check it, and start again."


class Progress:
    """A line for each step that is done. At a terminal, a last line keeps showing what is going on."""

    def __init__(self) -> None:
        self.latest = ""
        self._began = time.monotonic()
        self._width = shutil.get_terminal_size().columns - 1 if sys.stderr.isatty() else 0

    def show(self) -> None:
        self._overwrite(self._timed(self.latest))

    def say(self, text: str) -> None:
        self._overwrite("")
        print(self._timed(text), file=sys.stderr)

    def _timed(self, text: str) -> str:
        return f"{time.monotonic() - self._began:4.0f} s  {text}"

    def _overwrite(self, text: str) -> None:
        if self._width:
            narrow = text.encode("ascii", "ignore").decode()  # A line that wraps cannot be overwritten.
            print(narrow[: self._width].ljust(self._width), end="\r", file=sys.stderr, flush=True)

    def run(self, *command: str | Path) -> None:
        """What a command prints is shown in full only if it fails."""
        env = os.environ | {"PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"}
        lines = []
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=env,
        ) as process:
            for line in process.stdout or ():
                lines.append(line)
                self.latest = line.strip() or self.latest
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command, "".join(lines))


@dataclass
class Step:
    title: str
    work: Callable[[Progress], None]
    advice: str


def side_by_side(steps: list[Step], progress: Progress) -> None:
    for step in steps:
        progress.say(f"{step.title}...")
    with ThreadPoolExecutor() as threads:
        running = {threads.submit(step.work, progress): step for step in steps}
        while running:
            progress.show()
            for ended in wait(running, timeout=0.2).done:
                step = running.pop(ended)
                if error := ended.exception():
                    progress.say(f"{step.title}: failed")
                    sys.exit(f"\n{getattr(error, 'output', error)}\n{step.advice}")
                progress.say(f"{step.title}: done")


class Stamp:
    """Remembers what a step was last done with. It goes by content, since a ZIP file's dates can be any."""

    def __init__(self, name: str, sources: Iterable[Path]) -> None:
        self._file = VENV / f"{name}.done"
        digest = hashlib.sha256()
        for source in sorted(filter(Path.is_file, sources)):
            digest.update(bytes(source.relative_to(ROOT)) + source.read_bytes())
        self._digest = digest.digest()

    def holds(self) -> bool:
        return self._file.exists() and self._file.read_bytes() == self._digest

    def remove(self) -> None:
        self._file.unlink(missing_ok=True)

    def write(self) -> None:
        self._file.write_bytes(self._digest)


def venv_works() -> bool:
    """It stops working when the Python that made it is removed or upgraded."""
    return (
        PYTHON.exists() and not subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode
    )


def make_venv(progress: Progress) -> None:
    progress.run(sys.executable, "-m", "venv", "--clear", VENV)
    if sys.version_info < (3, 12):  # Its virtual environments come with setuptools, which nothing here uses.
        progress.run(PYTHON, "-m", "pip", "uninstall", "--yes", "setuptools")


def install(requirements: Path, stamp: Stamp, progress: Progress) -> None:
    stamp.remove()
    progress.run(*PIP_INSTALL, "--requirement", requirements)
    stamp.write()


def build(keep_tools: bool, stamp: Stamp, progress: Progress) -> None:
    """Installing the package builds the pages: see build_hook.py."""
    stamp.remove()
    progress.run(*PIP_INSTALL, "--verbose", "--editable", ROOT)
    # A relative path outlasts a move of the folder. And it is ASCII, where Python 3.11 would read the
    # name of a folder such as 下載 in the wrong encoding.
    for link in VENV.glob("**/site-packages/*huetable.pth"):
        link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")
        # In a synced folder macOS marks all of .venv as hidden, and Python skips a hidden .pth file.
        if sys.platform == "darwin" and not (package := link.with_name("huetable")).is_symlink():
            package.symlink_to(os.path.relpath(ROOT / "src/huetable", link.parent))
    if not keep_tools:
        shutil.rmtree(NODE_MODULES, ignore_errors=True)
    stamp.write()


def steps_due(dev: bool) -> list[Step]:
    requirements = ROOT / ("requirements-dev.txt" if dev else "requirements.txt")
    installed = Stamp(requirements.name, [requirements])
    # The pages include a copy of the package, which a browser can run.
    sources = ("pyproject.toml", "web/*", "web/src/**/*", "src/**/*.py", "src/**/*.npz")
    built = Stamp("pages", [path for pattern in sources for path in ROOT.glob(pattern)])
    steps = []
    if not installed.holds():
        steps.append(Step("Installing Python's packages", partial(install, requirements, installed), ONLINE))
    if not (built.holds() and (ROOT / "src/huetable/static").is_dir() and (NODE_MODULES.is_dir() or not dev)):
        advice = ONLINE + (" A Mac must have macOS 12 or later." if sys.platform == "darwin" else "")
        steps.append(Step("Building the pages", partial(build, dev or NODE_MODULES.is_dir(), built), advice))
    return steps


def set_up(dev: bool) -> None:
    progress = Progress()
    if not venv_works():
        print("Setting Huetable up. This takes a minute or so, and only the first time.", file=sys.stderr)
        advice = "Huetable's folder must be one that you can write to. On Debian or Ubuntu, also: "
        side_by_side(
            [Step("Preparing Python", make_venv, advice + "sudo apt install python3-venv")], progress
        )
    side_by_side(steps_due(dev), progress)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="also install what the checks need")
    try:
        set_up(parser.parse_args().dev)
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next start takes up what is left.")
