"""Hints, their reasons, and puzzles."""

from functools import partial

import pytest

from huetable.bots.coloretto.advice import FAULT, MoveReason, is_sound
from huetable.bots.coloretto.adviser import NOISE, advice_from, advise
from huetable.bots.coloretto.engine.judge import Rating
from huetable.bots.coloretto.engine.network import Layer, Network, network_for
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.puzzles import CLEAR, VAGUE, puzzle
from huetable.bots.coloretto.reasons import against, in_favor
from huetable.games.coloretto.events import Draw, Joker, NextCard, Pass, Place, Take
from tests.coloretto.tables import played
from tests.games.positions import coloretto


def facts(script, **options):
    return Facts(coloretto(2, script, **options).view(None))


def test_a_third_red_would_cost_the_rival_four():
    state = coloretto(2, "red blue green red>0 yellow>1").apply(Draw(0)).apply(NextCard("red"))
    seen, spoiling = Facts(state.view(None)), {"seat": 1, "column": 0, "card": "red", "count": 3, "points": 4}
    assert in_favor(seen, Place(0, 0)) == MoveReason("spoils", **spoiling)
    assert against(seen, Place(0, 2), best=Place(0, 0)) == MoveReason("could_spoil", **spoiling)


def test_a_column_is_blamed_on_the_color_that_costs():
    con = against(facts("red blue green red>0 red>0 red>0 plus2>0"), Take(0, 0), best=Draw(0))
    assert con == MoveReason("costs", column=0, card="red", count=4, points=3)


def test_the_move_that_decides_the_game_says_so():
    last = facts("plus2 plus2 blue joker1 plus2>0 take2", rounds=1)
    assert against(last, Take(1, 0), best=Joker(1, 0)) == MoveReason("loses")
    assert in_favor(last, Joker(1, 0)) == MoveReason("wins")


def test_a_draw_is_explained_by_the_cards_left():
    assert in_favor(facts("red blue plus2"), Draw(0)) == MoveReason("good_odds", count=62, of=62)


def test_a_jokers_points_are_told_apart_from_the_columns():
    con = against(facts("red blue green red>0 red>0 take1 green>2"), Pass(0), best=Joker(0, 0))
    assert con == MoveReason("passes_up", column=0, points=-1, bonus=2)


def test_nothing_is_built_or_spoiled_by_the_card_that_ends_the_round():
    state = coloretto(2, "red blue green")
    while state.phase != "placing" or any(state.deck):
        state = state.apply(next(iter(state.odds() or state.legal(state.turn))))
    reasons = [(choice.pro, choice.con) for choice in advise(state.view(None)).choices]
    assert reasons == [(MoveReason("long_run", points=0), None), (None, None), (None, None)]


@pytest.mark.parametrize(
    ("options", "pro"), [({}, MoveReason("saves_joker")), ({"rounds": 1}, None), ({"scoring": "fresh"}, None)]
)
def test_a_joker_is_saved_only_for_a_round_in_which_it_could_count(options, pro):
    assert in_favor(facts("red blue green take0 plus2>1", **options), Pass(0)) == pro


def check_numbers(state, move, reason):  # noqa: C901 - a case for each kind
    """Against the rules, and not against `Facts`."""
    view, seat = state.view(None), state.turn if reason.seat is None else reason.seat

    def shown(column=reason.column, placed=False):
        return (
            (state.apply(Place(state.turn, column)).view(None) if placed else view)
            .columns[column]
            .gains[seat]
        )

    def cards_that(would):
        def gain(card, column):
            return state.scoring.gain(state.collections[seat], (*state.columns[column], card))

        return sum(count for card, count in view.deck.items() if would(partial(gain, card)))

    held = view.players[seat].cards.get(reason.card, 0)
    roomy = [
        at for at, column in enumerate(view.columns) if column.open and len(column.cards) != column.limit
    ]
    assert reason.seat != state.turn
    assert reason.of is None or 0 < reason.count <= reason.of == sum(state.deck)
    match reason.kind:
        case "gains" | "least_harm" | "spends_joker" | "blocks" | "leaves" | "passes_up":
            assert reason.points == shown()
        case "exposes":
            assert reason.points == view.columns[reason.column].gains[state.turn]
        case "nothing_yet":
            assert reason.points == max(column.gains[seat] for column in view.columns if column.cards)
        case "richer":
            assert 0 < reason.points == shown() - shown(move.column)
        case "builds" | "feeds" | "could_build" | "denies":
            assert 0 < reason.points == shown(placed=True)
        case "spoils" | "spoils_own" | "could_spoil" | "keeps_clean":
            assert 0 < reason.points == shown() - shown(placed=True)
        case "wins" | "loses":
            assert (state.turn in state.apply(move).winners()) == (reason.kind == "wins")
            assert state.apply(move).over
        case "grows" | "costs":
            assert reason.count == held + view.columns[reason.column].cards.count(reason.card)
        case "before_spoiled" | "bad_odds" | "can_spoil":
            assert reason.count == cards_that(lambda gain: gain(reason.column) < shown())
        case "good_odds" | "too_soon":
            best = max((column.gains[seat] for column in view.columns if column.cards), default=0)
            assert reason.count == cards_that(lambda gain: any(gain(column) > best for column in roomy))
        case "trails":
            assert reason.after < reason.instead
        case "helps":
            assert reason.after > reason.instead


def check_con(state, choice, best):
    con = choice.con
    if con.kind in ("richer", "passes_up", "exposes", "bad_odds", "leaves", "could_build", "could_spoil"):
        assert con.column == best.column
    if con.kind == "passes_up":
        assert (con.bonus == 2) == isinstance(best, Joker)
    if con.kind == "too_soon":
        assert isinstance(best, Draw)
    if con.kind == "exposes":
        assert not state.taken[con.seat]
    if con.kind == "leaves":
        assert state.apply(choice.move).sheet == state.sheet


GAMES = [(2, {}), (3, {}), (5, {}), (3, {"column_limit": 3}), (2, {"rules": "classic", "side": "gray"})]


@pytest.mark.parametrize(("seats", "options"), GAMES, ids=str)
def test_every_fault_has_a_reason_that_is_true_and_speaks_for_no_move_but_the_best(seats, options):
    games = [
        played([("random", "beginner")[seat % 2] for seat in range(seats)], seed, **options)
        for seed in (0, 1)
    ]
    for state in (state for game in games for state in game.positions() if state.waiting()):
        best, *others = choices = advise(state.view(None)).choices
        assert (bool(best.pro), best.con) == (True, None)
        for choice in others:
            assert choice.con or choice.cost < FAULT
            if choice.con:
                check_con(state, choice, best.move)
        for choice in choices:
            for reason in filter(None, (choice.pro, choice.con)):
                check_numbers(state, choice.move, reason)
            if choice.pro and choice.pro.kind == "before_spoiled":
                assert state.taken.count(False) - (not state.taken[state.turn]) > 0


def test_a_cost_within_the_noise_is_no_fault_but_has_its_reason():
    view = coloretto(5, "red blue green").view(None)
    cost = NOISE["columns"][5] - 0.001
    rated = [
        Rating(move, [0.3 - lost, 0.1 + lost, 0.2, 0.2, 0.2], [0.0] * 5, 0)
        for move, lost in ((Take(0, 0), 0), (Take(0, 1), cost))
    ]
    _, lesser = advice_from(view, rated).choices
    assert is_sound(lesser.grade)
    assert lesser.con == MoveReason("helps", 1, after=pytest.approx(0.1 + cost), instead=0.1)


def test_advice_lists_every_move_from_the_best_and_always_says_why():
    state = coloretto(2, "plus2 plus2 blue joker1 plus2>0 take2", rounds=1)
    choices = advise(state.view(None)).choices
    assert {choice.move for choice in choices} == set(state.legal(1))
    assert (choices[0].move, choices[0].chance, choices[0].grade) == (Joker(1, 0), 1, "best")
    assert (choices[-1].move, choices[-1].cost, choices[-1].grade) == (Take(1, 0), 1, "blunder")


@pytest.mark.parametrize(("rules", "difficulty"), [("columns", "easy"), ("classic", "hard")])
def test_a_puzzle_has_one_clear_answer_and_a_plain_reason_against_its_trap(rules, difficulty):
    found = puzzle("2026-12-25", rules, difficulty)
    state, (_, *others) = found.record.replay(), found.advice.choices
    assert (state.view(None), found.record.options) == (found.view, {"rules": rules})
    assert found.advice == advise(found.view)
    [trap] = [other for other in others if other.move == found.greedy]
    assert trap.con.kind not in VAGUE
    assert min(other.cost for other in others) >= CLEAR


def test_a_days_puzzles_do_not_depend_on_the_order_in_which_a_machine_adds(monkeypatch):
    def reversed_inside(variant):
        """The same network, with its hidden units in the other order."""
        first, *hidden, last = network_for(variant).layers
        return Network(
            [
                Layer(*(array[::-1].copy() for array in first)),
                *(Layer(*(array[::-1, ::-1].copy() for array in layer)) for layer in hidden),
                Layer(last.own[:, ::-1].copy(), last.common[:, ::-1].copy(), last.bias),
            ]
        )

    days = [
        (f"2027-01-{day:02}", "columns", level) for day in (9, 20) for level in ("easy", "medium", "hard")
    ]
    usual = [puzzle(*day).record for day in days]
    monkeypatch.setattr("huetable.bots.coloretto.engine.judge.network_for", reversed_inside)
    assert [puzzle(*day).record for day in days] == usual
