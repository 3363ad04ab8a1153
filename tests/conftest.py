"""Fixtures that every folder of tests may use."""

import asyncio
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import CHROMIUM_FLAGS, CHROMIUMS, Devices
from tests.support.contexts import Contexts
from tests.support.forked import Forked
from tests.support.node import Node
from tests.support.postgres import Postgres

Node.launch = Forked


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running server whose bots do not pause. `site.url` has no slash at its end."""
    flags = ["--no-rate-limit", "--bot-pause", "0", "--think-ms", "10", "--host-away", "1"]
    with Node(tmp_path_factory.mktemp("site") / "tables.db", *flags) as node:
        yield node


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """What `--db` takes for an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def browser_and_loop():
    """Playwright's loop counts as running until it stops, so it is set aside for tests that run their own."""
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def chromium(browser_and_loop):
    browser, loop = browser_and_loop
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def kept_contexts(browser_and_loop):
    return Contexts(browser_and_loop[0])


@pytest.fixture
def device(chromium, kept_contexts):
    """Call it for a page in a browser context of its own. An error in any page's console fails the test."""
    devices = Devices(chromium, kept_contexts)
    yield devices.open
    devices.close()
    assert devices.errors == []
