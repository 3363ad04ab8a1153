"""Run by `bench.strength` on another checkout's code: answers each line's view with `hard`'s move."""

import sys
import time
from random import Random

import msgspec

from huetable.bots.coloretto.search import Searcher
from huetable.games.coloretto.view import ColorettoView

if __name__ == "__main__":
    searcher = Searcher(Random(1), time.thread_time)
    for line in sys.stdin.buffer:
        move = searcher.move(msgspec.json.decode(line, type=ColorettoView), float(sys.argv[1]))
        print(msgspec.json.encode(move).decode(), flush=True)
