"""Gradient descent for a network."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from huetable.bots.coloretto.engine.batch import Array
from huetable.bots.coloretto.engine.features import SEAT_INPUTS, TABLE_INPUTS, Features
from huetable.bots.coloretto.engine.network import LEAD, POINTS, Layer, Network

HIDDEN, WIDER = (128, 64, 32), (192, 96, 32)
#: How much the error in points counts beside the error in chances, and the points beyond which it is capped.
LEAD_WEIGHT, LEAD_CAP = 0.02, 3.0


def untrained(rng: Generator) -> Network:
    layers: list[Layer] = []
    for inputs, outputs in pairwise((SEAT_INPUTS, *HIDDEN, 3)):
        scale = inputs**-0.5 * (1 if outputs in HIDDEN else 0.05)
        own = rng.normal(0, scale, (outputs, inputs))
        common = rng.normal(0, scale / 2, (outputs, inputs if layers else TABLE_INPUTS))
        layers.append(Layer(*(array.astype(np.float32) for array in (own, common, np.zeros((outputs, 1))))))
    return Network(layers)


def widened(network: Network, rng: Generator) -> Network:
    """With more units, which nothing listens to yet. So it judges just as before."""
    layers, added = [], 0
    for layer, width in zip(network.layers, (*WIDER, 3), strict=True):
        own, common = (np.pad(array, ((0, 0), (0, added))) for array in (layer.own, layer.common))
        added, scale = width - len(own), 0.7 * own.shape[1] ** -0.5
        own = np.vstack([own, rng.normal(0, scale, (added, own.shape[1]))])
        common = np.vstack([common, rng.normal(0, scale / 2, (added, common.shape[1]))])
        bias = np.pad(layer.bias, ((0, added), (0, 0)))
        layers.append(Layer(*(array.astype(np.float32) for array in (own, common, bias))))
    return Network(layers)


def gradients(network: Network, features: Features, targets: Array) -> tuple[list[Layer], Array]:
    """Of the chances' cross-entropy plus the leads' Huber loss. Also each line's mean squared error."""
    judgment, inputs, sharpness = network.trace(features)
    errors = judgment - targets
    seats, count = errors.shape[1:]
    by_logit = errors[0] / count
    by_lead = by_logit * sharpness + np.clip(errors[LEAD], -LEAD_CAP, LEAD_CAP) * (LEAD_WEIGHT / count)
    by_certainty = (by_logit * judgment[LEAD]).mean(axis=0) * sharpness
    slope = np.stack([by_logit, POINTS * (by_lead - by_lead.mean(axis=0)), np.tile(by_certainty, (seats, 1))])
    found = []
    for layer, (own, common) in zip(reversed(network.layers), reversed(inputs), strict=True):
        flat, summed = slope.reshape(len(slope), -1), slope.sum(axis=1)
        found.append(
            Layer(flat @ own.reshape(len(own), -1).T, summed @ common.T, summed.sum(1, keepdims=True))
        )
        if layer is not network.layers[0]:
            slope = (layer.own.T @ flat).reshape(own.shape) + (layer.common.T @ summed / seats)[:, None]
            slope *= own > 0
    return found[::-1], (errors**2).mean(axis=(1, 2))


class Soap:
    """Adam in the eigenbasis of each layer's gradients: SOAP, by Vyas and others (2024).

    It learns more from each example than Adam does, and examples are what is dear here.
    """

    def __init__(self, layer: Layer) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros_like(np.hstack(layer)), np.zeros_like(np.hstack(layer))
        self._spreads = [np.zeros((size, size), np.float32) for size in self._mean.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in self._mean.shape]

    def step(self, gradient: Layer, rate: float) -> None:
        slope = np.hstack(gradient)
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread += 0.01 * (side @ side.T - spread)
        if self._steps % 40 == 0 or self._steps < 10:
            self._bases = [
                np.linalg.eigh(spread.astype(float))[1].astype(np.float32) for spread in self._spreads
            ]
        self._steps += 1
        left, right = self._bases
        self._mean += 0.1 * (slope - self._mean)
        self._square += max(0.02, 1 / self._steps) * ((left.T @ slope @ right) ** 2 + 1e-20 - self._square)
        scaled = np.clip(left.T @ self._mean @ right / (np.sqrt(self._square) + 1e-8), -1, 1)
        change = left @ scaled @ right.T * (rate * min(self._steps / 50, 1))
        edges = np.cumsum([array.shape[1] for array in self._layer])[:-1]
        for array, part in zip(self._layer, np.hsplit(change, edges), strict=True):
            array -= part + 0.01 * rate * array
