import json
import os
import subprocess
import sys

from bench.words import agreement
from huetable.games.match.events import COLORS


def word(*arguments, hash_seed="0"):
    command = [sys.executable, "-m", "huetable", "word", *arguments]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"}
    return subprocess.run(command, capture_output=True, check=True, env=environment).stdout.decode()


def test_each_word_gets_a_line_of_json_with_its_verdict_and_colors():
    lines = word("fire truck", "鸿门宴", "qzxvk", "", b"\xff", "--json").splitlines()
    truck, banquet, nonsense, empty, _ = answers = [json.loads(line) for line in lines]
    assert all(sorted(answer["colors"]) == sorted(COLORS) for answer in answers)
    assert (truck["word"], truck["legal"], truck["reason"], truck["known"]) == (
        "fire truck",
        True,
        None,
        True,
    )
    assert truck["colors"][0] == "red"
    assert (banquet["legal"], banquet["reason"], banquet["part"]) == (False, "homophone", "鸿")
    assert (nonsense["legal"], nonsense["known"]) == (True, False)
    assert empty["reason"] == "empty"


def test_a_person_reads_the_verdict_and_whether_the_colors_are_a_guess():
    printed = word("blueberry", "qzxvk\x1b[2J")
    assert "Illegal. “blue” names a color: blue." in printed
    assert printed.count("(a guess)") == 1
    assert "\x1b" not in printed


def test_every_process_makes_the_same_guesses():
    unknown = ["qzxvk", "blorptastic", "魑魅魍魉", "ژپثظ", "--json"]
    assert word(*unknown, hash_seed="1") == word(*unknown, hash_seed="2")


def test_the_benchmark_counts_basic_terms_and_ties():
    answers = [{"colors": [color]} for color in ("teal", "silver", "gold", "pink")]
    assert agreement(answers, ["green", "white|grey", "yellow", "red"]) == 3
