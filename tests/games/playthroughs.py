"""Seeded random games."""

from random import Random

from msgspec.structs import replace

from huetable.games import GAMES
from huetable.games.match.events import Clue
from huetable.games.mixer import Check
from huetable.games.race.events import Mix
from huetable.games.record import Record
from huetable.games.rounds import Finish, Join, Lead, Led


def next_event(state, rng):
    if odds := state.odds():
        return state.filled_in(rng.choices(list(odds), list(odds.values()))[0], rng.randrange)
    if not state.waiting():  # The mixer lists no moves.
        return Check(0, [rng.randrange(101) for _ in range(3)])
    if isinstance(state, Led) and state.allows(Join(state.seats)) and rng.random() < 0.05:
        return rng.choice([Join(state.seats), Lead(rng.randrange(state.seats))])
    move = rng.choice(state.legal(rng.choice(state.waiting())))
    if isinstance(move, Finish) and rng.random() < 0.8:  # Or few games would get far.
        return next_event(state, rng)
    if isinstance(move, Mix):
        return replace(move, sliders=tuple(rng.randrange(101) for _ in range(3)))
    return replace(move, text="word") if isinstance(move, Clue) else move


def playthrough(game, seats, options, seed):
    """A record, and every position in it."""
    rng, happened, states = Random(seed), [], [GAMES[game].start(seats, options)]
    while not states[-1].over and len(happened) < 3000:
        happened.append(next_event(states[-1], rng))
        states.append(states[-1].apply(happened[-1]))
    return Record(format=1, game=game, seats=seats, options=options, events=happened), states


COLORETTO_TABLES = [
    *(("coloretto", seats, {}) for seats in (2, 3, 4, 5)),
    ("coloretto", 3, {"scoring": "fresh", "rounds": 5, "column_limit": 3}),
    ("coloretto", 5, {"scoring": "cumulative", "rounds": 5}),
    *(("coloretto", seats, {"rules": "classic", "golden_joker": True}) for seats in (2, 3, 4, 5)),
    ("coloretto", 2, {"rules": "classic", "side": "gray"}),
]
WORD_TABLES = [
    ("match", 2, {}),
    ("match", 7, {"edition": "international", "redraw": True, "hand": 5, "deck": "anniversary"}),
    ("match", 3, {"hand": 15, "questions": 15, "deck": "none", "custom": [["A"], ["B"]], "blanks": 2}),
    *(("master", seats, {}) for seats in (4, 5, 6)),
]
ROOM_TABLES = [
    ("crowd", 3, {}),
    ("crowd", 12, {"rounds": 9, "deck": "none", "custom": [["A"], ["B"]]}),
    ("race", 3, {"leader_mixes": False, "pace": "own", "mode": "both"}),
    ("race", 2, {"mode": "both", "formula": "de2000"}),
    ("race", 9, {"leader_mixes": False, "targets": [{"color": [0, 128, 128], "mode": "cmy"}] * 2}),
]
