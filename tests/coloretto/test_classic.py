"""Each sentence of the `classic` rules."""

from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from huetable.games.coloretto.cards import counted
from huetable.games.coloretto.events import CARDS, Draw, NextCard
from huetable.games.coloretto.scoring import ClassicScoring
from huetable.games.errors import MalformedError
from tests.games.positions import cards, coloretto, moves, then

EXAMPLE = "green " * 6 + "yellow " * 4 + "red " * 3 + "blue blue joker plus2"
POINTS = {"brown": [0, 1, 3, 6, 10, 15, 21], "gray": [0, 1, 4, 8, 7, 6, 5]}


def classic(seats=2, script="", **options):
    return coloretto(seats, script, rules="classic", **options)


@pytest.mark.parametrize(
    ("seats", "colors"),
    [(2, [8, 8, 8, 8, 9]), (3, [8, 8, 8, 9, 9, 9]), (4, [8, 8, 8, 8, 9, 9, 9]), (5, [8, 8, 8, 8, 8, 9, 9])],
)
def test_the_deck_is_nine_of_each_color_in_play_less_the_starting_cards(seats, colors):
    assert classic(seats).view(0).deck == {**dict(zip(CARDS, colors, strict=False)), "plus2": 10, "joker": 3}


def test_each_seat_starts_with_its_own_color_or_with_two():
    assert classic(3).collections == (cards("red"), cards("blue"), cards("yellow"))
    assert classic(2).collections == (cards("red blue"), cards("yellow green"))


def test_there_is_a_column_of_three_for_each_player_but_two_use_one_two_and_three():
    assert (classic(4).limits, classic(2).limits) == ((3, 3, 3, 3), (1, 2, 3))


def test_a_card_goes_only_where_there_is_room():
    assert moves(classic(2, "red>0").apply(Draw(1)).apply(NextCard("red"))) == "place1 place2"


def test_nobody_draws_when_no_open_column_has_room_or_the_deck_is_empty():
    assert moves(classic(2, "red>0 red>1 red>1 red>2 red>2 red>2")) == "take0 take1 take2"
    assert moves(replace(classic(2, "red>0"), deck=cards(""))) == "take0"


def test_the_last_player_in_may_keep_drawing_and_then_starts_the_next_round():
    state = classic(2, "red>0 take0 blue>2 blue>2")
    assert (state.turn, moves(state)) == (0, "draw take2")
    state = then(state, "take2")
    assert (state.turn, len(state.sheet), moves(state)) == (0, 1, "draw")


def test_with_two_players_the_untaken_column_leaves_the_game():
    state = classic(2, "red>0 red>1 purple>2 take0 take1")
    assert (state.columns, state.view(0).deck["purple"]) == (((), (), ()), 8)


@pytest.mark.parametrize(("deck", "last"), [(17, False), (16, True)])
def test_a_card_drawn_from_fifteen_or_fewer_makes_the_round_the_last(deck, last):
    state = then(replace(classic(2), deck=cards("red " * deck)), "red>0 red>1")
    assert (state.last_round, state.over) == (last, False)
    assert then(state, "take0 take1").over is last


def test_the_golden_joker_replaces_one_of_three_and_brings_the_top_card():
    assert (classic(golden_joker=True).view(0).deck["joker"], classic().view(0).deck.get("golden")) == (
        2,
        None,
    )
    state = classic(2, "golden>0 take0 purple", golden_joker=True)
    assert (state.collections[1], state.turn) == (cards("yellow green golden purple"), 0)


def test_the_golden_jokers_card_can_make_the_round_the_last_and_an_empty_deck_gives_none():
    state = classic(2, "golden>0 red>1 take1", golden_joker=True)
    assert then(replace(state, deck=cards("red " * 15)), "take0 red").over
    assert not then(replace(state, deck=cards("red " * 16)), "take0 red").over
    assert then(replace(state, deck=cards(""), last_round=True), "take0").over


def test_the_worked_example_scores_41_on_brown_and_20_on_gray():
    brown, gray = (ClassicScoring(side, 7) for side in ("brown", "gray"))
    assert (brown.points(cards(EXAMPLE)), gray.points(cards(EXAMPLE))) == (41, 20)
    assert [line.card for line in brown.lines(cards(EXAMPLE)) if line.jokers] == ["yellow"]


def test_a_joker_must_count_as_a_color_in_play_even_at_a_loss():
    full = cards("red " * 3 + "blue " * 3 + "yellow " * 3 + "green purple joker")
    assert ClassicScoring("gray", 5).points(full) == 8 * 3 - 2 - 1


@pytest.mark.parametrize("side", POINTS)
def test_the_score_is_the_best_of_every_use_of_jokers_and_every_three_colors(side):
    rng = Random(1)
    for _ in range(60):
        colors, jokers = rng.choice([5, 6, 7]), rng.randrange(4)
        held = rng.choices(CARDS[:colors], k=rng.randrange(25))
        best = max(
            sum(
                POINTS[side][min([*held, *use].count(c), 6)] * (1 if c in plus else -1)
                for c in CARDS[:colors]
            )
            for use in product(CARDS[:colors], repeat=jokers)
            for plus in combinations(CARDS[:colors], 3)
        )
        assert (
            ClassicScoring(side, colors).points(counted(held + ["golden", "joker", "joker"][:jokers])) == best
        )


def test_ties_share_the_win():
    assert then(replace(classic(2), last_round=True), "purple>0 purple>1 take0 take1").winners() == [0, 1]


@pytest.mark.parametrize(
    "options", [{"rounds": 3}, {"scoring": "final"}, {"column_limit": None}, {"side": "x"}]
)
def test_the_other_rule_sets_options_are_errors(options):
    with pytest.raises(MalformedError):
        classic(**options)
