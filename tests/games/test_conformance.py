"""What every game must do, whatever its options, along seeded random games."""

from itertools import combinations
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from msgspec.structs import replace

from huetable.games import GAMES
from huetable.games.coloretto.events import CARDS, Draw, Joker, NextCard, Pass, Place, Take
from huetable.games.crowd import Crowd
from huetable.games.errors import IllegalError
from huetable.games.match.events import Keep, Play, Prompt, Redraw, Reveal, Swap
from huetable.games.race.homework import Homework
from huetable.games.record import read_record
from huetable.games.rounds import Rounds
from tests.games.playthroughs import COLORETTO_TABLES, ROOM_TABLES, WORD_TABLES, playthrough
from tests.toy.pig import PigAtATable

TABLES = [
    *COLORETTO_TABLES,
    *WORD_TABLES,
    *ROOM_TABLES,
    ("mixer", 1, {}),
    ("pig", 2, {}),
    ("pig", 4, {"goal": 10}),
]


@pytest.fixture(scope="module", params=TABLES, ids=str)
def playthroughs(request):
    with patch.dict(GAMES, pig=PigAtATable.game):
        yield [playthrough(*request.param, seed) for seed in range(6)]


def test_every_game_is_tried_here():
    assert {game for game, *_ in TABLES} >= set(GAMES)


def test_it_declares_its_events_its_view_and_who_wins_together(playthroughs):
    for record, states in playthroughs:
        game = GAMES[record.game]
        assert {type(event) for event in record.events} <= set(game.events)
        assert {type(game.as_seen(event)) for event in record.events} <= {*game.events, *game.disguises}
        assert {type(state.view(None)) for state in states} == {game.view}
        assert not game.together or len(states[-1].winners()) in (0, record.seats)


def test_it_ends_and_has_winners_only_then(playthroughs):
    for record, (*before, last) in playthroughs:
        assert (last.over, last.odds(), last.waiting(), len(last.scores())) == (
            True,
            {},
            [],
            record.all_seats,
        )
        assert not any(state.winners() for state in before)


def test_a_record_replays_to_the_same_positions(playthroughs):
    for record, states in playthroughs:
        assert list(read_record(msgspec.json.encode(record).decode()).positions()) == states


def every_legal(state):
    return {move for seat in range(state.seats) for move in state.legal(seat)}


def every_move(seats):
    for seat in range(-1, seats + 1):
        yield from (kind(seat) for kind in (Draw, Pass, Redraw, Reveal, Keep))
        for kind in (Place, Take, Joker):
            yield from (kind(seat, column) for column in range(-1, 7))
        yield from (Play(seat, color) for color in ("red", "sky", "gold"))
        yield from (Swap(seat, pair) for pair in [*combinations(range(4), 2), (1, 0), (1, 1), (0, 9)])


def test_legal_moves_and_possible_chances_apply_and_all_others_are_refused(playthroughs):
    record, states = playthroughs[0]
    chances = [*map(NextCard, CARDS), *map(Prompt, (-1, 0, 40, 57, 900, 1000))]
    # The game's own moves from elsewhere in this record, but for those that a player fills in.
    listed = [
        event for event, state in zip(record.events, states, strict=False) if event in [*every_legal(state)]
    ]
    for state in states[::5] + states[-1:]:
        legal = every_legal(state)
        assert not (legal and state.odds())
        assert state.waiting() == sorted({move.seat for move in legal})
        allowed = legal | set(state.odds())
        for event in [*every_move(record.seats), *chances, *listed]:
            if event in allowed:
                assert state.apply(event) != state
            else:
                with pytest.raises(IllegalError):
                    state.apply(event)


def resampled(state, viewer, rng):
    """The same position to `viewer`: others' face-down cards are drawn anew, and their own change rows."""
    if isinstance(state, Homework):  # Others' marks, but for the leader.
        marks = tuple({at: one for at, one in row.items() if at == viewer} for row in state.course.marks)
        return state if viewer == state.leader else replace(state, course=replace(state.course, marks=marks))
    if isinstance(state, Rounds):  # Others' mixes or cards.
        other = "gold" if isinstance(state, Crowd) else (1, 2, 3)
        return replace(
            state, answers={at: own if at == viewer else other for at, own in state.answers.items()}
        )
    rows = [list(row.cards) for row in state.rows]
    for seat in range(state.seats):
        hidden = [i for i, row in enumerate(state.rows) if row.cards[seat] and not row.face_up]
        pool = [rows[i][seat] for i in hidden] + ([] if seat == viewer else state.hand(seat))
        for i, color in zip(hidden, rng.sample(pool, len(hidden)), strict=True):
            rows[i][seat] = color
    return replace(
        state, rows=tuple(replace(r, cards=tuple(c)) for r, c in zip(state.rows, rows, strict=True))
    )


def test_a_view_ignores_hidden_cards(playthroughs):
    record, states = playthroughs[0]
    rng = Random(0)
    for state in states:
        for seat in (None, *range(record.seats)):
            if GAMES[record.game].has_secrets:
                other = resampled(state, seat, rng)
                assert (other.view(seat), other.scores()) == (state.view(seat), state.scores())
            else:
                assert state.view(seat) == state.view(None)
