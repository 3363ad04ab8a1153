"""Color Crowd's rules, sentence by sentence."""

from collections import Counter
from random import Random

import pytest

from huetable.bots.arena import play
from huetable.catalog.crowd import ColorCrowd
from huetable.games.crowd import CROWD
from huetable.games.errors import IllegalError, MalformedError
from huetable.games.match.events import COLORS, Clue, Play, Prompt
from huetable.games.rounds import Close, Finish, Join, Next, Skip


def crowd(*events, seats=4, **options):
    state = CROWD.start(seats, options)
    for event in events:
        state = state.apply(event)
    return state


def played(cards, **options):
    """Seat 0 has asked. A dash is a skip."""
    moves = [Skip(seat) if color == "-" else Play(seat, color) for seat, color in enumerate(cards.split())]
    return crowd(Prompt(0), Clue(0, "grape"), *moves, seats=len(moves), **options)


@pytest.mark.parametrize(
    ("cards", "crowds", "points"),
    [
        ("red red sky", ["red"], [4, 2, 0]),
        ("sky red red", ["red"], [0, 2, 2]),
        ("red red red", ["red"], [0, 2, 2]),
        ("red red -", ["red"], [0, 2, 0]),
        ("- red red", ["red"], [0, 2, 2]),
        ("red sky gold", [], [0, 0, 0]),
        ("red - -", [], [0, 0, 0]),
        ("- - -", [], [0, 0, 0]),
        ("sky red sky red", ["red", "sky"], [4, 2, 2, 2]),
        ("sky sky red red red", ["red"], [0, 0, 2, 2, 2]),
    ],
)
def test_a_crowd_scores_2_and_the_asker_plays_for_double_or_nothing(cards, crowds, points):
    view = played(cards).view(None)
    assert (view.crowds, view.earned, view.scores) == ([crowds], points, points)


def test_the_asker_and_the_topic_go_round():
    state, asked = crowd(seats=3), []
    while not state.over:
        state = state.apply(next(iter(state.odds())))
        asked.append((state.awaited(), state.view(None).rows[-1].topic))
        state = state.apply(Clue(state.asker, "word")).apply(Close(0)).apply(Next(0))
    assert asked == [([0], 1), ([1], 2), ([2], 3), ([0], 4), ([1], 1), ([2], 2)]


def test_an_asker_who_skips_or_is_closed_on_passes_the_same_round_to_the_next_seat():
    assert crowd(Prompt(7)).legal(0) == [Clue(0, ""), Skip(0), Close(0)]
    state = crowd(Prompt(7), Skip(0), Close(0))
    (row,) = state.view(None).rows
    assert (state.awaited(), row.asker, row.card, row.topic, state.legal(0)) == ([2], 2, 7, 1, [Close(0)])
    moves = [Clue(2, "word"), Play(1, "red"), Play(2, "red"), Play(3, "sky"), Close(0), Next(0)]
    after = crowd(Prompt(7), Skip(0), Close(0), *moves)
    assert (after.scores(), after.asker) == ([0, 2, 4, 0], 1)


def test_all_15_colors_are_listed_in_order_in_every_round_and_chat_is_silent_meanwhile():
    closed = played("red red red")
    asked = closed.apply(Next(0)).apply(Prompt(1))
    playing = asked.apply(Clue(1, "word"))
    assert playing.legal(2) == [*(Play(2, color) for color in COLORS), Skip(2)]
    assert (closed.silent, asked.silent, playing.silent) == (False, False, True)


def test_no_prompt_card_is_drawn_twice_until_all_have_been():
    state, left = crowd(deck="none", custom=[["A"], ["B"]]), []
    for _ in range(4):
        left.append(len(state.odds()))
        state = state.apply(next(iter(state.odds())))
        state = state.apply(Clue(state.asker, "word")).apply(Close(0)).apply(Next(0))
    assert left == [2, 1, 2, 1]


@pytest.mark.parametrize(("seats", "rounds"), [(3, 6), (9, 9), (60, 15)])
def test_there_is_a_round_for_each_seat_at_the_start_from_6_to_15(seats, rounds):
    late = [Join(seats)] if seats < 60 else []
    assert crowd(Prompt(0), *late, seats=seats).view(None).rounds == rounds


def test_a_latecomer_plays_in_the_open_round_and_the_leader_may_finish_after_it():
    state = crowd(Prompt(0), Clue(0, "word"), Play(0, "sky"), Join(3), Play(1, "red"), Skip(2), seats=3)
    end = state.apply(Play(3, "red")).apply(Finish(0))
    assert (end.over, end.winners()) == (True, [1, 3])


def test_earlier_cards_come_back_into_the_view_at_the_end():
    second = (
        played("red red sky", rounds=2).apply(Next(0)).apply(Prompt(1)).apply(Clue(1, "word")).apply(Close(0))
    )
    assert [(row.clue, row.cards) for row in second.view(0).rows] == [("grape", None), ("word", [])]
    assert second.apply(Next(0)).view(0).rows[0].cards == ["red", "red", "sky"]


@pytest.mark.parametrize(
    "events",
    [
        [Clue(1, "word")],
        [Clue(0, " ")],
        [Play(0, "red")],
        [Skip(1)],
        [Finish(0)],
        [Clue(0, "word"), Play(1, "red"), Play(1, "sky")],
        [Clue(0, "word"), Close(0), Play(1, "red")],
    ],
    ids=str,
)
def test_what_is_out_of_turn_is_refused(events):
    before = crowd(Prompt(0), *events[:-1])
    with pytest.raises(IllegalError):
        before.apply(events[-1])


@pytest.mark.parametrize("options", [{"rounds": 0}, {"rounds": 31}, {"hand": 5}, {"seats": 2}, {"seats": 61}])
def test_impossible_tables_are_refused(options):
    with pytest.raises(MalformedError):
        crowd(**options)


def test_bots_agree_on_a_plain_word_and_split_on_one_that_divides_people():
    bot = ColorCrowd.bot("normal", 1, Random(1))

    def cards(word):
        state = crowd(Prompt(0), Clue(0, word))
        return Counter(bot(state.view(1), state.legal(1)).color for _ in range(100))

    assert cards("banana") == {"yellow": 100}
    (first, most), *others = cards("grape").most_common()
    assert (first, 50 < most < 95, bool(others)) == ("purple", True, True)


def test_bots_play_a_whole_game_and_never_repeat_a_clue():
    rng = Random(2)
    events = [event for event, _ in play(crowd(), [ColorCrowd.bot("normal", 1, rng)] * 4, rng)]
    assert len({event.text for event in events if isinstance(event, Clue)}) == 6
