"""Jobs answered with no worker process: in a browser, or on a server whose workers have failed."""

import asyncio

from huetable.bots.coloretto.service.jobs import Job, Result


def _answer(job: Job) -> Result:
    from huetable.bots.coloretto.service import worker  # The engine stays out until it is needed.

    return worker.answer([job])[0]


class InProcess:
    """Stands in for a `Pool`."""

    ready = 1

    def __init__(self) -> None:
        self._working = asyncio.Lock()

    def start(self) -> None: ...

    async def ask(self, job: Job, _seconds: float = 0) -> Result:
        async with self._working:  # More threads would only take the interpreter from the tables.
            await asyncio.sleep(0)  # A browser has no threads, so its tables get their turn between jobs.
            return await asyncio.to_thread(_answer, job)

    def count_move(self, level: str, in_time: bool) -> None: ...

    async def close(self) -> None: ...
