"""Worker processes, as the server sees them."""

import asyncio
import logging
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from prometheus_client import Counter

from huetable.bots.coloretto.service.jobs import Job, Result

log = logging.getLogger(__name__)

#: -P keeps the current folder off the worker's import path.
COMMAND = (sys.executable, "-P", "-m", "huetable.bots.coloretto.service.worker")
#: How long a worker may take to start, and to answer, before it counts as hung.
START_SECONDS, HUNG_SECONDS = 120.0, 60.0
#: The pause before a worker is replaced doubles, between these, for as long as none gets ready.
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 0.2, 60.0

MOVES = Counter("huetable_bot_moves", "Choices that Coloretto's bots made", ["level"])
FALLBACKS = Counter("huetable_bot_fallbacks", "Those of them that no worker made in time", ["level"])

_RESULTS = msgspec.json.Decoder(list[Result])
_LONGEST_LINE = 2**22
#: The networks are too small to gain from more, and idle threads would spin on the server's cores.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}


class WorkerError(Exception):
    """The worker could not start, died, or made no sense."""


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    def send(self, jobs: list[Job]) -> None:
        assert self.process.stdin is not None
        try:
            self.process.stdin.write(msgspec.json.encode(jobs) + b"\n")
        except (OSError, RuntimeError) as error:  # uvloop raises the second for a closed pipe.
            raise WorkerError(str(error)) from error

    async def receive(self) -> list[Result]:
        assert self.process.stdout is not None
        try:
            line = await self.process.stdout.readline()
            if not line:
                raise WorkerError("it exited")
            return _RESULTS.decode(line)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise WorkerError(str(error)) from error

    async def watch(self) -> None:
        """Raises when the process ends."""
        raise WorkerError(f"it exited with status {await self.process.wait()}")


@asynccontextmanager
async def running_worker() -> AsyncIterator[Worker]:
    """A worker that lives as long as the block."""
    pipe = asyncio.subprocess.PIPE
    try:
        # In a session or a process group of its own, it does not hear the terminal's Ctrl+C.
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=pipe,
            stdout=pipe,
            limit=_LONGEST_LINE,
            env=os.environ | _ONE_THREAD,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except (OSError, NotImplementedError) as error:
        raise WorkerError(f"it could not start: {error}") from error
    try:
        yield Worker(process)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        assert process.stdin is not None
        process.stdin.close()
        # A second cancellation must not leave the process unreaped and its pipes open.
        ending = asyncio.create_task(process.communicate())
        try:
            await asyncio.shield(ending)
        finally:
            await ending


class _Request(msgspec.Struct):
    job: Job
    answer: asyncio.Future[Result]

    def settle(self, answer: Result) -> None:
        if not self.answer.done():
            self.answer.set_result(answer)


class Pool:
    """Each worker is kept by a task that feeds it, `batch` jobs at most, and replaces it when it fails."""

    def __init__(self, size: int, batch: int) -> None:
        self.ready = 0
        self._size, self._batch = size, batch
        #: Workers that have failed, and whose replacements are not ready.
        self._failed: set[int] = set()
        self._requests: asyncio.Queue[_Request] = asyncio.Queue()
        self._keepers: list[asyncio.Task[None]] = []

    def start(self) -> None:
        while len(self._keepers) < self._size:
            self._keepers.append(asyncio.create_task(self._keep_a_worker(len(self._keepers))))

    async def ask(self, job: Job, seconds: float) -> Result:
        """The answer is empty if every worker has failed, or if it does not come in time."""
        self.start()
        if len(self._failed) >= self._size:
            return Result()
        request = _Request(job, asyncio.get_running_loop().create_future())
        self._requests.put_nowait(request)
        try:
            return await asyncio.wait_for(request.answer, seconds)
        except TimeoutError:
            return Result()

    def count_move(self, level: str, in_time: bool) -> None:
        MOVES.labels(level).inc()
        if not in_time:
            FALLBACKS.labels(level).inc()

    async def close(self) -> None:
        self._size = 0
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        self._keepers.clear()

    async def _keep_a_worker(self, number: int) -> None:
        pause = FIRST_RETRY_SECONDS
        while self._size:  # A task group can swallow the cancellation that comes as its worker fails.
            try:
                async with running_worker() as worker:
                    async with asyncio.timeout(START_SECONDS):
                        await worker.receive()
                    pause = FIRST_RETRY_SECONDS
                    self._failed.discard(number)
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(worker.watch())
                        tasks.create_task(self._feed(worker))
            except* (WorkerError, TimeoutError) as errors:
                cause = str(errors.exceptions[0]) or "it hung"
                log.warning("A bot worker failed and will be replaced: %s", cause)
            finally:
                self._failed.add(number)
                while len(self._failed) >= self._size and not self._requests.empty():
                    self._requests.get_nowait().settle(Result())
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)

    async def _feed(self, worker: Worker) -> None:
        self.ready += 1
        requests: list[_Request] = []
        try:
            while True:
                requests = await self._next_batch()
                worker.send([request.job for request in requests])
                async with asyncio.timeout(HUNG_SECONDS):
                    answers = await worker.receive()
                for request, answer in zip(requests, answers, strict=False):
                    request.settle(answer)
        finally:
            self.ready -= 1
            for request in requests:
                request.settle(Result())

    async def _next_batch(self) -> list[_Request]:
        """The oldest requests that someone still waits for."""
        requests: list[_Request] = []
        while not requests or (len(requests) < self._batch and not self._requests.empty()):
            request = await self._requests.get()
            if not request.answer.done():
                requests.append(request)
        return requests
