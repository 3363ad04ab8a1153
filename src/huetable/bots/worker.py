"""A worker process: answers the jobs on its standard input, and ends when that closes."""

import os
import sys
from random import Random
from typing import cast

import msgspec

from huetable.bots.jobs import Answer, Chosen, Job, MoveJob, Ready
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.record import read_record

#: Thinking gives way to the server's own work.
NICENESS = 5


def _send(answer: Answer) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
    sys.stdout.buffer.flush()


def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)


def serve() -> None:
    from huetable.bots.coloretto.coach import review
    from huetable.bots.coloretto.search import Searcher

    searcher = Searcher(Random())
    _send(Ready())
    jobs: msgspec.json.Decoder[Job] = msgspec.json.Decoder(Job)
    for job in map(jobs.decode, sys.stdin.buffer):
        if isinstance(job, MoveJob):
            _send(Chosen(cast(ColorettoMove, searcher.move(job.view, job.think_ms))))
        else:
            _give_way()  # Further, so that a review does not weaken the bots that are playing.
            _send(review(read_record(job.record), _send))


if __name__ == "__main__":
    _give_way()
    try:
        serve()
    except BrokenPipeError:  # The server is gone, and a normal exit would try to flush again.
        os._exit(0)
