"""Coloretto tables of every size and option, and games played at them."""

from random import Random

from huetable.bots.arena import play
from huetable.catalog.entrants import bot_named
from huetable.games import GAMES
from huetable.games.record import Record

OPTIONS = [
    {},
    {"rounds": 1},
    {"rounds": 5},
    {"column_limit": 3},
    {"scoring": "cumulative", "rounds": 5, "column_limit": 4},
    {"scoring": "fresh", "column_limit": 6},
    {"scoring": "fresh", "rounds": 2},
    {"rules": "classic"},
    {"rules": "classic", "golden_joker": True},
    {"rules": "classic", "side": "gray", "golden_joker": True},
]
TABLES = [(seats, options) for seats in (2, 3, 4, 5) for options in OPTIONS]


def played(bots, seed=0, **options):
    """The record of a whole game between `bots`, each a level's name or a function."""
    rng = Random(seed)
    players = [bot if callable(bot) else bot_named(bot, "coloretto", 1, rng) for bot in bots]
    events = [event for event, _ in play(GAMES["coloretto"].start(len(bots), options), players, rng)]
    return Record(format=1, game="coloretto", seats=len(bots), options=options, events=events)
