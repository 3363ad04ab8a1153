"""The training, in miniature."""

import numpy as np
import pytest

from huetable.bots.coloretto.engine.batch import Batch, Variant
from huetable.bots.coloretto.engine.features import describe
from huetable.bots.coloretto.engine.network import CHANCES, LEAD, Layer, Network, file_name, network_for
from training import __main__ as command
from training import learning, lessons, selfplay

VARIANT = Variant(classic=False, seats=2)


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(learning, "HIDDEN", (12, 8))
    monkeypatch.setattr(learning, "WIDER", (16, 10))
    monkeypatch.setattr(selfplay, "GAMES", 24)
    monkeypatch.setattr(lessons, "EXAMPLES", 64)


def examples(network):
    cells, targets = selfplay.SelfPlay(VARIANT, np.random.default_rng(5)).harvest(network, 0.5)
    return describe(Batch(VARIANT, cells)), targets


def loss(network, features, targets):
    judgment = network.trace(features).judgment
    off = np.abs(judgment[LEAD] - targets[LEAD])
    near = np.minimum(off, learning.LEAD_CAP)
    losses = learning.LEAD_WEIGHT * near * (off - near / 2) - targets[CHANCES] * np.log(judgment[CHANCES])
    return losses.sum(axis=0).mean()


def taught(seed):
    rng = np.random.default_rng(seed)
    network = learning.untrained(rng)
    lessons.teach(network, [VARIANT], 7, 0.01, rng)
    return network


def test_the_gradients_are_the_slopes_of_the_loss():
    rng = np.random.default_rng(0)
    network = learning.untrained(rng)
    features, targets = examples(network)
    network = Network([Layer(*(array.astype(float) for array in layer)) for layer in network.layers])
    before = loss(network, features, targets)
    for layer, slopes in zip(network.layers, learning.gradients(network, features, targets)[0], strict=True):
        for array, slope in zip(layer, slopes, strict=True):
            nudge = rng.normal(0, 1e-7, array.shape)
            array += nudge
            assert loss(network, features, targets) - before == pytest.approx(
                (slope * nudge).sum(), 0.01, 1e-12
            )
            array -= nudge


def test_a_seed_repeats_a_lesson_and_the_network_learns_from_it():
    first, again, untrained = taught(1), taught(1), learning.untrained(np.random.default_rng(1))
    assert all((one.own == other.own).all() for one, other in zip(first.layers, again.layers, strict=True))
    features, targets = examples(first)
    assert loss(first, features, targets) < loss(untrained, features, targets)


def test_a_widened_network_judges_as_before():
    network = taught(1)
    features, _ = examples(network)
    wider = learning.widened(network, np.random.default_rng(2))
    assert [len(layer.own) for layer in wider.layers] == [16, 10, 3]
    assert wider.trace(features).judgment == pytest.approx(network.trace(features).judgment, abs=1e-4)


def test_the_command_writes_a_network_of_the_shipped_shape_for_every_table(monkeypatch, tmp_path):
    monkeypatch.undo()
    monkeypatch.setattr("sys.argv", ["training", "--effort", "0", "--keep", str(tmp_path)])
    command.main()
    for variant in (Variant(classic, seats) for classic in (False, True) for seats in range(2, 6)):
        with (tmp_path / file_name(variant)).open("rb") as file:
            made = Network.load(file)
        shipped = network_for(variant)
        assert [layer.own.shape for layer in made.layers] == [layer.own.shape for layer in shipped.layers]
