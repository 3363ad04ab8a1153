"""A worker that misbehaves to order: `fake_worker.py FOLDER`. It does what the file FOLDER/mode says."""

import json
import os
import sys
import time
from pathlib import Path


def say(answers):
    print(json.dumps(answers), flush=True)


def work(folder):
    mode = (folder / "mode").read_text
    (folder / f"started-{os.getpid()}").touch()
    while mode() == "starting":
        time.sleep(0.01)
    say([])
    for line in sys.stdin:
        with (folder / "asked").open("a") as asked:
            print(len(json.loads(line)), file=asked)
        while mode() == "stuck":
            time.sleep(0.01)
        if mode() == "dying":
            os._exit(1)
        if mode() == "babbling":
            print("not JSON", flush=True)
        else:
            move = {"type": "take", "seat": 0, "column": 9 if mode() == "cheating" else 2}
            say([{"move": move} for _ in json.loads(line)])


if __name__ == "__main__":
    work(Path(sys.argv[1]))
