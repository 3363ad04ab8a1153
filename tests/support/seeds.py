"""Chance that can be repeated. It is put into the tests' servers from outside: the product takes no seed."""

import os
from pathlib import Path
from random import Random
from unittest.mock import patch

#: It names the file that holds the running test's seed.
SEED_FILE = "TEST_SEED_FILE"


class Dice(Random):
    """They start again whenever the seed changes, so one server deals to each test as if it ran alone."""

    def __init__(self):
        super().__init__()
        self._file, self._seed = Path(os.environ[SEED_FILE]), None

    def random(self):
        self._follow()
        return super().random()

    def getrandbits(self, k):
        self._follow()
        return super().getrandbits(k)

    def _follow(self):
        if (seed := self._file.read_text(encoding="utf-8")) != self._seed:
            self._seed = seed
            self.seed(seed)


def seeded_servers():
    return patch("huetable.server.run.SystemRandom", Dice)
