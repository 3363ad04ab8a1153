"""Fixtures that every folder of tests may use."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import CHROMIUM_FLAGS, CHROMIUMS, Devices
from tests.support.node import Node
from tests.support.postgres import Postgres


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


@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium):
    """Call it for a page in a browser context of its own. An error in any page's console fails the test."""
    devices = Devices(chromium)
    yield devices.open
    devices.close()
    assert devices.errors == []
