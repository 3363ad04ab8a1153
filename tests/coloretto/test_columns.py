"""Each sentence of the `columns` rules."""

import pytest
from msgspec.structs import replace

from huetable.games.coloretto.events import Draw, NextCard
from huetable.games.coloretto.scoring import ColumnsScoring
from huetable.games.errors import IllegalError, MalformedError
from tests.games.positions import cards, coloretto, moves, then

OPENING = "red blue yellow "
ROUND = OPENING + "take0 take1 "


def score(text):
    return ColumnsScoring().points(cards(text))


@pytest.mark.parametrize(
    ("seats", "jokers", "columns", "rounds"), [(2, 2, 3, 3), (3, 2, 4, 3), (4, 1, 5, 3), (5, 1, 6, 2)]
)
def test_the_number_of_players_sets_jokers_columns_and_rounds(seats, jokers, columns, rounds):
    view = coloretto(seats).view(0)
    assert ([p.jokers for p in view.players], len(view.columns), view.rounds) == (
        [jokers] * seats,
        columns,
        rounds,
    )


def test_the_deck_is_twelve_of_five_colors_and_five_plus2():
    odds = {event.card: weight for event, weight in coloretto().odds().items()}
    assert odds == {"red": 12, "blue": 12, "yellow": 12, "green": 12, "purple": 12, "plus2": 5}


def test_a_round_starts_with_a_card_on_each_of_the_first_three_columns_and_seat_0():
    state = coloretto(4, OPENING)
    assert (state.columns, state.waiting()) == ((("red",), ("blue",), ("yellow",), (), ()), [0])


def test_nobody_moves_while_a_card_is_due():
    assert coloretto(2, "red blue").legal(0) == ()


def test_a_drawn_card_goes_on_any_open_column_empty_or_not():
    drawn = coloretto(3, OPENING + "take1").apply(Draw(1)).apply(NextCard("green"))
    assert moves(drawn) == "place0 place2 place3"


def test_columns_have_no_size_limit():
    assert len(coloretto(2, OPENING + "green>0 " * 12).columns[0]) == 13


def test_a_card_that_the_deck_has_run_out_of_cannot_come_up():
    with pytest.raises(IllegalError):
        coloretto(2, OPENING + "plus2>0 " * 6)


def test_only_an_open_column_that_is_not_empty_can_be_taken():
    assert moves(coloretto(3, OPENING + "take1")) == "draw take0 take2 joker0 joker2"


def test_a_player_who_has_taken_may_only_play_a_joker_or_pass():
    assert moves(coloretto(2, OPENING + "take0 green>1")) == "pass joker1 joker2"


def test_passing_is_for_this_turn_only():
    assert moves(coloretto(2, OPENING + "take0 green>1 pass green>1")) == "pass joker1 joker2"


def test_a_joker_joins_the_collection_with_its_column_and_leaves_the_player_in():
    state = coloretto(2, OPENING + "joker0 green>1")
    assert (state.collections[0], state.jokers) == (cards("red joker"), (1, 2))
    assert moves(state) == "draw take1 take2"


def test_a_player_who_has_taken_and_played_a_joker_is_skipped():
    assert coloretto(2, OPENING + "take0 green>1 joker1 green>2").turn == 1


def test_a_player_who_has_taken_is_skipped_when_every_open_column_is_empty():
    state = coloretto(4, OPENING + "take0 take1 take2")
    assert (state.turn, moves(state)) == (3, "draw")
    assert then(state, "green>3").turn == 0


def test_a_player_with_no_joker_left_is_skipped():
    state = replace(coloretto(2, OPENING), jokers=(0, 0))
    assert then(state, "take0 green>1").turn == 1


def test_a_round_ends_at_once_when_all_have_taken_and_the_rest_returns_to_the_deck():
    state = coloretto(2, ROUND)
    assert (state.phase, state.sheet, state.columns) == ("opening", ((1, 1),), ((), (), ()))
    assert state.odds()[NextCard("yellow")] == 12


def test_a_round_ends_when_no_column_is_open_and_whoever_has_not_taken_gets_nothing():
    state = coloretto(2, OPENING + "joker0 joker1 take2")
    assert (state.sheet, state.turn) == (((4, 3),), 0)


def test_a_round_ends_when_the_last_card_is_placed_and_the_seat_after_starts_the_next():
    state = then(replace(coloretto(3, OPENING), deck=cards("green green")), "green>0 green>0")
    assert (state.sheet, state.turn, sum(state.deck)) == (((0, 0, 0),), 2, 5)


def test_the_last_to_take_by_either_means_starts_the_next_round():
    assert coloretto(2, ROUND + OPENING).turn == 1
    short = replace(coloretto(3, OPENING), deck=cards("green green"))
    assert then(short, "green>0 joker1 green>0").turn == 1


@pytest.mark.parametrize(("left", "over"), [("green green", True), ("green green green", False)])
def test_the_game_ends_instead_of_a_round_that_has_fewer_than_four_cards(left, over):
    assert then(replace(coloretto(2, OPENING), deck=cards(left)), "take0 take1").over is over


def test_the_column_limit_stops_placing_and_then_drawing():
    state = coloretto(2, OPENING + "green>0 green>0 green>1 green>1", column_limit=3)
    assert moves(state.apply(Draw(0)).apply(NextCard("red"))) == "place2"
    assert moves(then(state, "red>2 red>2")) == "take0 take1 take2 joker0 joker1 joker2"


def test_a_third_card_of_a_color_turns_it_negative():
    assert [score("red " * n) for n in range(9)] == [0, 1, 3, -1, -3, -6, -10, -15, -21]
    assert score("red red blue blue blue yellow joker") == 5


def test_plus2_and_played_jokers_have_no_color_and_unplayed_jokers_no_worth():
    assert score("plus2 plus2 plus2 joker joker") == 10
    assert coloretto(2, OPENING).scores() == [0, 0]


@pytest.mark.parametrize(
    ("scoring", "sheet"),
    [
        ("final", ((1, 1), (3, 3), (-1, 4))),
        ("cumulative", ((1, 1), (4, 4), (3, 8))),
        ("fresh", ((1, 1), (2, 2), (3, 3))),
    ],
)
def test_each_reading_of_the_scoring(scoring, sheet):
    state = coloretto(2, ROUND + OPENING + "take1 take0 " + OPENING + "take0 take2", scoring=scoring)
    assert (state.over, state.sheet, state.scores()) == (True, sheet, list(sheet[-1]))


def test_fresh_scoring_returns_cards_to_the_deck_and_jokers_to_their_owners():
    state = coloretto(2, OPENING + "joker0 joker1 take2", scoring="fresh")
    assert (sum(state.deck), state.jokers, state.collections[0]) == (65, (2, 2), cards(""))


def test_a_score_as_it_stands_counts_the_round_as_if_it_ended_now():
    assert coloretto(2, ROUND + OPENING + "take1", scoring="cumulative").scores() == [2, 4]


def test_most_points_wins_then_fewest_cards_with_played_jokers_then_both():
    assert coloretto(2, "plus2 blue yellow take0 take1", rounds=1).winners() == [0]
    assert coloretto(2, "plus2 blue yellow red>1 take1 take0", rounds=1).winners() == [0]
    with_joker = coloretto(2, "red plus2 yellow plus2>1 take1 joker0 pass take2", rounds=1)
    assert (with_joker.scores(), with_joker.collected, with_joker.winners()) == ([4, 4], (3, 2), [1])
    assert coloretto(2, ROUND, rounds=1).winners() == [0, 1]


def test_a_column_shows_what_taking_it_would_do_to_each_score():
    view = coloretto(2, ROUND + "red red blue red>0").view(None)
    assert view.columns[0].gains == (-2, 3)


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 6}, {"rounds": True}, {"column_limit": 2}, {"column_limit": 7},
     {"scoring": "x"}, {"side": "brown"}, {"golden_joker": False}, {"rules": "other"}, {"rules": []},
     {"speed": 1}],
)  # fmt: skip
def test_an_option_out_of_range_or_of_another_rule_set_is_an_error(options):
    with pytest.raises(MalformedError):
        coloretto(2, **options)


@pytest.mark.parametrize("seats", [1, 6])
def test_two_to_five_play(seats):
    with pytest.raises(MalformedError):
        coloretto(seats)
