"""The package as users install it: outside the checkout, and with no Node.js."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.node import Node
from tests.support.seats import finish_against_bots, sit

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a new repository, with nothing built."""
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    run("git", "init", folder)
    run(*git, "add", "--all", cwd=ROOT)
    run(
        *git,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "--no-gpg-sign",
        "-m",
        "All",
    )
    return folder


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bin")
    programs = {program.name: program for program in Path("/usr/bin").iterdir()}
    for name, program in (programs | {"git": shutil.which("git")}).items():
        if name not in ("node", "nodejs", "npm", "npx", "deno"):
            (folder / name).symlink_to(program)
    return {**os.environ, "PATH": str(folder), "PYTHONPATH": ""}


def test_installed_by_uv_it_serves_the_whole_site_and_pip_builds_the_same(
    repository, without_node, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    package = f"git+{repository.as_uri()}"
    run(*UV, "venv", "--python", sys.executable, "venv")
    pinned = ["--constraints", ROOT / "requirements.txt"]
    run(*UV, "pip", "install", "--python", "venv", *pinned, package, env=without_node)

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", package, env=without_node)
    (site_packages,), (wheel,) = tmp_path.glob("venv/lib/*/site-packages"), tmp_path.glob("*.whl")
    installed = [path for path in site_packages.glob("huetable/**/*") if path.is_file()]
    with ZipFile(wheel) as built:
        names = {name for name in built.namelist() if name.startswith("huetable/")}
    assert names == {path.relative_to(site_packages).as_posix() for path in installed}

    run("venv/bin/huetable", "export", "site", env=without_node)  # It needs the worker's Python too.

    node = Node(tmp_path / "tables.db", "--bot-pause", "0", env=without_node)
    node.command[:3] = [str(tmp_path / "venv/bin/huetable")]
    with node:
        for page in ("/", "/mixer/"):
            assets = re.findall(r'"(?:\./)?(assets/[^"]+)"', node.http.get(page).text)
            assert {node.http.get(page + asset).status_code for asset in assets} == {200}
        (ann,) = sit(node, "match", ["Ann"])
        ann.do(type="add_bot")
        ann.do(type="start")
        finish_against_bots(ann)
