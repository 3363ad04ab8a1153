"""A worker that misbehaves to order: `fake_worker.py FOLDER`. It does what the file FOLDER/mode says."""

import json
import os
import sys
import time
from pathlib import Path


def say(**answer):
    print(json.dumps(answer), flush=True)


def work(folder):
    mode = (folder / "mode").read_text
    (folder / f"started-{os.getpid()}").touch()
    while mode() == "compiling":
        time.sleep(0.01)
    say(type="Ready")
    for line in sys.stdin:
        (folder / "asked").touch()
        while mode() == "stuck":
            time.sleep(0.01)
        if mode() == "dying":
            os._exit(1)
        if mode() == "babbling":
            print("not JSON", flush=True)
        elif json.loads(line)["type"] == "MoveJob":
            say(type="Chosen", move={"type": "take", "seat": 0, "column": 9 if mode() == "cheating" else 2})


if __name__ == "__main__":
    work(Path(sys.argv[1]))
