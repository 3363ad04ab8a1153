"""Fixtures that every folder of tests may use."""

import os
import random

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import CHROMIUM, CHROMIUM_FLAGS, Devices
from tests.support.forked import Forked
from tests.support.node import Node
from tests.support.postgres import Postgres
from tests.support.seeds import SEED_FILE

Node.launch = Forked
# As in the engine's workers. On busy cores, NumPy's spinning threads make the engine six times slower.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=random.randrange(10**6), help="Deal as a failed test did.")


@pytest.fixture(scope="session", autouse=True)
def seed_file(tmp_path_factory, pytestconfig):
    path = tmp_path_factory.mktemp("seed") / "seed"
    path.write_text(str(pytestconfig.option.seed), encoding="utf-8")
    os.environ[SEED_FILE] = str(path)
    return path


@pytest.fixture(autouse=True)
def _seed(seed_file, request):
    """For the servers' cards and the test's own `random`. pytest shows what is printed if the test fails."""
    print(f"To deal the same again: --seed {request.config.option.seed}")
    seed = f"{request.config.option.seed} {request.node.nodeid}"
    seed_file.write_text(seed, encoding="utf-8")
    random.seed(seed)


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
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)


@pytest.fixture
def device(chromium):
    """Call it for a page in a browser context of its own. An error in any page's console fails the test."""
    devices = Devices(chromium)
    yield devices.open
    devices.close()
    assert devices.errors == []
