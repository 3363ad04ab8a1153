"""Finding the concepts in a word or phrase that the lexicon does not list as it stands."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from huetable.words.lexicon.compounds import Part, is_carrier, is_material
from huetable.words.lexicon.concepts import Concept, index, key
from huetable.words.lexicon.inflections import stems
from huetable.words.spelling import HALF_SPACE, HAN, PERSIAN, fold, simplified

_LONGEST_ENTRY = 8
_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7
_HAN = re.compile(f"[{HAN}]")
_PERSIAN = re.compile(f"[{PERSIAN}]")
#: A Chinese character, or a word of any other script.
_UNIT = re.compile(f"[{HAN}]|[^\\W_{HAN}]+(?:{HALF_SPACE}[^\\W_]+)*")
_PERSIAN_VERB = re.compile(f"ن?می{HALF_SPACE}")
_SET_OFF_ENDING = re.compile(f"[ {HALF_SPACE}](?:ای|ی|ها|های|هایی|ام|ات|اش)$")
_POSSESSIVE = re.compile(r"['’]s\b")
#: In English, the head comes before these: "bird of prey".
_LINKS = {"of", "in", "on", "with", "from", "for", "at"}
_FILLERS = _LINKS | {"a", "an", "the", "and", "or", "my", "your", "to", "is", "it", "that", "you", "can"}
_FILLERS |= {
    *"的了和与之一个们在是有小大老子儿",
    "و",
    "در",
    "از",
    "با",
    "به",
    "یک",
    "که",
    "ها",
    "های",
    "ی",
    "را",
}
#: These say nothing of a thing's color.
_PLAIN = {"big", "little", "small", "tiny", "huge", "giant", "new", "بزرگ", "کوچک", "کوچولو"}
#: At the end of a Chinese word, these do say what kind of thing it is.
KINDS = set("鱼鸟虫蛇狗犬猫熊虎兔鸡鸭花树草叶茶酒汁菜瓜豆肉汤粥饼糕糖油车船鞋帽裤裙山海湖河石灯旗纸雪")


class Parts(NamedTuple):
    #: The head first.
    found: list[Part]
    #: False when so little was recognized that it may be chance.
    enough: bool
    #: Whether the parts account for all of it, so that none can mislead on its own.
    whole: bool

    @property
    def concepts(self) -> list[Concept]:
        return [part.concept for part in self.found]


def entry(text: str) -> Concept | None:
    """The concept that `text` names or is made from: snow, for "snowy"."""
    word = key(text)
    if word in index():
        return index()[word]
    # An ending that is set off shows where the stem stops: پسته‌ای is not پست‌های.
    marked = key(_SET_OFF_ENDING.sub("", fold(text)))
    return next((index()[stem] for stem in (marked, *stems(word)) if stem in index()), None)


def parts(text: str) -> Parts:
    """The concepts in a compound or a phrase."""
    units = _UNIT.findall(simplified(_POSSESSIVE.sub("", fold(_spell_out_emoji(text)))))
    link = next((place for place, unit in enumerate(units) if place and unit in _LINKS), len(units))
    # The head ends an English or a Chinese phrase, and begins a Persian one.
    head_first = _PERSIAN.search(text) is not None
    if carried := _carried(units):
        return Parts([carried], enough=True, whole=True)
    found = [*_segments(units[:link], head_first), *_segments(units[link:], head_first)]
    enough = _say_enough(found, units)
    return Parts(found, enough, enough and _account_for(found, units))


def _carried(units: list[str]) -> Part | None:
    """墨水瓶 is a bottle of 墨水, though it ends in 水瓶, a water bottle."""
    if len(units) < _SHORTEST_PART or not _HAN.match(units[-1]) or not is_carrier(units[-1]):
        return None
    word = "".join(units[:-1])
    concept = entry(word)
    return Part(word, concept) if concept else None


def _say_enough(found: list[Part], units: list[str]) -> bool:
    """Short pieces turn up by chance: a peasant is no ant, and 如果 is no fruit."""
    if not found:
        return False
    words = [part.word for part in found]
    content = [unit for unit in units if unit not in _FILLERS]
    if not all(map(_HAN.fullmatch, words)):
        halved = len(content) == 1 and len(found) > 1 and HALF_SPACE not in content[0]
        return not halved or min(map(len, words)) > _SHORTEST_PART
    if words == content[::-1] and (len(words) == 1 or is_material(found[-1].concept)):
        return True
    if words == content[:-1]:
        return is_carrier(content[-1])
    return words[0] == content[-1] and words[0] in KINDS


def _account_for(found: list[Part], units: list[str]) -> bool:
    """No word is left unread, and the head is no lone character that could be many things."""
    words = [key(part.word) for part in found]
    content = (unit for unit in units if unit not in _FILLERS | _PLAIN and not is_carrier(unit))
    spelled = "".join(words) + "".join(reversed(words))  # A word of two halves is found in either order.
    head = found[0].word
    vague = len(found) > 1 and _HAN.fullmatch(head) and head not in KINDS and not is_carrier(head)
    return all(key(unit) in spelled for unit in content) and not vague


def _spell_out_emoji(text: str) -> str:
    return "".join(
        f" {unicodedata.name(char, '')} " if unicodedata.category(char) == "So" and char > "\u2600" else char
        for char in text
    )


def _segments(units: list[str], head_first: bool) -> Iterator[Part]:
    """The longest entries that the units spell, starting at the head's end."""
    while units:
        for size in range(min(len(units), _LONGEST_ENTRY), 0, -1):
            word = "".join(units[:size] if head_first else units[-size:])
            if word not in _FILLERS and (concept := entry(word)):
                yield Part(word, concept)
                break
        else:
            halves = _halves(word)
            yield from halves if head_first else reversed(halves)
        units = units[size:] if head_first else units[:-size]


def _halves(word: str) -> list[Part]:
    """A compound written as one word. Unless a half-space marks the joint, both halves must be known."""
    if HALF_SPACE in word:
        pieces = [] if _PERSIAN_VERB.match(word) else word.split(HALF_SPACE)
        return [Part(piece, each) for piece in pieces if piece not in _FILLERS and (each := entry(piece))]
    if len(word) < _SHORTEST_COMPOUND:
        return []
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        if (first := index().get(word[:cut])) and (second := entry(word[cut:])):
            return [Part(word[:cut], first), Part(word[cut:], second)]
    return []
