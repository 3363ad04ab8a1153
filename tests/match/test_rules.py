"""Each sentence of Color Match's rules."""

import pytest

from huetable.games import GAMES
from huetable.games.errors import IllegalError, MalformedError
from huetable.games.match.events import COLORS, Clue, Play, Prompt, Redraw, Remove, Reveal
from tests.games.positions import asked, question

REMOVED = ("black", "gray", "white", "silver", "gold")
FIVE = ("red", "orange", "yellow", "lime", "teal")


def match(seats=2, **options):
    state = GAMES["match"].start(seats, options)
    return state if "hand" in options else state.apply(Remove(REMOVED))


def played(state, *rows):
    for colors in rows:
        state = question(state, colors)
    return state


def revealed(state):
    while not state.over:
        state = state.apply(Reveal(state.asker))
    return state


def deck(state):
    return sorted(event.card for event in state.odds())


@pytest.mark.parametrize(
    ("rows", "rapport"),
    [(["red red red", "sky sky sky"], 100), (["red red red", "sky sky pink"], 66), (["red sky pink"], 0)],
)
def test_rapport_is_the_share_of_pairs_of_cards_that_agree_rounded_down(rows, rapport):
    state = played(match(3, questions=len(rows)), *rows)
    assert revealed(state).grade() == rapport


def test_five_colors_are_removed_from_every_hand_leaving_the_same_ten():
    assert [match(3).view(seat).hand for seat in range(3)] == [list(COLORS[:10])] * 3


@pytest.mark.parametrize("colors", [REMOVED[:4], (*REMOVED, "red"), ("red",) * 5])
def test_exactly_five_different_colors_are_removed(colors):
    with pytest.raises(IllegalError):
        GAMES["match"].start(2, {}).apply(Remove(colors))


def test_the_removed_colors_may_be_written_in_any_order():
    assert GAMES["match"].start(2, {}).apply(Remove(REMOVED[::-1])) == match()


def test_a_hand_of_fifteen_has_no_remove_event_and_a_hand_of_five_removes_ten():
    assert deck(match(hand=15)) == list(range(40))
    assert {len(event.colors) for event in match(hand=5).odds()} == {10}


@pytest.mark.parametrize(
    ("seats", "options", "askers", "topics"),
    [
        (2, {}, [0, 1, 0, 1, 0], [1, 2, 1, 2, 1]),
        (6, {}, [0, 1, 2, 3, 4], [1, 2, 3, 4, 1]),
        (7, {"questions": 7}, [0, 1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 1, 2, 3]),
        (2, {"edition": "international", "questions": 6}, [0, 1] * 3, [1, 2, 3, 4, 5, 1]),
        (3, {"level": 4}, [0, 1, 2, 0, 1], [4] * 5),
        (3, {"edition": "international", "level": 5, "questions": 1}, [0], [5]),
    ],
)
def test_who_asks_and_on_which_topic(seats, options, askers, topics):
    state = played(match(seats, **options), *COLORS[: len(askers)])
    assert ([row.asker for row in state.rows], [row.topic for row in state.rows]) == (askers, topics)
    assert state.phase == "reveal"


def test_the_clue_is_listed_once_with_no_text_and_for_the_asker_alone():
    state = match().apply(Prompt(3))
    assert (state.legal(0), state.legal(1)) == ([Clue(0, "")], ())


def test_a_record_is_not_refereed_again_but_a_clue_has_1_to_40_characters():
    state = match().apply(Prompt(3))
    assert state.apply(Clue(0, "red")).rows[0].clue == "red"
    for text in ("", " ", "x" * 41):
        with pytest.raises(IllegalError):
            state.apply(Clue(0, text))


def test_everyone_plays_once_in_any_order_the_asker_too():
    state = asked(match(3))
    assert state.waiting() == [0, 1, 2]
    assert state.apply(Play(2, "red")).waiting() == [0, 1]


def test_a_removed_or_played_color_cannot_be_played():
    state = asked(question(match(), "red"))
    assert [move.color for move in state.legal(0)] == list(COLORS[1:10])


def test_not_even_its_owner_sees_which_card_lies_in_which_row():
    one, other = played(match(), "red sky", "blue pink"), played(match(), "blue teal", "red lime")
    assert (one.view(0), one.view(None), one.scores()) == (other.view(0), other.view(None), [0, 0])


def test_the_rows_are_revealed_in_order_each_by_its_asker():
    state, revealers = played(match(3), *FIVE), []
    while not state.over:
        revealers += state.waiting()
        state = state.apply(Reveal(state.waiting()[0]))
        assert [row.cards is not None for row in state.view(None).rows] == [
            i < len(revealers) for i in range(5)
        ]
        assert state.scores() == [len(revealers)] * 3
    assert revealers == [0, 1, 2, 0, 1]


def test_everyone_wins_if_every_row_is_one_color_and_otherwise_nobody():
    assert revealed(played(match(3), *FIVE)).winners() == [0, 1, 2]
    lost = revealed(played(match(3), "pink pink sky", *FIVE[1:]))
    assert (lost.winners(), lost.scores()) == ([], [4, 4, 4])


def test_the_asker_may_redraw_once_a_question_and_it_is_no_question():
    state = match(redraw=True).apply(Prompt(0)).apply(Redraw(0))
    assert 0 not in deck(state)
    state = state.apply(Prompt(1))
    assert (state.legal(0), len(state.rows)) == ([Clue(0, "")], 1)
    assert Redraw(1) in question(state, "red").apply(Prompt(2)).legal(1)


def test_each_deck_has_its_own_card_numbers():
    assert deck(match(deck="anniversary")) == list(range(57))
    assert deck(match(blanks=2, custom=[["A"], ["B"]])) == [*range(40), 900, 901, 1000, 1001]
    assert deck(match(deck="none", custom=[["A"]])) == [1000]


def test_no_card_is_drawn_twice_until_all_have_been():
    state = question(match(deck="none", custom=[["A"], ["B"]]), "red")
    assert deck(state) == [1001]
    assert deck(question(state, "blue")) == [1000, 1001]


def test_a_card_that_lacks_the_topic_due_uses_its_last_and_a_blank_has_none():
    state = match(level=3, blanks=1, custom=[["A", "B"], ["C", "D", "E", "F"]])
    rows = [state.apply(Prompt(card)).view(0).rows[0] for card in (1000, 1001, 900)]
    assert [(row.written, row.blank) for row in rows] == [("B", False), ("E", False), (None, True)]


@pytest.mark.parametrize(
    "options",
    [{"level": 5}, {"level": 0}, {"hand": 4}, {"hand": 16}, {"questions": 0}, {"questions": 11},
     {"hand": 5, "questions": 6}, {"blanks": 3}, {"deck": "none"}, {"custom": [[]]}, {"custom": [["a"] * 6]},
     {"custom": [[" "]]}, {"custom": ["a"]}, {"referee": "kind"}, {"edition": "x"}, {"rounds": 1}],
)  # fmt: skip
def test_an_impossible_option_is_an_error(options):
    with pytest.raises(MalformedError):
        GAMES["match"].start(2, options)


@pytest.mark.parametrize("seats", [1, 8])
def test_two_to_seven_play(seats):
    with pytest.raises(MalformedError):
        match(seats)
