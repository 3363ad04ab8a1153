"""A worker process: answers the jobs on its standard input, and ends when that closes."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

import msgspec

from huetable.bots.coloretto.adviser import advise
from huetable.bots.coloretto.coach import reviewing
from huetable.bots.coloretto.levels import choose
from huetable.bots.coloretto.puzzles import puzzle
from huetable.bots.coloretto.reviews import Review, ReviewProgress
from huetable.bots.coloretto.service.jobs import AdviceJob, Job, MoveJob, PuzzleJob, Result, ReviewJob
from huetable.games.record import read_record

#: Thinking gives way to the server's own work.
NICENESS = 5


def answer(jobs: Sequence[Job]) -> list[Result]:
    """All the moves are chosen together."""
    asked = [job for job in jobs if isinstance(job, MoveJob)]
    think_ms = min((job.think_ms for job in asked), default=0)
    moves = iter(choose([(job.level, job.view) for job in asked], Random(), think_ms))
    return [Result(next(moves)) if isinstance(job, MoveJob) else _coach(job) for job in jobs]


def _coach(job: AdviceJob | ReviewJob | PuzzleJob) -> Result:
    match job:
        case AdviceJob():
            return Result(advice=advise(job.view))
        case ReviewJob():
            return Result(review=next(_steps(job)))
        case PuzzleJob():
            return Result(puzzle=msgspec.json.encode(puzzle(job.seed, job.rules, job.difficulty)).decode())


@lru_cache(maxsize=1)  # The review that is under way.
def _steps(job: ReviewJob) -> Iterator[ReviewProgress | Review]:
    return reviewing(read_record(job.record))


def _send(answers: list[Result]) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(answers) + b"\n")
    sys.stdout.buffer.flush()


def serve() -> None:
    _send([])
    for jobs in map(msgspec.json.Decoder(list[Job]).decode, sys.stdin.buffer):
        _send(answer(jobs))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    try:
        serve()
    except BrokenPipeError:  # The server is gone, and a normal exit would try to flush again.
        os._exit(0)
