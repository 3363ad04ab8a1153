"""The search to the round's end, held to a plain one over the readable rules."""

from functools import cache
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from huetable.bots.coloretto import levels
from huetable.bots.coloretto.engine.batch import Batch
from huetable.bots.coloretto.engine.duel.solver import DUEL, solvable, solve
from huetable.bots.coloretto.engine.network import CHANCES, network_for
from huetable.bots.coloretto.engine.search import HASTE, POINT
from huetable.games.coloretto.classic import BOTTOM_CARDS
from huetable.games.coloretto.events import Draw
from tests.coloretto.tables import played
from tests.games.positions import coloretto


def choices(seed, **options):
    record = played(["normal"] * 2, seed=seed, rules="classic", **options)
    return [state for state in record.positions() if state.legal(state.turn)]


def room_left(state):
    return sum(
        limit - len(cards)
        for cards, limit in zip(state.columns, state.limits, strict=True)
        if cards is not None
    )


def plainly_solved(start):
    seat = start.turn

    @cache
    def worth(state):
        if state.over:
            lead = state.scores()[seat] - state.scores()[1 - seat]
            return (seat in state.winners()) / len(state.winners()) + POINT / 2 * lead
        if len(state.sheet) > len(start.sheet):
            chances = network_for(DUEL).judge(Batch.of([state.view(None)]))[CHANCES, seat, 0]
            return chances + POINT / 2 * (state.scores()[seat] - state.scores()[1 - seat])
        if odds := state.odds():
            return sum(times * worth(state.apply(card)) for card, times in odds.items()) / sum(odds.values())
        return (max if state.turn == seat else min)(
            worth(state.apply(move)) for move in state.legal(state.turn)
        )

    return {move: worth(start.apply(move)) - HASTE * isinstance(move, Draw) for move in start.legal(seat)}


@pytest.mark.parametrize("side", ["brown", "gray"])
def test_the_last_round_is_solved_exactly(side):
    states = [replace(state, last_round=True) for state in choices(3, side=side) if room_left(state) <= 3]
    assert {state.phase for state in states} == {"turn", "placing"}
    assert {any(state.taken) for state in states} == {False, True}
    for state in states:
        assert solve(state.view(None)) == pytest.approx(plainly_solved(state), abs=1e-5)


def test_an_earlier_round_is_solved_nearly_as_if_the_network_judged_every_ending():
    late = [state for seed in range(4) for state in choices(seed) if sum(state.deck) <= BOTTOM_CARDS + 6]
    states = [state for state in late if not state.last_round and room_left(state) <= 2]
    # In some of them, one more card makes this round the last.
    assert {sum(state.deck) <= BOTTOM_CARDS for state in states} == {False, True}
    for state in states:
        assert solve(state.view(None)) == pytest.approx(plainly_solved(state), abs=0.01)


def test_exactly_the_legal_moves_are_rated_once_the_golden_joker_is_gone():
    states = choices(2, golden_joker=True)
    assert not solvable(states[0].view(None))
    views = {state: view for state in states if solvable(view := state.view(None))}
    assert len(views) > 10
    for state, view in views.items():
        assert set(solve(view)) == set(state.legal(state.turn))


@pytest.mark.parametrize(
    ("think_ms", "ms_a_step", "solved"), [(20, 1, [True]), (20, 19, [False]), (5, 1, [])]
)
def test_hard_searches_to_the_end_only_if_its_time_allows(monkeypatch, think_ms, ms_a_step, solved):
    found, ticks = [], count(step=ms_a_step)
    monkeypatch.setattr(levels, "solve", lambda *arguments: found.append(solve(*arguments)) or found[-1])
    state = coloretto(2, rules="classic", script="red>2")
    (move,) = levels.choose([("hard", state.view(None))], Random(0), think_ms, lambda: next(ticks) / 1000)
    assert (move in state.legal(1), [bool(merits) for merits in found]) == (True, solved)
