"""Games that a network plays against itself, and what it should learn from them."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from huetable.bots.coloretto.engine.batch import KINDS, OVER, Array, Batch, Variant
from huetable.bots.coloretto.engine.network import CHANCES, LEAD, Network
from huetable.bots.coloretto.engine.rules import PASS, advance
from huetable.bots.coloretto.engine.search import DRAW, Outlook, look, step_of
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.position import Position

#: How many games run side by side, and how many turns of each make one harvest.
GAMES, TURNS = 160, 16
#: A move that gives up more than this is an experiment, and what follows says nothing about the best one.
EXPERIMENT = 0.01
#: Seats are dealt one of each: how far they misjudge a move, and how much they overrate drawing.
SLOPPINESS = (0.001, 0.002, 0.002, 0.005, 0.005, 0.01, 0.02, 0.06)
PATIENCE = (0.0,) * 12 + (0.02, 0.05, 0.3, -0.05)
#: What a grabber would give, in points, to have a column now rather than later.
HURRY = 1.5


class Examples(NamedTuple):
    cells: Array
    targets: Array


def starts(variant: Variant, rng: Generator, count: int = GAMES) -> Batch:
    """First positions: about half with the default options, and the rest with any."""
    views = []
    for _ in range(count):
        options: dict[str, object]
        if variant.classic:
            side = "gray" if rng.random() < 0.2 else "brown"
            options = {"rules": "classic", "side": side, "golden_joker": bool(rng.random() < 0.25)}
        elif rng.random() < 0.55:
            options = {}
        else:
            options = {
                "rounds": int(rng.integers(1, 6)),
                "scoring": str(rng.choice(["final", "cumulative", "fresh"])),
                "column_limit": int(rng.integers(3, 7)) if rng.random() < 0.5 else None,
            }
        state = COLORETTO.setup(variant.seats, options)
        assert isinstance(state, Position)
        views.append(state.view(None))
    return Batch.of(views)


class SelfPlay:
    def __init__(self, variant: Variant, rng: Generator, grabbing: float = 0) -> None:
        """A share `grabbing` of the turns is played for points and in a hurry, and the network expects that.

        Else it learns to count on everyone's patience, and is left with nothing when the columns run out.
        """
        self._grabbing = grabbing
        self._rng, self._starts = rng, starts(variant, rng)
        self._games = self._starts.pick(np.arange(GAMES))
        self._habits = np.zeros((2, variant.seats, GAMES))
        self._restart(np.arange(GAMES))

    def harvest(self, network: Network, carry: float) -> Examples:
        """Play on, and return the positions met with better judgments of them.

        A target is the judgment one turn ahead, over all the cards that could come, plus the share `carry`
        (the λ of TD(λ)) of the error found in the position that did come. So the cards add next to no noise.
        """
        games, every = self._games, np.arange(GAMES)
        cells, targets, expected, carries = [], [], [], []
        for _ in range(TURNS):
            outlook = look(network, games)
            cells.append(games.cells.copy())
            grab, after_grab = self._grab(outlook)
            grabs = self._rng.random(GAMES) < self._grabbing
            targets.append(outlook.judgment + self._grabbing * (after_grab - outlook.judgment))
            row, column, loss = self._choose(outlook, np.where(grabs, grab, -1))
            expected.append(outlook.after[:, :, row, column, every])
            advance(games, row, column)
            carries.append(carry * ((loss < EXPERIMENT) & (games.phase != OVER)))
            self._restart(np.flatnonzero(games.phase == OVER))
        for turn in reversed(range(TURNS - 1)):
            targets[turn] += carries[turn] * (targets[turn + 1] - expected[turn])
        joined = np.concatenate(targets, axis=-1)
        joined[CHANCES] = np.maximum(joined[CHANCES], 0)
        joined[CHANCES] /= joined[CHANCES].sum(axis=0)
        return Examples(np.concatenate(cells, axis=-1), joined)

    def _grab(self, outlook: Outlook) -> tuple[Array, Array]:
        """Each game's choice for a grabber, and the judgment after it."""
        every, turn = np.arange(GAMES), self._games.turn
        others = outlook.after[:, :, KINDS:].reshape(*outlook.draw.shape[:2], -1, GAMES)
        judgments = np.concatenate([outlook.draw[:, :, None], others], axis=2)
        leads = np.where(np.isfinite(outlook.choices), judgments[LEAD, turn, :, every].T, -np.inf)
        leads[1 : 1 + (PASS - KINDS) * self._games.variant.columns] += HURRY
        choice = leads.argmax(axis=0)
        return choice, judgments[:, :, choice, every]

    def _choose(self, outlook: Outlook, grabs: Array) -> tuple[Array, Array, Array]:
        """Each game's step, and what the mover gave up by it. `grabs` has a choice where that is made."""
        rng, every = self._rng, np.arange(GAMES)
        sloppiness, patience = self._habits[:, self._games.turn, every]
        felt = outlook.choices + sloppiness * rng.gumbel(size=outlook.choices.shape)
        felt[DRAW] += patience
        choice = np.where(grabs < 0, felt.argmax(axis=0), grabs)
        card = (outlook.odds / rng.exponential(size=(KINDS, GAMES))).argmax(axis=0)
        places = outlook.merits[card, :, every].T
        place = (places + sloppiness * rng.gumbel(size=places.shape)).argmax(axis=0)
        loss = (outlook.choices.max(axis=0) - outlook.choices[choice, every]) * (grabs < 0)
        drawn = choice == DRAW
        loss[drawn] += places.max(axis=0)[drawn] - places[place, every][drawn]
        row, column = step_of(choice, self._games)
        return np.where(drawn, card, row), np.where(drawn, place, column), loss

    def _restart(self, games: Array) -> None:
        """With the same options, so that those which make a game short get their share of the turns."""
        rng, size = self._rng, (self._games.variant.seats, len(games))
        self._games.cells[:, games] = self._starts.cells[:, games]
        self._habits[:, :, games] = rng.choice(SLOPPINESS, size), rng.choice(PATIENCE, size)
