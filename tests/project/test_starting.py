"""The set-up and the files that start it. `bench.first_start` makes a whole first start."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from scripts import set_up
from tests.support.docs import ROOT


@pytest.fixture
def download(tmp_path, monkeypatch):
    """A small project whose installing is written down, and leaves what pip would."""
    root, done = tmp_path / "下載", []
    for name in ["requirements.txt", "requirements-dev.txt", "pyproject.toml", "web/src/main.tsx"]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name)
    packages = root / ".venv/lib/site-packages"
    packages.mkdir(parents=True)

    def run(_progress, *command):
        done.append(command[-1].name)
        if command[-1] == root:
            for folder in ("src/huetable/static", "web/node_modules"):
                (root / folder).mkdir(parents=True, exist_ok=True)
            (packages / "_huetable.pth").write_text(str(root / "src"), encoding="utf-8")

    def start(dev=False):
        done.clear()
        set_up.side_by_side(set_up.steps_due(dev), set_up.Progress())
        return set(done)

    for name, path in [("ROOT", "."), ("VENV", ".venv"), ("NODE_MODULES", "web/node_modules")]:
        monkeypatch.setattr(set_up, name, root / path)
    monkeypatch.setattr(set_up.Progress, "run", run)
    return root, start


def test_a_step_is_done_again_only_when_what_it_reads_has_changed_whatever_the_date(download):
    root, start = download
    assert (start(), start()) == ({"requirements.txt", "下載"}, set())
    (root / "web/src/main.tsx").write_text("A newer release")
    os.utime(root / "web/src/main.tsx", (0, 0))
    assert start() == {"下載"}
    (root / "requirements.txt").write_text("A newer release")
    assert start() == {"requirements.txt"}
    shutil.rmtree(root / "src/huetable/static")
    assert start() == {"下載"}


def test_only_a_developer_keeps_the_pages_tools(download):
    root, start = download
    start()
    assert not (root / "web/node_modules").exists()
    assert start(dev=True) == {"requirements-dev.txt", "下載"}
    (root / "web/src/main.tsx").write_text("A change")
    start()
    assert (root / "web/node_modules").exists()


def test_the_code_is_found_by_a_path_that_does_not_name_the_folder(download):
    root, start = download
    start()
    assert (root / ".venv/lib/site-packages/_huetable.pth").read_text() == "../../../src"


def test_on_a_mac_the_code_is_found_though_no_pth_file_is_read(download, monkeypatch):
    root, start = download
    monkeypatch.setattr(set_up, "sys", SimpleNamespace(platform="darwin", stderr=sys.stderr))
    for release in "12":
        (root / "web/src/main.tsx").write_text(release)
        start()
    (root / "src/huetable/__main__.py").write_text("print('found')")
    command, packages = [sys.executable, "-S", "-m", "huetable"], root / ".venv/lib/site-packages"
    assert subprocess.check_output(command, cwd=packages) == b"found\n"


def test_a_step_that_fails_shows_what_it_printed_and_what_to_do(capsys):
    def step(title, code):
        return set_up.Step(title, lambda progress: progress.run(sys.executable, "-c", code), "Try again.")

    with pytest.raises(SystemExit, match=r"No route to 天空\s+Try again."):
        set_up.side_by_side([step("Fetching", "exit('No route to 天空')")], set_up.Progress())
    set_up.side_by_side([step("Building", "print('chatter')")], set_up.Progress())
    said = [line.partition(" s  ")[2] for line in capsys.readouterr().err.splitlines()]
    assert said == ["Fetching...", "Fetching: failed", "Building...", "Building: done"]


def test_without_python_the_macs_file_says_where_to_get_it_and_waits(tmp_path):
    for program in ("sh", "dirname", "cat"):
        (tmp_path / program).symlink_to(shutil.which(program))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([ROOT / "play-on-mac.command"], env={"PATH": str(tmp_path)}, **pipes) as window:
        assert window.stdout.read(12) == b"Press Return"
        assert window.poll() is None
        assert b"https://www.python.org/downloads/" in window.communicate(b"\n")[1]
    assert window.returncode == 1


def test_the_windows_file_has_the_line_ends_and_the_letters_that_cmd_can_read():
    script = (ROOT / "play-on-windows.bat").read_bytes()
    assert script.isascii()
    assert script.count(b"\n") == script.count(b"\r\n")
