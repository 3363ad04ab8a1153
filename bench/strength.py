"""The Coloretto bots' shares of the wins, each from a run of `huetable arena`.

python -m bench.strength [--games N] [WORD ...]      (only the contests whose line has every WORD)
"""

import argparse
import json
import subprocess
import sys

PATIENT, THIEF = "bench.rivals:patient", "bench.rivals:thief"
IN_BOTH = [
    "normal random",
    "easy random",
    "normal easy",
    "hard normal",
    "hard normal normal normal",
]
IN_COLUMNS = [
    f"normal {PATIENT}",
    f"normal {THIEF}",
    f"normal {PATIENT} {PATIENT} {PATIENT}",
    f"{PATIENT} normal normal",
    f"{PATIENT} normal normal normal",
    f"{PATIENT} normal normal normal normal",
]
CONTESTS = [
    *(f"{bots} --option rules=columns" for bots in IN_BOTH + IN_COLUMNS),
    *(f"{bots} --option rules=classic" for bots in IN_BOTH),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--games", default="400")
    arguments = parser.parse_args()
    command = [sys.executable, "-m", "huetable", "arena", "coloretto", "--json", "--seed", "1"]
    command += ["--games", arguments.games, "--think-ms", "20"]
    for contest in CONTESTS:
        if all(word in contest for word in arguments.words):
            result = json.loads(subprocess.check_output([*command, *contest.split()]))
            share, (low, high) = result["win_share"][0], result["interval"][0]
            print(f"{share:6.1%} ({low:.1%} to {high:.1%})  {contest}", flush=True)


if __name__ == "__main__":
    main()
