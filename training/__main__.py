"""Rebuilds the Coloretto networks by self-play, in about an hour of one core.

python -m training [--seed N] [--effort SHARE] [--keep FOLDER] [LESSON ...]
"""

import argparse
import logging
import time
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np

from huetable.bots.coloretto import engine
from huetable.bots.coloretto.engine.batch import Table
from huetable.bots.coloretto.engine.network import Network
from training.learning import untrained
from training.lessons import teach

log = logging.getLogger(__name__)


class Lesson(NamedTuple):
    #: The lesson whose network this one starts from.
    after: str | None
    #: The sizes of table, which take turns.
    seats: tuple[int, ...]
    harvests: int
    rate: float


#: One network learns a rule set at all sizes of table, and then copies of it specialize in the commonest.
LESSONS = {
    "columns": Lesson(None, (2, 3, 4, 3, 5), 650, 3e-3),
    "classic": Lesson(None, (2, 4, 3, 4, 5), 700, 3e-3),
    "columns-2": Lesson("columns", (2,), 450, 1.5e-3),
    "columns-3": Lesson("columns", (3,), 450, 1.2e-3),
    "classic-2": Lesson("classic", (2,), 450, 1.5e-3),
    "classic-4": Lesson("classic", (4,), 560, 1.2e-3),
    "classic-5": Lesson("classic-4", (5,), 110, 6e-4),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help=f"by default all: {', '.join(LESSONS)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the length of each lesson")
    parser.add_argument("--keep", type=Path, default=Path(engine.__file__).with_name("weights"))
    arguments = parser.parse_args()
    if unknown := set(arguments.lessons) - set(LESSONS):
        parser.error(f"there is no lesson {unknown.pop()}")
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    for name in arguments.lessons or LESSONS:
        lesson, began = LESSONS[name], time.process_time()
        rng = np.random.default_rng([arguments.seed, zlib.crc32(name.encode())])
        network = untrained(rng)
        if lesson.after:
            with (arguments.keep / f"{lesson.after}.npz").open("rb") as file:
                network = Network.load(file)
        tables = [Table(name.startswith("classic"), seats) for seats in lesson.seats]
        teach(network, tables, round(lesson.harvests * arguments.effort), lesson.rate, rng)
        with (arguments.keep / f"{name}.npz").open("wb") as file:
            network.save(file)
        log.info("%s took %.0f s", name, time.process_time() - began)


if __name__ == "__main__":
    main()
