"""The word bots and the referee.

    python -m bench.words FOLDER       top-1 agreement with people, through `huetable word --json`
    python -m bench.words --games 400  whole games between bots
    python -m bench.words --load       the processor time and memory that the lexicon takes
    python -m bench.words --refusals   the referee on each language's commonest words (needs wordfreq)

Each .tsv file in FOLDER has a header, a `word` column, and people's color in `majority`: one of the 11
basic terms, or several that tie, joined by `|`. Only totals are printed, so that an evaluation set stays
unseen by whoever writes the lexicon.
"""

import argparse
import csv
import json
import math
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

import psutil

from huetable.bots.match.player import choose
from huetable.games.match import MASTER, MATCH
from huetable.games.match.cooperative import Match
from huetable.games.match.events import Keep
from huetable.games.match.master import Master
from huetable.words import lexicon, prompts
from huetable.words.lexicon.concepts import concepts
from huetable.words.lexicon.senses import senses
from huetable.words.referee import judge

BASIC_TERMS = {
    "lime": "green",
    "teal": "green",
    "sky": "blue",
    "gray": "grey",
    "silver": "grey",
    "gold": "yellow",
}
COMMONEST = 5000
SEATS = 4


def agreement(answers: list[dict[str, Any]], majorities: list[str]) -> int:
    """For how many words the bot's first color is people's."""
    firsts = (answer["colors"][0] for answer in answers)
    return sum(
        BASIC_TERMS.get(first, first) in majority.split("|")
        for first, majority in zip(firsts, majorities, strict=True)
    )


def measure(path: Path) -> str:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if not rows or not {"word", "majority"} <= set(rows[0]):
        sys.exit(f"{path} has no rows, or lacks the column `word` or `majority`.")
    command = [sys.executable, "-m", "huetable", "word", "--json", "--", *(row["word"] for row in rows)]
    answers = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    agreed = agreement(answers, [row["majority"] for row in rows])
    known = sum(answer["known"] for answer in answers)
    return f"{path.name}: {agreed} of {len(rows)} agree ({agreed / len(rows):.1%}); {known} known"


def play(start: Callable[..., Any], seed: int) -> Match | Master:
    """A whole game. In Color Master only seat `seed % SEATS` thinks about swaps; the others draw theirs."""
    rng = Random(seed)
    state: Match | Master = start(SEATS, {"deck": "anniversary"})
    while not state.over:
        if odds := state.odds():
            state = state.apply(rng.choice(list(odds)))
            continue
        seat = state.waiting()[0]
        legal = state.legal(seat)
        careless = isinstance(legal[0], Keep) and seat != seed % SEATS
        state = state.apply(rng.choice(legal) if careless else choose(state.view(seat), legal, rng))
    return state


def games(count: int) -> None:
    for name, game in (("Color Match", MATCH), ("Color Master", MASTER)):
        ends = [play(game.start, seed) for seed in range(count)]
        rows = [row for end in ends for row in end.rows]
        fitting = sum(row.clue in prompts.topic(row.card, row.topic).clues for row in rows)
        print(
            f"{name}: {len(rows)} clues, {len({row.clue for row in rows})} different, "
            f"{fitting / len(rows):.1%} listed for their topic, "
            f"{sum(row.matched for row in rows) / len(rows):.1%} matched"
        )
    share = sum((seed % SEATS in end.winners()) / len(end.winners()) for seed, end in enumerate(ends)) / count
    margin = 1.96 * math.sqrt(share * (1 - share) / count)
    print(f"The bot's swaps win {share:.1%} ± {margin:.1%} against {SEATS - 1} who swap at random")


def refusals() -> None:
    for language in ("en", "zh", "fa"):
        words = import_module("wordfreq").top_n_list(language, COMMONEST)
        verdicts = {word: judge(word) for word in words if any(map(str.isalpha, word))}
        refused = {word: verdict.reason for word, verdict in verdicts.items() if not verdict.legal}
        print(f"{language}, of {COMMONEST}: {dict(Counter(refused.values()))}\n{' '.join(refused)}")


def load() -> None:
    judge("長城")  # The referee's Chinese dictionaries are not the lexicon's.
    process = psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    senses("banana")
    lexicon.read("banana")
    seconds, megabytes = time.process_time() - start, (process.memory_info().rss - memory) / 1e6
    print(f"{len(concepts())} rows load in {seconds:.2f} s of processor time, and take {megabytes:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("folder", nargs="?", type=Path)
    job.add_argument("--games", type=int)
    job.add_argument("--refusals", action="store_true")
    job.add_argument("--load", action="store_true")
    arguments = parser.parse_args()
    if arguments.load:
        load()
    elif arguments.refusals:
        refusals()
    elif arguments.folder:
        for path in sorted(arguments.folder.glob("*.tsv")) or sys.exit(
            f"{arguments.folder} has no .tsv file."
        ):
            print(measure(path))
    else:
        games(max(arguments.games, 1))
