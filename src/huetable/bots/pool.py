"""Worker processes, as the server sees them. Nothing here loads Numba."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

import msgspec

from huetable.bots.jobs import Answer, Chosen, Job, MoveJob
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move

log = logging.getLogger(__name__)

#: -P keeps the current folder off the worker's import path.
COMMAND = (sys.executable, "-P", "-m", "huetable.bots.worker")
#: How long past its budget an answer may come, and how long past it a worker counts as hung.
GRACE_SECONDS = 0.5
HUNG_SECONDS = 10.0
COMPILE_SECONDS = 600.0
#: The pause before a worker is replaced doubles, between these, for as long as none gets ready.
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 0.2, 60.0
WAITING_PER_WORKER = 4

_ANSWERS: msgspec.json.Decoder[Answer] = msgspec.json.Decoder(Answer)
_LONGEST_LINE = 2**22


class WorkerError(Exception):
    """The worker could not start, died, or made no sense."""


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    def send(self, job: Job) -> None:
        assert self.process.stdin is not None
        try:
            self.process.stdin.write(msgspec.json.encode(job) + b"\n")
        except (OSError, RuntimeError) as error:  # uvloop raises the second for a closed pipe.
            raise WorkerError(str(error)) from error

    async def receive(self) -> Answer:
        assert self.process.stdout is not None
        try:
            line = await self.process.stdout.readline()
            if not line:
                raise WorkerError("it exited")
            return _ANSWERS.decode(line)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise WorkerError(str(error)) from error

    async def watch(self) -> None:
        """Raises when the process ends."""
        raise WorkerError(f"it exited with status {await self.process.wait()}")


@asynccontextmanager
async def running_worker() -> AsyncIterator[Worker]:
    """A worker that lives as long as the block. Its first answer is `Ready`."""
    pipe = asyncio.subprocess.PIPE
    try:
        # In a session of its own, it does not hear the terminal's Ctrl-C.
        process = await asyncio.create_subprocess_exec(
            *COMMAND, stdin=pipe, stdout=pipe, limit=_LONGEST_LINE, start_new_session=True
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
    view: ColorettoView
    #: When the thinking must be over.
    deadline: float
    answer: asyncio.Future[Move | None]

    def settle(self, move: Move | None) -> None:
        if not self.answer.done():
            self.answer.set_result(move)


class Pool:
    """Searches for moves. Each worker is kept by a task that feeds it, and replaces it when it fails."""

    def __init__(self, size: int, think_ms: int) -> None:
        self.ready = 0
        self._size = size
        self._think_seconds = think_ms / 1000
        self._requests: asyncio.Queue[_Request] = asyncio.Queue()
        self._keepers: list[asyncio.Task[None]] = []

    def start(self) -> None:
        while len(self._keepers) < self._size:
            self._keepers.append(asyncio.create_task(self._keep_a_worker()))

    async def search(self, view: ColorettoView) -> Move | None:
        """None if no worker is ready, too many requests wait, or the answer does not come in time."""
        self.start()
        if self._requests.qsize() >= self.ready * WAITING_PER_WORKER:
            return None
        # A request may wait for as long as it may think.
        allowed = 2 * self._think_seconds + GRACE_SECONDS
        request = _Request(view, monotonic() + allowed, asyncio.get_running_loop().create_future())
        self._requests.put_nowait(request)
        try:
            return await asyncio.wait_for(request.answer, allowed + GRACE_SECONDS)
        except TimeoutError:
            return None

    async def close(self) -> None:
        self._size = 0
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        self._keepers.clear()

    async def _keep_a_worker(self) -> None:
        pause = FIRST_RETRY_SECONDS
        while True:
            try:
                async with running_worker() as worker:
                    async with asyncio.timeout(COMPILE_SECONDS):
                        await worker.receive()
                    pause = FIRST_RETRY_SECONDS
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(worker.watch())
                        tasks.create_task(self._feed(worker))
            except* (WorkerError, TimeoutError) as errors:
                cause = str(errors.exceptions[0]) or "it hung"
                log.warning("A bot worker failed and will be replaced: %s", cause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)

    async def _feed(self, worker: Worker) -> None:
        self.ready += 1
        try:
            while True:
                request = await self._requests.get()
                move = None
                try:
                    move = await self._ask(worker, request)
                finally:
                    request.settle(move)
        finally:
            self.ready -= 1
            while not self.ready and not self._requests.empty():
                self._requests.get_nowait().settle(None)

    async def _ask(self, worker: Worker, request: _Request) -> Move | None:
        # The more requests wait, the less each one thinks.
        seconds = min(self._think_seconds / (1 + self._requests.qsize()), request.deadline - monotonic())
        if request.answer.done() or seconds <= 0:
            return None
        worker.send(MoveJob(request.view, 1000 * seconds))
        async with asyncio.timeout(seconds + HUNG_SECONDS):
            answer = await worker.receive()
        return answer.move if isinstance(answer, Chosen) else None
