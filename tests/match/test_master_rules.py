"""Each sentence of Color Master's rules."""

import pytest

from huetable.games import GAMES
from huetable.games.errors import MalformedError
from huetable.games.match.events import COLORS, Keep, Markers, Play, Swap
from tests.games.positions import asked, question

PLAIN = COLORS[:10]


def master(markers="red2 blue1 red1 blue3"):
    dealt = tuple(markers.split())
    return GAMES["master"].start(len(dealt), {}).apply(Markers(dealt))


def played(state, rows):
    for colors in rows:
        state = question(state.apply(Keep(state.asker)) if state.phase == "swap" else state, colors)
    return state


def whole_game(reds, blues):
    """Seats 0 and 2 answer ten questions, and seats 1 and 3 the nine in between."""
    rows = [row for pair in zip(reds, [*blues, None], strict=True) for row in pair if row]
    return played(master(), rows)


def missed(colors):
    """Rows in which two players use up the same colors and never match."""
    return [f"{one} {other}" for one, other in zip(colors, [*colors[1:], colors[0]], strict=True)]


@pytest.mark.parametrize(("seats", "sizes", "deals"), [(4, {2}, 216), (5, {2, 3}, 720), (6, {3}, 720)])
def test_markers_are_dealt_so_that_the_teams_differ_by_at_most_one(seats, sizes, deals):
    odds = GAMES["master"].start(seats, {}).odds()
    assert {sum(marker.startswith("red") for marker in deal.markers) for deal in odds} == sizes
    assert (len(odds), set(odds.values())) == (deals, {1})


def test_no_colors_are_removed_and_seat_0_asks_on_the_topic_of_their_marker():
    state = asked(master())
    assert (state.view(3).hand, state.rows[0].asker, state.rows[0].topic) == (list(COLORS), 0, 2)


def test_only_the_askers_team_plays_and_the_cards_turn_up_when_all_have():
    state = asked(master())
    assert state.waiting() == [0, 2]
    state = state.apply(Play(2, "red"))
    assert (state.view(1).rows[0].cards, state.view(2).players[2].front) == (None, [])
    assert [player.front for player in state.apply(Play(0, "sky")).view(1).players] == [
        ["sky"],
        [],
        ["red"],
        [],
    ]


def test_each_member_takes_a_point_only_if_all_match():
    three = master("red1 red2 red3 blue1 blue2")
    assert question(three, "red").scores() == [1, 1, 1, 0, 0]
    assert question(three, "red red sky").scores() == [0] * 5


def test_the_next_asker_keeps_or_swaps_so_that_their_team_has_one_who_played_fewest():
    state = played(master(), ["red", "red"]).apply(Swap(2, (0, 1)))
    state = question(state, "sky")  # Seats 1 and 2 have now played two cards, and seats 0 and 3 one.
    assert state.legal(3) == [
        Keep(3),
        *(Swap(3, pair) for pair in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]),
    ]
    state = played(master("red1 red2 blue1 blue2"), ["red"])  # Seats 2 and 3 have played fewest.
    assert state.legal(1) == [Keep(1), *(Swap(1, pair) for pair in [(0, 2), (0, 3), (1, 2), (1, 3)])]


def test_a_swap_moves_both_team_and_topic():
    state = asked(played(master(), ["red"]).apply(Swap(1, (0, 1))))
    assert (state.waiting(), state.rows[-1].topic) == ([1, 2], 2)


def test_the_game_ends_at_ten_cards_and_all_who_played_fewest_gain_a_point():
    state = whole_game(PLAIN, PLAIN[:7] + tuple(missed(PLAIN[7:9])))
    view = state.view(None)
    assert (state.over, state.scores(), [player.bonus for player in view.players]) == (
        True,
        [10, 8, 10, 8],
        [0, 1, 0, 1],
    )
    assert (view.players[1].tokens, state.winners(), view.decided_by) == ([5, 2], [0, 2], "shared")


def test_there_is_no_bonus_before_the_end():
    assert played(master(), ["red"]).scores() == [1, 0, 1, 0]


@pytest.mark.parametrize(
    ("last_red", "last_blue", "winners", "decider"),
    [
        ("gold silver", "black gold", [1], "silver"),
        ("gold black", "silver gold", [2], "silver"),
        ("silver black", "gold black", [3], "tokens"),
    ],
)
def test_gold_then_silver_then_the_lowest_token_total_narrow_down_a_tie(
    last_red, last_blue, winners, decider
):
    state = whole_game([*PLAIN[:9], last_red], [*PLAIN[:8], last_blue])
    assert (state.scores(), state.winners(), state.view(0).decided_by) == ([9] * 4, winners, decider)


def test_gold_decides_among_the_tied_alone():
    state = whole_game([*PLAIN[:9], "gold silver"], missed(PLAIN[:9]))
    assert (state.winners(), state.view(0).decided_by) == ([2], "gold")


def test_those_still_tied_share_the_win():
    state = whole_game(PLAIN, PLAIN[:9])
    assert (state.scores(), state.winners()) == ([10] * 4, [1, 3])


@pytest.mark.parametrize(("seats", "options"), [(3, {}), (7, {}), (4, {"hand": 15}), (4, {"redraw": False})])
def test_four_to_six_play_and_only_the_deck_and_referee_are_options(seats, options):
    with pytest.raises(MalformedError):
        GAMES["master"].start(seats, options)
