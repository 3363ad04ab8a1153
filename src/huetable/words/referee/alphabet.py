"""Finding a color in a language that is written in letters, however the letters are spaced."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from msgspec import Struct

from huetable.words.referee.finding import Finding
from huetable.words.spelling import Folded
from huetable.words.verdict import NamedColor

#: The place in the folded text of each letter of a word.
Word = list[int]

_MOST_PIECES = 6
#: "bluuue" is stretched from one letter, and "greeeen" from two.
_STRETCHES = (re.compile(r"(?<=(\w))\1{2,}"), re.compile(r"(?<=(\w))\1+(?=\1)"))


class Vocabulary(Struct, frozen=True, kw_only=True):
    #: Matches a run of the language's letters.
    letters: re.Pattern[str]
    colors: dict[str, NamedColor]
    #: Each is searched for in one word. Its first group is a key of `colors`.
    patterns: Sequence[re.Pattern[str]]
    #: Words and phrases, without their spaces, whose letters only happen to spell a color.
    innocent: re.Pattern[str]
    #: Matches a first piece that is no word, so that "gol dfish" is one word and "pin king" is two.
    fragment: re.Pattern[str] | None = None

    def find(self, folded: Folded) -> Finding | None:
        spellings = [folded, *(folded.without(run) for run in _STRETCHES if run.search(folded.text))]
        return next((found for spelling in spellings for found in self._findings(spelling)), None)

    def _findings(self, folded: Folded) -> Iterator[Finding]:
        words = self._words(folded.text)
        excused = self._excused(folded.text, words)
        for first in range(len(words)):
            for last in range(first, min(first + _MOST_PIECES, len(words))):
                for places, color in self._names(folded.text, words[first : last + 1]):
                    if not excused.issuperset(places):
                        yield Finding(folded.as_typed(places[0], places[-1] + 1), color)

    def _words(self, text: str) -> list[Word]:
        """Single letters in a row, as in "r e d" or "c.r.e.d.i.t", are one word."""
        runs = [list(range(*found.span())) for found in self.letters.finditer(text)]
        words: list[Word] = []
        for single, group in groupby(runs, lambda run: len(run) == 1):
            together = list(group)
            words += [[run[0] for run in together]] if single else together
        return words

    def _excused(self, text: str, words: list[Word]) -> set[int]:
        places = [place for word in words for place in word]
        starts, ends = {word[0] for word in words}, {word[-1] for word in words}
        spans = (found.span() for found in self.innocent.finditer(_spell(text, places)))
        matches = (places[start:end] for start, end in spans)
        return {
            place
            for match in matches
            # Within one word, or else made of whole words.
            if starts.isdisjoint(match[1:]) or (match[0] in starts and match[-1] in ends)
            for place in match
        }

    def _names(self, text: str, pieces: list[Word]) -> Iterator[tuple[Word, NamedColor]]:
        places = [place for piece in pieces for place in piece]
        joined = _spell(text, places)
        ends = list(accumulate(map(len, pieces)))
        broken = self.fragment is not None and self.fragment.fullmatch(joined[: ends[0]])
        for pattern in self.patterns:
            for found in pattern.finditer(joined):
                start, end = found.span(1)
                # Words side by side spell colors by chance ("tea leaf"), so a name must fill its pieces.
                if len(pieces) == 1 or (start == 0 and end > ends[0] and (end in ends or broken)):
                    yield places[start:end], self.colors[found[1]]


def _spell(text: str, places: Word) -> str:
    return "".join(text[place] for place in places)
