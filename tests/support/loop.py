"""Tests that are coroutines."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps


def asynchronous(test):
    """In a thread of its own, since Playwright may have a loop running in this one."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run
