"""Hints, their reasons, and puzzles."""

import pytest

from huetable.bots.coloretto.advice import MoveReason
from huetable.bots.coloretto.adviser import advise
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.puzzles import CLEAR, puzzle
from huetable.bots.coloretto.reasons import reasons
from huetable.games.coloretto.events import Draw, Joker, NextCard, Place, Take
from tests.coloretto.tables import played
from tests.games.positions import coloretto


def why(move, script, **options):
    return reasons(Facts(coloretto(2, script, **options).view(None)), move)


def test_a_third_red_would_cost_the_rival_four():
    state = coloretto(2, "red blue green red>0 yellow>1").apply(Draw(0)).apply(NextCard("red"))
    pro, _ = reasons(Facts(state.view(None)), Place(0, 0))
    assert pro == MoveReason("spoils", seat=1, column=0, card="red", count=3, points=4)


def test_a_column_is_blamed_on_the_color_that_costs():
    _, con = why(Take(0, 0), "red blue green red>0 red>0 red>0 plus2>0")
    assert con == MoveReason("costs", column=0, card="red", count=4, points=3)


def test_the_move_that_decides_the_game_says_so():
    script = "plus2 plus2 blue joker1 plus2>0 take2"
    assert why(Take(1, 0), script, rounds=1)[1] == MoveReason("loses")
    assert why(Joker(1, 0), script, rounds=1)[0] == MoveReason("wins")


def test_a_draw_is_explained_by_the_cards_left():
    pro, _ = why(Draw(0), "red blue plus2")
    assert pro == MoveReason("good_odds", count=62, of=62)


@pytest.mark.parametrize("options", [{}, {"column_limit": 3}, {"rules": "classic", "side": "gray"}], ids=str)
def test_every_reason_in_a_game_is_true_by_the_rules(options):
    for state in played(["random", "beginner", "random"], **options).positions():
        view = state.view(None)
        for move in state.legal(state.turn):
            after = state.apply(move)
            for reason in filter(None, reasons(Facts(view), move)):
                seat = state.turn if reason.seat is None else reason.seat
                assert reason.seat != state.turn
                assert reason.of is None or 0 < reason.count <= reason.of == sum(state.deck)
                if reason.kind in ("blocks", "leaves"):
                    assert reason.points == view.columns[reason.column].gains[seat]
                elif after.sheet != state.sheet:
                    continue
                elif reason.kind in ("gains", "least_harm", "spends_joker"):
                    assert reason.points == after.scores()[seat] - state.scores()[seat]
                elif reason.kind in ("builds", "feeds", "spoils", "spoils_own"):
                    was, now = (v.columns[move.column].gains[seat] for v in (view, after.view(None)))
                    assert reason.points == (was - now if reason.card else now)


def test_advice_lists_every_move_from_the_best_and_always_says_why():
    state = coloretto(2, "plus2 plus2 blue joker1 plus2>0 take2", rounds=1)
    choices = advise(state.view(None)).choices
    assert {choice.move for choice in choices} == set(state.legal(1))
    assert (choices[0].move, choices[0].chance, choices[0].grade) == (Joker(1, 0), 1, "best")
    assert (choices[-1].move, choices[-1].cost, choices[-1].grade) == (Take(1, 0), 1, "blunder")
    assert choices[0].pro


@pytest.mark.parametrize("seed", ["2026-12-25", "0"])
def test_a_puzzle_has_one_clear_answer_that_is_not_the_greedy_move(seed):
    found = puzzle(seed)
    state, (answer, *others) = found.record.replay(), found.advice.choices
    assert state.view(None) == found.view
    assert found.greedy in [other.move for other in others]
    assert answer.move in state.legal(found.advice.seat)
    assert min(other.cost for other in others) >= CLEAR
    assert puzzle.__wrapped__(seed) == found
