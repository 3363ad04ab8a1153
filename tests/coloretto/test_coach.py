import numpy as np
import pytest
from msgspec.structs import replace

from huetable.bots.coloretto import coach
from huetable.bots.coloretto.advice import GRADES
from huetable.bots.coloretto.adviser import advise
from huetable.bots.coloretto.reviews import ReviewProgress
from huetable.games.coloretto.events import Draw, Joker, NextCard, Place, Take
from huetable.games.protocol import Move
from huetable.games.record import Record
from tests.coloretto.tables import played


@pytest.fixture(
    scope="module", params=[{"column_limit": 4}, {"rules": "classic", "golden_joker": True}], ids=str
)
def game(request):
    record = played(["random", "normal", "normal"], **request.param)
    return record, coach.review(record)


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
        assert mistake.cost >= GRADES["good"]


def test_a_thrown_game_is_blamed_on_the_move_that_threw_it():
    # Seat 0 ends on 5. Seat 1 takes the two plus2 cards for 4, when a joker would have made them 6.
    events = [NextCard("plus2"), NextCard("plus2"), NextCard("blue"), Joker(0, 1)]
    events += [Draw(1), NextCard("plus2"), Place(1, 0), Take(0, 2), Take(1, 0)]
    review = coach.review(Record(format=1, game="coloretto", seats=2, options={"rounds": 1}, events=events))

    [blunder] = [mistake for mistake in review.mistakes if mistake.count == 8]
    assert blunder.better in (Draw(1), Joker(1, 0))
    assert blunder.cost > 0.9


def test_every_real_decision_is_graded_and_a_poor_one_can_be_retried(game):
    record, review = game
    states = list(record.positions())
    real = [
        at for at, e in enumerate(record.events) if isinstance(e, Move) and len(states[at].legal(e.seat)) > 1
    ]
    assert [decision.count for decision in review.decisions] == real
    for decision in review.decisions:
        assert (decision.advice is None) == (decision.grade in ("best", "good"))
        if decision.advice:
            choices = {choice.move: choice for choice in decision.advice.choices}
            assert set(choices) == set(states[decision.count].legal(decision.seat))
            assert choices[decision.played].cost == decision.cost


def test_a_review_and_its_chart_give_every_move_the_figures_of_a_hint(game):
    record, review = game
    states, chart = list(record.positions()), {point.count: point for point in review.chances}
    for decision in review.decisions:
        advice, point = advise(states[decision.count].view(None)), chart[decision.count]
        [hinted] = [choice for choice in advice.choices if choice.move == decision.played]
        assert (decision.cost, decision.grade) == (hinted.cost, hinted.grade)
        assert decision.advice in (None, advice)
        assert point.seats[decision.seat] == advice.choices[0].chance
        assert point.played[decision.seat] == hinted.chance


def test_a_review_tells_how_far_it_has_come(game):
    record, review = game
    *progress, last = coach.reviewing(record)
    moves = sum(isinstance(event, Move) for event in record.events)
    assert progress == [ReviewProgress(done, moves) for done in range(0, moves, coach.STEP)]
    assert last == review


def test_following_the_hints_earns_the_top_grade_and_random_moves_do_not():
    record = played([lambda view, _: advise(view).choices[0].move, "random"], rules="classic")
    hinted, careless = coach.review(record).reports
    assert (hinted.grade, hinted.inaccuracies, hinted.mistakes, hinted.blunders) == ("A", 0, 0, 0)
    assert careless.grade in ("D", "E")
    assert careless.cost > hinted.cost


def test_the_luck_of_a_drawn_card_averages_to_nothing():
    opened = [NextCard("plus2"), NextCard("red"), NextCard("blue"), Draw(0)]

    def luck(*more):
        return coach.review(Record(format=1, game="coloretto", seats=2, events=[*opened, *more])).luck[0]

    odds = Record(format=1, game="coloretto", seats=2, events=opened).replay().odds()
    swings = [luck(card) - luck() for card in odds]
    assert max(swings) > 0.002
    assert np.average(swings, weights=list(odds.values())) == pytest.approx(0, abs=0.0002)


@pytest.mark.parametrize("length", range(6))
def test_a_record_may_stop_anywhere(length):
    record = played(["easy", "easy"], column_limit=3)
    review = coach.review(replace(record, events=record.events[:length]))
    assert review.chances[-1].count == length
    if length <= 3:
        assert (review.play, review.mistakes) == ([0, 0], [])


def test_a_move_that_the_timer_made_is_not_held_against_its_player():
    events = [NextCard("plus2"), NextCard("plus2"), NextCard("blue"), Joker(0, 1), Draw(1)]
    review = coach.review(Record(format=1, game="coloretto", seats=2, events=events, stand_ins={3: "timer"}))
    assert [decision.count for decision in review.decisions] == [4]
