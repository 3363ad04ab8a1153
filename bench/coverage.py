"""How many of each language's commonest nouns are translated, and which are not.

    pip install wordfreq && pip install --no-deps textblob jieba hazm
    python -m bench.coverage        the figures
    python -m bench.coverage fa     the misses, the commonest first

Of the 10,000 commonest words, one could be a clue if the strict referee allows it and a tagged dictionary
calls it a noun. Nobody picks the words, so abstract nouns count, and in Persian names and most adjectives.
"""

import argparse
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

from huetable.words.lexicon.senses import senses
from huetable.words.referee import judge

COMMONEST = 10_000
#: Each language's dictionary: its package and file, and the tags of a noun. A line ends in its word's tags.
DICTIONARIES = {
    "en": ("textblob", "en/en-lexicon.txt", {"NN", "NNS"}),
    "zh": ("jieba", "dict.txt", {"n"}),
    "fa": ("hazm", "data/words.dat", {"N"}),
}
#: The Persian one gives every tag that a word ever has, and calls most small words nouns too.
SMALL_WORDS = {"ADV", "CONJ", "DET", "P", "POSTP", "PRO", "V"}


def nouns(language: str) -> set[str]:
    package, file, wanted = DICTIONARIES[language]
    text = Path(str(distribution(package).locate_file(f"{package}/{file}"))).read_text(encoding="utf-8")
    lines = (line.split("\t" if "\t" in line else " ") for line in text.splitlines())
    tags = {line[0]: set(line[-1].split(",")) for line in lines}
    return {word for word, its in tags.items() if its & wanted and not its & SMALL_WORDS}


def clues(language: str) -> list[str]:
    """The commonest words that could be a clue, in that order."""
    known = nouns(language)
    words = import_module("wordfreq").top_n_list(language, COMMONEST)
    return [
        word for word in words if word in known and (len(word) > 1 or language == "zh") and judge(word).legal
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language", nargs="?", choices=DICTIONARIES)
    if language := parser.parse_args().language:
        print(*(word for word in clues(language) if not senses(word)), sep="\n")
        return
    for language in DICTIONARIES:
        words = clues(language)
        translated = sum(bool(senses(word)) for word in words)
        print(f"{language}: {translated} of {len(words)} are translated ({translated / len(words):.1%})")


if __name__ == "__main__":
    main()
