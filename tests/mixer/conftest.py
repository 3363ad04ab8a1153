import json
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def script():
    """Calls the browser's code with no page: `script("mix", "cmy", [30, 70, 90])`. See logic.ts."""
    command = [find_deno_bin(), "run", "--quiet", "--config", "deno.json", HERE / "logic.ts"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=HERE.parents[1] / "web", **pipes) as process:

        def call(name, *arguments):
            print(json.dumps([name, arguments]).replace("NaN", '"NaN"'), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield call


@pytest.fixture
def mixer(site, device):
    """Opens a mode on a new device."""

    def open_mixer(fragment="", *arguments, before=None, **options):
        page = device(*arguments, **options)
        if before:
            before(page)
        page.goto(f"{site.url}/mixer/{fragment}")
        page.wait_for_selector("main > *")
        return page

    return open_mixer
