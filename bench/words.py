"""Top-1 agreement between the word bots and people, through `huetable word --json`.

    python -m bench.words FILE.tsv...

A file has a header, the word in its first column (or in `word`), and people's color in `majority`:
one of the 11 basic terms, or several that tie, joined by `|`. Only totals are printed, so that an
evaluation set stays unseen by whoever writes the lexicon.
"""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

BASIC_TERMS = {
    "lime": "green",
    "teal": "green",
    "sky": "blue",
    "gray": "grey",
    "silver": "grey",
    "gold": "yellow",
}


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
    if not rows or "majority" not in rows[0]:
        sys.exit(f"{path} has no rows, or no `majority` column.")
    column = "word" if "word" in rows[0] else next(iter(rows[0]))
    command = [sys.executable, "-m", "huetable", "word", "--json", "--", *(row[column] for row in rows)]
    answers = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    agreed = agreement(answers, [row["majority"] for row in rows])
    known = sum(answer["known"] for answer in answers)
    return f"{path.name}: {agreed} of {len(rows)} agree ({agreed / len(rows):.1%}); {known} known"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    for path in parser.parse_args().files:
        print(measure(path))
