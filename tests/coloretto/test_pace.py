"""Coloretto's bots are slow enough to follow, and never keep a person waiting long."""

import random

import pytest

from huetable.catalog.coloretto.pace import BETWEEN_ROUNDS, pause
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import Draw, Pass, Place, Take


def waits(seats, rules, seed, people=(0,)):
    """The pauses of each stretch in which no person decides. People take at once, and bots love to draw."""
    rng, state, events, stretches = random.Random(seed), COLORETTO.start(seats, {"rules": rules}), [], [[]]
    while not state.over:
        if odds := state.odds():
            (event,) = rng.choices(list(odds), list(odds.values()))
        elif state.turn in people:
            event = min(state.legal(state.turn), key=lambda move: not isinstance(move, Pass | Take))
            stretches += [] if isinstance(event, Pass) else [[]]
        else:
            stretches[-1].append(pause(state, events, people))
            moves = state.legal(state.turn)
            keen = [
                20 * len(moves) if isinstance(move, Draw) and sum(state.deck) > 9 else 1 for move in moves
            ]
            (event,) = rng.choices(moves, keen)
        events.append(event)
        state = state.apply(event)
    return stretches


@pytest.mark.parametrize("rules", ["columns", "classic"])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_pauses_of_no_wait_add_up_to_more_than_eight(seats, rules):
    stretches = [stretch for seed in range(10) for stretch in waits(seats, rules, seed)]
    assert max(map(len, stretches)) > (40 if rules == "columns" else 5)
    assert max(map(sum, stretches)) <= 8


def test_the_longer_a_round_runs_on_the_less_of_the_wait_is_pauses():
    long_ones = [stretch for seed in range(10) for stretch in waits(3, "columns", seed) if len(stretch) > 80]
    assert 2.4 < max(map(sum, long_ones)) < 4


@pytest.mark.parametrize("rules", ["columns", "classic"])
def test_a_table_of_bots_alone_still_rests_between_rounds(rules):
    (pauses,) = waits(3, rules, seed=1, people=())
    assert pauses[0] == BETWEEN_ROUNDS
    assert 2 <= sum(length > 1 for length in pauses) <= 10


def test_bots_take_their_time_while_a_person_is_still_in_the_round():
    state, events = COLORETTO.start(3, {"rules": "classic"}), []
    for event in (Draw(0), None, Place(0, 0), Take(1, 0)):
        events.append(event or next(iter(state.odds())))
        state = state.apply(events[-1])
    assert pause(state, events, people=[0, 1]) == 0.6
    assert pause(state, events, people=[1]) == 0.5
