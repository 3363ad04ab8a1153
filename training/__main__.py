"""Rebuilds the Coloretto networks by self-play, in four to five hours of one core.

python -m training [--seed N] [--effort SHARE] [--keep FOLDER] [--rules columns|classic]
"""

import argparse
import logging
import time
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from huetable.bots.coloretto import engine
from huetable.bots.coloretto.engine.batch import Variant
from huetable.bots.coloretto.engine.network import Network, file_name
from training.learning import untrained, widened
from training.lessons import teach

log = logging.getLogger(__name__)


class Lesson(NamedTuple):
    #: The sizes of table, which take turns.
    seats: tuple[int, ...]
    harvests: int
    rate: float
    #: The size of table whose network, as it stands by then, this lesson starts from.
    after: int | None = None
    #: See `SelfPlay`.
    grabbing: float = 0
    #: Whether the network is first given more units.
    widens: bool = False


#: One network learns a rule set at all sizes of table. Then each size's copy of it has lessons of its own.
LESSONS = {
    "columns": (
        Lesson((2, 3, 4, 3, 5), 650, 3e-3),
        Lesson((2,), 450, 1.5e-3, after=2),
        Lesson((2,), 250, 1.5e-3, after=2),
        Lesson((2,), 800, 1.5e-3, after=2),
        Lesson((3,), 450, 1.2e-3, after=3),
        Lesson((3,), 450, 1.2e-3, after=3),
        Lesson((5,), 280, 1.2e-3, after=5),
        Lesson((4,), 280, 1.2e-3, after=5),
        Lesson((5,), 150, 1.2e-3, after=5, grabbing=0.5),
        Lesson((4,), 150, 1.2e-3, after=4, grabbing=0.4),
    ),
    "classic": (
        Lesson((2, 4, 3, 4, 5), 700, 3e-3),
        Lesson((2,), 450, 1.5e-3, after=2),
        Lesson((2,), 1000, 1.5e-3, after=2),
        Lesson((2,), 1300, 1.5e-3, after=2, widens=True),
        Lesson((2,), 1100, 1e-3, after=2),
        Lesson((4,), 560, 1.2e-3, after=4),
        Lesson((4,), 700, 1.2e-3, after=4),
        Lesson((4,), 1000, 1.2e-3, after=4, grabbing=0.15, widens=True),
        Lesson((4,), 650, 1e-3, after=4),
        Lesson((5,), 200, 7e-4, after=4),
        Lesson((3,), 280, 9e-4, after=4),
        Lesson((3,), 480, 1e-3, after=3),
        Lesson((4,), 3000, 9e-4, after=4),
    ),
}


def learn(rules: str, effort: float, rng: Generator) -> dict[Variant, Network]:
    classic = rules == "classic"
    networks: dict[Variant, Network] = {}
    for lesson in LESSONS[rules]:
        began = time.process_time()
        network = deepcopy(networks[Variant(classic, lesson.after)]) if lesson.after else untrained(rng)
        if lesson.widens:
            network = widened(network, rng)
        variants = [Variant(classic, seats) for seats in lesson.seats]
        teach(network, variants, round(lesson.harvests * effort), lesson.rate, rng, lesson.grabbing)
        networks |= dict.fromkeys(variants, network)
        log.info("%s for %s took %.0f s", rules, lesson.seats, time.process_time() - began)
    return networks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=LESSONS, help="by default both")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the length of each lesson")
    parser.add_argument("--keep", type=Path, default=Path(engine.__file__).with_name("weights"))
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    arguments.keep.mkdir(parents=True, exist_ok=True)
    for rules in [arguments.rules] if arguments.rules else LESSONS:
        for variant, network in learn(rules, arguments.effort, np.random.default_rng(arguments.seed)).items():
            with (arguments.keep / file_name(variant)).open("wb") as file:
                network.save(file)


if __name__ == "__main__":
    main()
