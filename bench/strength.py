"""The Coloretto bots' shares of the wins.

python -m bench.strength [--games N] [--release CHECKOUT] [WORD ...]    (only the contests with every WORD)

The contests against `release` need a checkout of version 0.1.0, and `pip install numba` for it.
"""

import argparse
import statistics
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from random import Random

from bench import rivals
from bench.contests import level, one_by_one, play, released
from huetable.bots.arena import interval
from huetable.bots.coloretto.levels import SWAY
from huetable.games.coloretto.events import Draw

COLUMNS: dict[str, object] = {"rules": "columns"}
CLASSIC: dict[str, object] = {"rules": "classic"}
LEVELS = [*SWAY, "hard"]
#: A bot, its rivals, the number of seats, and the options.
CONTESTS = [
    *(("hard", "release", seats, rules) for rules in (COLUMNS, CLASSIC) for seats in (2, 3, 4, 5)),
    *(("release", "hard", seats, rules) for rules in (COLUMNS, CLASSIC) for seats in (3, 4, 5)),
    ("hard", "release", 3, COLUMNS | {"column_limit": 4}),
    ("release", "hard", 3, COLUMNS | {"column_limit": 4}),
    ("hard", "release", 2, COLUMNS | {"scoring": "cumulative", "rounds": 5, "column_limit": 3}),
    ("hard", "release", 3, COLUMNS | {"scoring": "fresh", "rounds": 2}),
    ("release", "hard", 3, COLUMNS | {"scoring": "fresh", "rounds": 2}),
    ("hard", "release", 2, CLASSIC | {"side": "gray", "golden_joker": True}),
    *((up, down, 2, rules) for rules in (COLUMNS, CLASSIC) for down, up in pairwise(["random", *LEVELS])),
    *((bot, rival, 2, COLUMNS) for bot in ("normal", "hard") for rival in ("patient", "thief")),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--release", type=Path)
    arguments, rng = parser.parse_args(), Random()
    players = {name: level(name, rng) for name in LEVELS}
    players |= {"patient": one_by_one(rivals.patient), "thief": one_by_one(rivals.thief)}
    players["random"] = one_by_one(lambda _, legal: rng.choice(legal))
    with ExitStack() as stack:
        if arguments.release:
            players["release"] = stack.enter_context(released(arguments.release))
        for bot, rival, seats, options in CONTESTS:
            settings = " ".join(f"{key}={value}" for key, value in options.items())
            name = f"{bot} against {rival} seats={seats} {settings};"
            if {bot, rival} <= set(players) and all(word in name for word in arguments.words):
                rng.seed(arguments.seed)
                games = play([players[bot], *[players[rival]] * (seats - 1)], options, arguments.games, rng)
                share = statistics.mean(game.share for game in games)
                low, high = interval(share, len(games))
                draws = statistics.median(
                    sum(isinstance(e, Draw) for e in game.record.events) for game in games
                )
                print(f"{share:6.1%} ({low:.1%} to {high:.1%})  {name} {draws:.0f} draws a game", flush=True)


if __name__ == "__main__":
    main()
