"""The first start of a fresh download, with nothing cached: `python -m bench.first_start`.

The time runs until the site answers. Sizes are taken after a game of each kind against bots, since modules
are compiled as they are first used.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from tests.support.node import Node, wait_until
from tests.support.seats import finish_against_bots, sit

ROOT = Path(__file__).parents[1]


def size(folder: Path) -> str:
    files = [path.lstat() for path in folder.rglob("*")]
    content, blocks = sum(file.st_size for file in files), sum(file.st_blocks * 512 for file in files)
    return f"{content / 1e6:.0f} MB ({blocks / 1e6:.0f} on disk)"


def answers(node: Node) -> bool:
    assert node.process.poll() is None, node.log
    with suppress(httpx.TransportError):
        return node.http.get("/healthz").is_success
    time.sleep(0.1)
    return False


def play(node: Node) -> None:
    for game, options, bot in [("coloretto", {"rounds": 1}, {"level": "hard"}), ("match", {}, {})]:
        (ann,) = sit(node, game, ["Ann"], **options)
        ann.do(type="add_bot", **bot)
        ann.do(type="start")
        finish_against_bots(ann)
        ann.close()


def measure(folder: Path) -> None:
    download, caches = folder / "huetable", folder / "caches"
    subprocess.run(["git", "clone", "--quiet", ROOT, download], check=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env["PATH"] = os.pathsep.join([f"{sys.base_prefix}/bin", os.defpath])
    env |= {"XDG_CACHE_HOME": str(caches), "PIP_CACHE_DIR": f"{caches}/pip", "DENO_DIR": f"{caches}/deno"}
    node = Node(folder / "tables.db", "--bot-pause", "0", "--think-ms", "20")
    command = [str(download / "scripts/run"), *node.command[4:]]
    began = time.monotonic()
    node.process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        wait_until(lambda: answers(node), 1200)
        seconds, cpu = time.monotonic() - began, sum(psutil.Process(node.process.pid).cpu_times()[:4])
        play(node)
    finally:
        node.process.terminate()
        node.process.wait()
    print(f"{seconds:.0f} s, {cpu:.0f} CPU-seconds")
    for name, part in [(".venv", download / ".venv"), ("caches", caches)]:
        print(f"  {name}: {size(part)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
