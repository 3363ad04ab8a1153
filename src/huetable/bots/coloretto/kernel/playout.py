"""Playing a position out. A seed fixes the cards, so two lines of play can be compared on the same luck."""

import numpy as np

from huetable.bots.coloretto.heuristic import ILLEGAL, best_action
from huetable.bots.coloretto.kernel.compiler import inner
from huetable.bots.coloretto.kernel.rules import deal, legal_actions, move_is_due, play
from huetable.bots.coloretto.position import ACTIONS, DECK, KINDS, LENGTH, OVER, PHASE, ROUND, SIZE, TURN, Row
from huetable.bots.coloretto.weights import Weights

#: A round that no game reaches.
TO_THE_END = 999


@inner
def below(limit: int, seed: int, step: int) -> int:
    """A number from 0 up to `limit` that depends only on `seed` and `step`, by SplitMix64's mixing."""
    bits = np.uint64(seed) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(step) * np.uint64(0xD1B54A32D192ED03)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits >> np.uint64(32)) * np.uint64(limit) >> np.uint64(32)))


@inner
def next_card(row: Row, seed: int) -> int:
    # Within a round the deck only shrinks, so no step comes twice in a game.
    place = below(row[DECK + SIZE], seed, row[ROUND] << 8 | row[DECK + SIZE])
    card = 0
    for kind in range(KINDS):  # Stopping early would be slower: the processor cannot guess where.
        place -= row[DECK + kind]
        card += place >= 0
    return card


@inner
def random_action(row: Row, seed: int, step: int) -> int:
    actions = rest = legal_actions(row)
    count = 0
    while rest:
        rest &= rest - 1
        count += 1
    place, action = below(count, seed, -1 - step), 0
    for bit in range(ACTIONS):
        place -= actions >> bit & 1
        action += place >= 0
    return action


@inner
def copy(source: Row, target: Row) -> None:
    for index in range(LENGTH):
        target[index] = source[index]


@inner
def play_at_random(row: Row, seed: int) -> int:
    """To the end of the game. Returns the number of events."""
    events = 0
    while row[PHASE] != OVER:
        if move_is_due(row):
            play(row, random_action(row, seed, events))
        else:
            deal(row, next_card(row, seed))
        events += 1
    return events


@inner
def _near_best(row: Row, notes: Row, slack: float, seed: int) -> int:
    """The best action in `notes`, once each has been overrated at random by up to `slack` points."""
    situation = ((row[ROUND] << 8 | row[DECK + SIZE]) << 3 | row[TURN]) * ACTIONS
    best, most = 0, ILLEGAL
    for action in range(ACTIONS):
        if notes[action] > ILLEGAL:
            value = notes[action] + slack * below(1024, seed, -1 - situation - action) / 1024
            if value > most:
                best, most = action, value
    return best


@inner
def play_well(row: Row, weights: Weights, notes: Row, slack: float, seed: int, last_round: int) -> None:
    """Every seat plays like `normal`, but for its `slack`, to the end of `last_round`."""
    while row[PHASE] != OVER and row[ROUND] <= last_round:
        if move_is_due(row):
            action = best_action(row, weights, notes)
            play(row, _near_best(row, notes, slack, seed) if slack else action)
        else:
            deal(row, next_card(row, seed))
