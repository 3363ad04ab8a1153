from random import Random

import pytest
from msgspec.structs import replace

from huetable.bots.coloretto import coach
from huetable.bots.coloretto.search import Searcher
from huetable.games.events import Draw, Joker, Move, NextCard, Place, Take
from huetable.games.record import Record
from tests.bots.tables import played
from tests.games.positions import coloretto


def reviewed(record, effort=60):
    return coach.review(record, lambda _: None, effort)


@pytest.fixture(
    scope="module", params=[{"column_limit": 4}, {"rules": "classic", "golden_joker": True}], ids=str
)
def game(request):
    record = played(["random", "normal", "normal"], **request.param)
    return record, reviewed(record)


def test_chances_are_given_before_each_move_and_end_at_the_result(game):
    record, review = game
    moves = {at for at, event in enumerate(record.events) if isinstance(event, Move)}
    assert [point.count for point in review.chances] == sorted({0, *moves, len(record.events)})
    assert all(sum(point.seats) == pytest.approx(1, abs=0.001) for point in review.chances)
    assert [
        seat for seat, chance in enumerate(review.chances[-1].seats) if chance
    ] == record.replay().winners()


def test_luck_and_play_add_up_to_the_whole_change(game):
    _, review = game
    for seat in range(3):
        change = review.chances[-1].seats[seat] - review.chances[0].seats[seat]
        assert review.luck[seat] + review.play[seat] == pytest.approx(change, abs=0.001)


def test_each_mistake_is_a_move_of_the_game_with_a_legal_better_one_the_costliest_first(game):
    record, review = game
    states, costs = list(record.positions()), [mistake.cost for mistake in review.mistakes]
    assert costs
    assert costs == sorted(costs, reverse=True)
    for mistake in review.mistakes:
        assert record.events[mistake.count] == mistake.played != mistake.better
        assert mistake.better in states[mistake.count].legal(mistake.seat)
        assert mistake.cost > mistake.margin


def test_a_record_always_gets_the_same_review(game):
    record, review = game
    assert reviewed(record) == review


def test_a_thrown_game_is_blamed_on_the_move_that_threw_it():
    # Seat 0 ends on 5. Seat 1 takes the two plus2 cards for 4, when a joker would have made them 6.
    events = [NextCard("plus2"), NextCard("plus2"), NextCard("blue"), Joker(0, 1)]
    events += [Draw(1), NextCard("plus2"), Place(1, 0), Take(0, 2), Take(1, 0)]
    review = reviewed(Record(format=1, game="coloretto", seats=2, options={"rounds": 1}, events=events))

    [blunder] = [mistake for mistake in review.mistakes if mistake.count == 8]
    assert blunder.better in (Draw(1), Joker(1, 0))
    assert blunder.cost > 0.9


def test_noise_is_not_called_a_mistake():
    # Red and blue are alike here, so the two takes are exactly as good. The samples of them still differ.
    state = coloretto(3, "red blue plus2", column_limit=3)
    suspect = coach.Suspect(3, state, Take(0, 0), Take(0, 1))
    searcher, seeming = Searcher(Random(0)), []
    for decks in range(0, 3000, 100):
        wins = [
            coach.play_out(searcher, state.apply(Take(0, column)), decks, 100)[:, 0].mean()
            for column in (0, 1)
        ]
        seeming.append(wins[1] - wins[0])
        assert coach.confirm(searcher, suspect, decks, 100) is None
    assert max(seeming) > coach.SMALLEST_COST


@pytest.mark.parametrize("length", range(6))
def test_a_record_may_stop_anywhere(length):
    record = played(["easy", "easy"], column_limit=3)
    review = reviewed(replace(record, events=record.events[:length]), effort=20)
    assert review.chances[-1].count == length
    if length <= 3:
        assert (review.play, review.mistakes) == ([0, 0], [])
