"""What every game must do, whatever its options, along seeded random games."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from huetable.games import GAMES, events
from huetable.games.errors import IllegalError
from huetable.games.record import Record, read_record

TABLES = [
    *(("coloretto", seats, {}) for seats in (2, 3, 4, 5)),
    ("coloretto", 3, {"scoring": "fresh", "rounds": 5, "column_limit": 3}),
    ("coloretto", 5, {"scoring": "cumulative", "rounds": 5}),
    *(("coloretto", seats, {"rules": "classic", "golden_joker": True}) for seats in (2, 3, 4, 5)),
    ("coloretto", 2, {"rules": "classic", "side": "gray"}),
    ("match", 2, {}),
    ("match", 7, {"edition": "international", "redraw": True, "hand": 5, "deck": "anniversary"}),
    ("match", 3, {"hand": 15, "questions": 15, "deck": "none", "custom": [["A"], ["B"]], "blanks": 2}),
    *(("master", seats, {}) for seats in (4, 5, 6)),
    ("mixer", 1, {}),
]


def next_event(state, rng):
    if odds := state.odds():
        return rng.choices(list(odds), list(odds.values()))[0]
    if not state.waiting():  # The mixer lists no moves.
        return events.Check(0, [rng.randrange(101) for _ in range(3)])
    move = rng.choice(state.legal(rng.choice(state.waiting())))
    return replace(move, text="word") if isinstance(move, events.Clue) else move


@pytest.fixture(scope="module", params=TABLES, ids=str)
def playthroughs(request):
    """For each seed, a record and every position in it."""
    game, seats, options = request.param
    games = []
    for seed in range(6):
        rng, happened, states = Random(seed), [], [GAMES[game].start(seats, options)]
        while not states[-1].over and len(happened) < 3000:
            happened.append(next_event(states[-1], rng))
            states.append(states[-1].apply(happened[-1]))
        games.append((Record(format=1, game=game, seats=seats, options=options, events=happened), states))
    return games


def test_it_ends_and_has_winners_only_then(playthroughs):
    for record, (*before, last) in playthroughs:
        assert (last.over, last.odds(), last.waiting(), len(last.scores())) == (True, {}, [], record.seats)
        assert not any(state.winners() for state in before)


def test_a_record_replays_to_the_same_positions(playthroughs):
    for record, states in playthroughs:
        assert list(read_record(msgspec.json.encode(record).decode()).positions()) == states


def every_move(seats):
    for seat in range(-1, seats + 1):
        yield from (
            kind(seat) for kind in (events.Draw, events.Pass, events.Redraw, events.Reveal, events.Keep)
        )
        for kind in (events.Place, events.Take, events.Joker):
            yield from (kind(seat, column) for column in range(-1, 7))
        yield from (events.Play(seat, color) for color in ("red", "sky", "gold"))
        yield from (events.Swap(seat, pair) for pair in [*combinations(range(4), 2), (1, 0), (1, 1), (0, 9)])


def test_legal_moves_and_possible_chances_apply_and_all_others_are_refused(playthroughs):
    record, states = playthroughs[0]
    chances = [*map(events.NextCard, events.CARDS), *map(events.Prompt, (-1, 0, 40, 57, 900, 1000))]
    for state in states[::5] + states[-1:]:
        legal = {move for seat in range(record.seats) for move in state.legal(seat)}
        assert not (legal and state.odds())
        assert state.waiting() == sorted({move.seat for move in legal})
        allowed = legal | set(state.odds())
        for event in [*every_move(record.seats), *chances]:
            if event in allowed:
                assert state.apply(event) != state
            else:
                with pytest.raises(IllegalError):
                    state.apply(event)


def coloretto_cards(view):
    found = Counter(view.deck) + Counter([view.drawn] if view.drawn else [])
    for column in view.columns:
        found.update(column.cards)
    for player in view.players:
        found += Counter(player.cards) + Counter(joker=player.jokers)
    return found


def test_cards_are_conserved(playthroughs):
    for record, states in playthroughs:
        if record.game == "coloretto":
            box, gone = coloretto_cards(states[0].view(None)), Counter()
            two_classic = record.seats == 2 and record.options.get("rules") == "classic"
            for event, (before, state) in zip(record.events, pairwise(states), strict=True):
                if two_classic and len(state.sheet) > len(before.sheet):  # The untaken column leaves.
                    taken = getattr(event, "column", None)
                    gone.update(
                        c for i, cards in enumerate(before.columns) if i != taken for c in cards or ()
                    )
                assert coloretto_cards(state.view(None)) + gone == box
        elif record.game != "mixer":
            for state in states:
                for seat in range(record.seats):
                    down = [row.cards[seat] for row in state.rows if row.cards[seat]]
                    assert sorted([*state.view(seat).hand, *down, *state.removed]) == sorted(events.COLORS)


def resampled(state, viewer, rng):
    """The same position to `viewer`: others' face-down cards are drawn anew, and their own change rows."""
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
