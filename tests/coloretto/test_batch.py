"""The engine's rules against the readable ones."""

from random import Random

import numpy as np
import pytest

from huetable.bots.coloretto.engine import rules
from huetable.bots.coloretto.engine.batch import Batch
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.cards import INDEX
from huetable.games.coloretto.events import Draw, Joker, Pass, Take

OPTIONS = [
    {},
    {"scoring": "cumulative", "rounds": 5},
    {"scoring": "fresh", "column_limit": 4},
    {"column_limit": 3, "rounds": 1},
    {"rules": "classic"},
    {"rules": "classic", "side": "gray", "golden_joker": True},
]


def turns(state):
    """Every whole turn by the readable rules: its row and column, and the position after it."""
    found = {}
    for event in state.odds():
        found[INDEX[event.card], state.columns.index(()) if state.phase == "opening" else 0] = state.apply(
            event
        )
    for move in state.legal(state.turn):
        after = state.apply(move)
        if isinstance(move, Draw):
            for event in after.odds():
                holding = after.apply(event)
                found |= {(INDEX[event.card], p.column): holding.apply(p) for p in holding.legal(state.turn)}
        else:
            row = {Take: rules.TAKE, Joker: rules.PLAY_JOKER, Pass: rules.PASS}[type(move)]
            found[row, getattr(move, "column", 0)] = after
    return found


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_batched_rules_agree_with_the_readable_ones_turn_for_turn(seats, options):
    rng, before, allowed, chosen, after = Random(seats), [], [], [], []
    for eagerness in (0.05, 1, 1, 8):  # The first runs through the deck.
        state = COLORETTO.setup(seats, options)
        while not state.over:
            found = turns(state)
            step = rng.choices(list(found), [eagerness if row >= rules.TAKE else 1 for row, _ in found])[0]
            before.append(state.view(None))
            allowed.append(set(found))
            chosen.append(step)
            after.append(state := found[step])

    batch = Batch.of(before)
    assert [
        set(zip(*np.nonzero(steps), strict=True)) for steps in rules.steps(batch).transpose(2, 0, 1)
    ] == allowed
    rules.advance(batch, *np.array(chosen).T)
    assert (batch.cells == Batch.of([state.view(None) for state in after]).cells).all()
    for state, scores, wins in zip(after, rules.scores(batch).T, rules.wins(batch).T, strict=True):
        if state.over:
            assert (scores.tolist(), np.flatnonzero(wins).tolist()) == (state.scores(), state.winners())
