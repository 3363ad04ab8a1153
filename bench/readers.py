"""Whether any reader of ours slows down faster than its input grows: `python -m bench.readers`.

Each is given seeded worst-case texts at two sizes, one eight times the other. A reader that takes time in
proportion grows about 8 times, one that checks the length first about once, and a quadratic one 64 times.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from huetable.games.errors import RuleError
from huetable.games.json_text import split_records
from huetable.games.record import read_record
from huetable.games.text import is_one_line, tidied
from huetable.tables.errors import RefusedError
from huetable.tables.messages.reading import check_shape
from huetable.tables.model.access import read_code
from huetable.words import lexicon
from huetable.words.card_lists import read_cards
from huetable.words.card_lists.errors import ListError
from huetable.words.referee import has_color, judge

SMALL, LARGE = 8_000, 64_000
#: Below this, a ratio is mostly noise.
NOTICEABLE_SECONDS = 0.002


def _repeated(unit: str, head: str = "") -> Callable[[int], str]:
    return lambda size: head + unit * (size // len(unit))


def _shuffled(alphabet: str) -> Callable[[int], str]:
    return lambda size: "".join(Random(size).choices(alphabet, k=size))


#: Each makes a text of about so many characters.
WORST_TEXTS = {
    "combining marks": _repeated("\u0301\u0316", head="a"),
    "a ligature that expands": _repeated("\ufdfa"),
    "open records": _repeated('{"a": {},\n', head='{"events": [\n'),
    "closed lines": _repeated("{}\n", head="{\n"),
    **{
        repr(unit): _repeated(unit) for unit in ("a", " ", "\n", "\r", '"', '\\"', ",", "[", "a ", "a,", "红")
    },
    "punctuation": _shuffled('{}[]",:;\t\\ \n'),
    "three scripts": _shuffled("red紅色آبی\u200c\u0301#0f- ,\n"),
}


def _records(text: str) -> None:
    data = text.encode()
    chunks = (data[start : start + 512] for start in range(0, len(data), 512))
    for _ in split_records(chunks):
        pass


READERS: dict[str, Callable[[str], object]] = {
    "card lists": lambda text: read_cards(text.encode()),
    "record files": _records,
    "a record": read_record,
    "a request's JSON": check_shape,
    "table codes": read_code,
    "names and chat": lambda text: is_one_line(tidied(text), len(text)),
    "the referee": judge,
    "colors in names": has_color,
    "the lexicon": lexicon.read,
}


def seconds(reader: Callable[[str], object], text: str) -> float:
    began = time.thread_time()
    with suppress(RuleError, RefusedError, ListError):
        reader(text)
    return time.thread_time() - began


def main() -> None:
    for name, reader in READERS.items():
        for warm_up in ("banana,紅色", "蜻蜓", "هویج"):
            seconds(reader, warm_up)
        times = {
            kind: [min(seconds(reader, make(size + n)) for n in (0, 20)) for size in (SMALL, LARGE)]
            for kind, make in WORST_TEXTS.items()
        }
        slowest = max(times, key=lambda kind: times[kind][1])
        growths = {
            kind: large / small for kind, (small, large) in times.items() if large > NOTICEABLE_SECONDS
        }
        steepest = max(growths, key=growths.__getitem__, default=None)
        growth = f"grows {growths[steepest]:.0f} times ({steepest})" if steepest else "too quick to tell"
        print(f"{name:<18} at most {times[slowest][1] * 1000:5.1f} ms ({slowest}); {growth}", flush=True)


if __name__ == "__main__":
    main()
