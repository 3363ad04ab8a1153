"""Looks ahead whole turns: every move, every card that could come, and every place for it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from huetable.bots.coloretto.engine.batch import KINDS, OVER, TURN, Array, Batch, one_hot, total
from huetable.bots.coloretto.engine.network import CHANCES, LEAD, Network
from huetable.bots.coloretto.engine.rules import PASS, advance, steps

#: What a point is worth beside winning chances. It keeps play sensible once the game is as good as decided.
POINT = 0.001
#: What it costs to draw or pass. Of moves that are as good as each other, it picks the one that takes.
HASTE = 0.002
#: The choices of a turn are a draw, and then the rows from `TAKE` on, column by column.
DRAW = 0

#: Says whether there is time to look at so many more positions.
GoOn = Callable[[int], bool]


class Outlook(NamedTuple):
    """What each step leads to, and what the mover should do."""

    #: By line, seat, row and column: the judgment after that step.
    after: Array
    #: By row and column: what the step is worth to the mover. Minus infinity if it is not possible.
    merits: Array
    #: By card: how likely it is to come next, and its best column.
    odds: Array
    places: Array
    #: By line and seat: the judgment of a draw.
    draw: Array
    #: What each choice is worth to the mover.
    choices: Array
    #: By line and seat: the judgment after the best choice.
    judgment: Array


def look(network: Network, batch: Batch) -> Outlook:
    """One turn ahead, in games that are not over."""
    possible = steps(batch)
    after = np.zeros((2, batch.variant.seats, *possible.shape), np.float32)
    children, (row, column, position) = _children(batch, possible)
    after[:, :, row, column, position] = network.judge(children)
    return _weigh(batch, possible, after)


def deepen(
    network: Network, batch: Batch, outlook: Outlook, chosen: Array, turns: int, go_on: GoOn = lambda _: True
) -> Outlook:
    """Follow the `chosen` steps for more `turns`, along the lines that good players would take."""
    if not turns or not chosen.any():
        return outlook
    children, indices = _children(batch, chosen)
    live = np.flatnonzero(children.phase != OVER)
    if not len(live) or not go_on(len(live)):
        return outlook
    children, (row, column, position) = children.pick(live), (index[live] for index in indices)
    below = look(network, children)
    if turns > 1:
        below = deepen(
            network, children, below, promising(below, below.choices.max(axis=0)), turns - 1, go_on
        )
    after = outlook.after.copy()
    after[:, :, row, column, position] = below.judgment
    return _weigh(batch, np.isfinite(outlook.merits), after)


def promising(outlook: Outlook, least: Array) -> Array:
    """The steps of the choices that are worth `least` or more. For a draw, each card's best place."""
    worthy, (_, columns, count) = outlook.choices >= least, outlook.merits.shape
    chosen = np.empty(outlook.merits.shape, bool)
    chosen[:KINDS] = (outlook.places[:, None] == np.arange(columns)[:, None]) & worthy[DRAW]
    chosen[KINDS:] = worthy[1:].reshape(-1, columns, count)
    possible: Array = chosen & np.isfinite(outlook.merits)
    return possible


def _children(batch: Batch, chosen: Array) -> tuple[Batch, tuple[Array, ...]]:
    """The positions after the chosen steps, with each one's row, column and parent."""
    row, column, position = np.nonzero(chosen & (_alike(batch) == np.arange(batch.variant.columns)[:, None]))
    children = batch.pick(position)
    advance(children, row, column)
    return children, (row, column, position)


def _alike(batch: Batch) -> Array:
    """For each column, the first that is just as good a place for a card: empty ones are all the same."""
    columns = np.arange(batch.variant.columns)[:, None]
    empty = (batch.room() == batch.limit) & (batch.limit == batch.limit[-1]) & (batch.phase == TURN)
    return np.where(empty, empty.argmax(axis=0), columns)


def _weigh(batch: Batch, possible: Array, after: Array) -> Outlook:
    every, alike = np.arange(len(batch)), _alike(batch)
    column, position = np.nonzero(alike != np.arange(len(alike))[:, None])
    after[..., column, position] = after[..., alike[column, position], position]
    merits = (
        (after[CHANCES] + POINT * after[LEAD]) * one_hot(batch.turn, batch.variant.seats)[:, None, None]
    ).sum(0)
    merits[~possible] = -np.inf
    merits[PASS] -= HASTE
    odds = batch.deck / np.maximum(total(batch.deck), 1).astype(np.float32)
    places = merits[:KINDS].argmax(axis=1)
    draw = (after[:, :, np.arange(KINDS)[:, None], places, every] * odds).sum(axis=2)
    drawing = draw[CHANCES, batch.turn, every] + POINT * draw[LEAD, batch.turn, every] - HASTE
    drawing[~possible[:KINDS].any(axis=(0, 1))] = -np.inf
    choices = np.concatenate([drawing[None], merits[KINDS:].reshape(-1, len(batch))])
    best = choices.argmax(axis=0)
    row, column = step_of(best, batch)
    judgment = np.where(best == DRAW, draw, after[:, :, row, column, every])
    return Outlook(after, merits, odds, places, draw, choices, judgment)


def step_of(choice: Array, batch: Batch) -> tuple[Array, Array]:
    """The row and column of choices other than `DRAW`."""
    row, column = np.divmod(choice - 1, batch.variant.columns)
    return KINDS + row, column
