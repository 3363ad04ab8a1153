"""Self-play and learning in turns."""

import logging
from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from huetable.bots.coloretto.engine.batch import Batch, Variant
from huetable.bots.coloretto.engine.features import describe
from huetable.bots.coloretto.engine.network import Network
from training.learning import Soap, gradients
from training.selfplay import Examples, SelfPlay

log = logging.getLogger(__name__)

#: How many harvests of a table are kept, how many steps follow each harvest, and the examples in a step.
KEPT, STEPS, EXAMPLES = 24, 16, 512


def teach(
    network: Network,
    variants: Sequence[Variant],
    harvests: int,
    rate: float,
    rng: Generator,
    grabbing: float = 0,
) -> None:
    """Improve the network at these tables. The learning rate and λ fall as it gets better."""
    games = {variant: SelfPlay(variant, rng, grabbing) for variant in variants}
    kept: dict[Variant, deque[Examples]] = {variant: deque(maxlen=KEPT) for variant in variants}
    pools: dict[Variant, Examples] = {}
    optimizers, errors = [Soap(layer) for layer in network.layers], []
    for done in range(harvests):
        variant, left = variants[done % len(variants)], 1 - done / harvests
        kept[variant].append(games[variant].harvest(network, 0.35 + 0.4 * left**2))
        pools[variant] = Examples(
            *(np.concatenate(arrays, -1) for arrays in zip(*kept[variant], strict=True))
        )
        # The games all start together, so the first harvests hold nothing but openings.
        for step in range(STEPS if done >= 4 * len(variants) else 0):
            variant = variants[(done * STEPS + step) % len(variants)]
            cells, targets = pools[variant]
            chosen = np.sort(rng.integers(cells.shape[1], size=EXAMPLES))
            features = describe(Batch(variant, cells).pick(chosen))
            slopes, error = gradients(network, features, targets[..., chosen])
            for optimizer, slope in zip(optimizers, slopes, strict=True):
                optimizer.step(slope, rate * min(1.0, 0.02 + 1.4 * left))
            errors.append(error)
        if done % 50 == 49:
            chances, points = np.sqrt(np.mean(errors[-50 * STEPS :], axis=0))
            log.info("%d of %d: off by %.2f %% and %.2f points", done + 1, harvests, 100 * chances, points)
