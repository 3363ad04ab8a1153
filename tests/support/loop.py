"""Tests that are coroutines."""

import asyncio
from functools import wraps


def asynchronous(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run
