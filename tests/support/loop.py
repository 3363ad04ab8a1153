"""Tests that are coroutines."""

import asyncio
from concurrent.futures import Future
from functools import wraps
from threading import Thread


def run(coroutine):
    """`asyncio.run` in a thread of its own, since Playwright's loop occupies the main one once it starts."""
    outcome = Future()

    def work():
        try:
            outcome.set_result(asyncio.run(coroutine))  # noqa: TID251
        except BaseException as failure:  # noqa: BLE001 - pytest's own outcomes are no Exceptions
            outcome.set_exception(failure)

    Thread(target=work, daemon=True).start()
    return outcome.result()


def asynchronous(test):
    @wraps(test)
    def wrapped(**fixtures):
        run(test(**fixtures))

    return wrapped
