"""A network that gives every seat's winning chances.

All seats go through the same layers side by side. A layer sees one seat, and what the seats have in common:
the first the table's inputs, and the later ones the mean of all seats in the layer before.
"""

from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple, Self

import numpy as np

from huetable.bots.coloretto.engine.batch import OVER, Array, Batch, Variant
from huetable.bots.coloretto.engine.features import Features, describe
from huetable.bots.coloretto.engine.rules import scores, wins

#: A judgment has two lines: each seat's winning chances, and its likely final lead over the mean score.
CHANCES, LEAD = range(2)
#: The points that one unit of output stands for.
POINTS = 5.0
#: Larger batches are judged in parts, which fit the processor's cache.
_PART = 1000


class Layer(NamedTuple):
    own: Array
    common: Array
    bias: Array


class Trace(NamedTuple):
    """A judgment with the workings that training needs."""

    judgment: Array
    #: Each layer's two inputs.
    inputs: list[tuple[Array, Array]]
    #: How much a point of lead counts toward winning.
    sharpness: Array


class Network(NamedTuple):
    layers: list[Layer]

    @classmethod
    def load(cls, file: IO[bytes]) -> Self:
        arrays = [array.astype(np.float32) for array in np.load(file).values()]
        return cls([Layer(*arrays[at : at + 3]) for at in range(0, len(arrays), 3)])

    def save(self, file: IO[bytes]) -> None:
        np.savez_compressed(file, *(array.astype(np.float16) for layer in self.layers for array in layer))

    def bolder(self, factor: float) -> "Network":
        """The same network, with its log-odds multiplied by `factor`."""
        scale, shift = np.array([[[factor], [1], [1]], [[0], [0], [np.log(factor)]]], np.float32)
        own, common, bias = self.layers[-1]
        return Network([*self.layers[:-1], Layer(own * scale, common * scale, bias * scale + shift)])

    def precise(self) -> "Network":
        """Slower, but once its judgments are stored in 32 bits, every machine has the very same ones."""
        return Network([Layer(*(array.astype(np.float64) for array in layer)) for layer in self.layers])

    def judge(self, batch: Batch) -> Array:
        """By line and seat. A game that is over gets its result."""
        parts = np.array_split(batch.cells, len(batch) // _PART + 1, axis=1)
        judgment = np.concatenate([self.trace(describe(Batch(batch.variant, p))).judgment for p in parts], -1)
        over = np.flatnonzero(batch.phase == OVER)
        if len(over):
            ended = batch.pick(over)
            final = np.maximum(scores(ended), -30)
            judgment[:, :, over] = wins(ended), final - final.mean(axis=0)
        return judgment

    def trace(self, features: Features) -> Trace:
        own, common, inputs = features.seats, features.table, []
        floor, shares = np.zeros(own[0].size, np.float32), np.full(len(own[0]), 1 / len(own[0]), np.float32)
        for layer in self.layers:
            inputs.append((own, common))
            flat = layer.own @ own.reshape(len(own), -1)
            own = flat.reshape(len(flat), *own.shape[1:])
            own += (layer.common @ common + layer.bias)[:, None]
            if layer is not self.layers[-1]:
                np.maximum(flat, floor, out=flat)
                common = shares @ own
        edge, correction, certainty = own
        lead = features.guess + POINTS * correction
        lead -= lead.mean(axis=0)
        sharpness = 0.2 * np.exp(np.minimum(certainty.mean(axis=0), 3))
        logits = edge + sharpness * lead
        odds = np.exp(np.maximum(logits - logits.max(axis=0), -20))
        return Trace(np.stack([odds / odds.sum(axis=0), lead]), inputs, sharpness)


def file_name(variant: Variant) -> str:
    return f"{'classic' if variant.classic else 'columns'}-{variant.seats}.npz"


@cache
def network_for(variant: Variant) -> Network:
    with files(__package__).joinpath("weights", file_name(variant)).open("rb") as file:
        return Network.load(file)
