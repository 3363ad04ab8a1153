"""The Coloretto bots' shares of the wins.

python -m bench.strength [--games N] [WORD ...]    (only the contests with every WORD)
"""

import argparse
import statistics
from itertools import pairwise
from random import Random

from bench import rivals
from bench.contests import level, one_by_one, play
from huetable.bots.arena import interval
from huetable.bots.coloretto.levels import SWAY
from huetable.games.coloretto.events import Draw

COLUMNS: dict[str, object] = {"rules": "columns"}
CLASSIC: dict[str, object] = {"rules": "classic"}
LEVELS = [*SWAY, "hard"]
#: A bot, its rivals, the number of seats, and the options.
CONTESTS = [
    *(("hard", "greedy", seats, rules) for rules in (COLUMNS, CLASSIC) for seats in (2, 3, 4, 5)),
    ("hard", "greedy", 3, COLUMNS | {"column_limit": 4}),
    *(("hard", "greedy", seats, COLUMNS | {"scoring": "fresh", "rounds": 2}) for seats in (2, 3, 4, 5)),
    *((up, down, 2, rules) for rules in (COLUMNS, CLASSIC) for down, up in pairwise(["random", *LEVELS])),
    *((bot, rival, 2, COLUMNS) for bot in ("normal", "hard") for rival in ("patient", "thief")),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    arguments, rng = parser.parse_args(), Random()
    players = {name: level(name, rng) for name in LEVELS}
    players |= {bot.__name__: one_by_one(bot) for bot in (rivals.greedy, rivals.patient, rivals.thief)}
    players["random"] = one_by_one(lambda _, legal: rng.choice(legal))
    for bot, rival, seats, options in CONTESTS:
        settings = " ".join(f"{key}={value}" for key, value in options.items())
        name = f"{bot} against {rival} seats={seats} {settings};"
        if all(word in name for word in arguments.words):
            rng.seed(arguments.seed)
            games = play([players[bot], *[players[rival]] * (seats - 1)], options, arguments.games, rng)
            share = statistics.mean(game.share for game in games)
            low, high = interval(share, len(games))
            draws = statistics.median(sum(isinstance(e, Draw) for e in game.record.events) for game in games)
            print(f"{share:6.1%} ({low:.1%} to {high:.1%})  {name} {draws:.0f} draws a game", flush=True)


if __name__ == "__main__":
    main()
