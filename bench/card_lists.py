"""How often a short list's encoding is recognized: `python -m bench.card_lists`.

The lists are made of phrases from the pages' messages.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from huetable.words.card_lists.decoding import decode
from huetable.words.card_lists.errors import ListError

WEB = Path(__file__).parents[1] / "web/src"
PHRASES = {
    "zh-Hans": "[\u4e00-\u9fff]{2,6}",
    "zh-Hant": "[\u4e00-\u9fff]{2,6}",
    "fa": "[\u0621-\u064aپچژکگی]{3,}(?: [\u0621-\u064aپچژکگی]+)?",
}
SAVED_AS = [
    ("zh-Hans", "gb18030"),
    ("zh-Hant", "gb18030"),
    ("zh-Hant", "cp950"),
    ("fa", "cp1256"),
    ("zh-Hans", "utf-16-le"),
    ("fa", "utf-16-be"),
]
LISTS = 200


def lists(language: str, codec: str, topics: int) -> Iterator[tuple[str, bytes]]:
    messages = "".join(file.read_text(encoding="utf-8") for file in WEB.rglob(f"{language}.ftl"))
    phrases = sorted(set(re.findall(PHRASES[language], messages)))
    chance = random.Random(topics)
    for _ in range(LISTS):
        text = ",".join(chance.sample(phrases, topics))
        yield text, (text.replace("ی", "ي") if codec == "cp1256" else text).encode(codec)


def outcome(text: str, data: bytes) -> str:
    try:
        return "right" if decode(data)[0] == text else "wrong"
    except ListError:
        return "refused"


def main() -> None:
    for topics in (1, 3, 10):
        for language, codec in SAVED_AS:
            tally = Counter(outcome(*each) for each in lists(language, codec, topics))
            print(f"{topics:2} topics, {language:7} {codec:9}", dict(tally.most_common()))


if __name__ == "__main__":
    main()
