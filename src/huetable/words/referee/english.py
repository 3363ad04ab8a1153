"""English color names, and the words that sound like them."""

import re

from huetable.words.referee.alphabet import Vocabulary
from huetable.words.referee.finding import Finding, any_of, by_name
from huetable.words.spelling import Folded

#: Few words hold these by chance, so they count anywhere but in `_INNOCENT`.
_ANYWHERE = by_name(
    {
        "red": "crimson scarlet vermilion vermillion maroon",
        "orange": "orange orangish orangy",
        "yellow": "yellow blond blonde flaxen",
        "lime": "chartreuse",
        "green": "green viridian",
        "teal": "turquoise",
        "sky": "cerulean",
        "blue": "blue bluish indigo ultramarine",
        "purple": "purple purplish violet mauve",
        "pink": "pink magenta fuchsia fuschia",
        "brown": "brown beige khaki auburn brunet brunette",
        "black": "black",
        "gray": "gray grey greige",
        "white": "white whitish whity",
        "silver": "silver",
        "gold": "gold golden",
    }
)
#: These count only as a word, with `_BEFORE` and `_AFTER`: not in "hundred", "steal" or "tank".
_ALONE = by_name(
    {
        "red": "red carmine ruddy",
        "yellow": "ochre ocher",
        "teal": "teal cyan aqua",
        "sky": "azure",
        "purple": "puce purply",
        "pink": "cerise",
        "blue": "bluing",
        "brown": "tan tanned tanning tannish taupe ecru sepia umber russet tawny",
    }
)
_BEFORE = any_of("""
    infra ultra dark light bright deep pale hot big blood brick cherry ruby rose wine fire flame beet rust
    tomato apple berry coral candy neon sun lobster rusty rosy fiery chili strawberry lipstick code""")
_AFTER = any_of("s ish ness like line lines color colour colored coloured")
#: "Red" before a consonant starts a compound (redwood). Before a vowel or an r it is mostly "re-" (redo).
_AFTER_RED = "[b-df-hj-np-qstv-z]|" + any_of(r"""
    eye ear\b ears\b earth ant\b ants\b apple alert algae army oak onion ink\b ish ice\b envelope
    rose rock river ribbon riding robin room rover rice""")
_INNOCENT = any_of("stingray tigray pinkerton mangold ringgold marooned marooning reddit reddy redding")

#: A thing only lends its name to a shade, but "rose-colored" is the shade's own name.
_SHADES = {
    thing + ending: color
    for thing, color in by_name(
        {
            "red": "ruby cherry wine burgundy brick blood",
            "orange": "peach apricot amber coral rust",
            "yellow": "lemon mustard straw",
            "lime": "lime",
            "green": "olive mint emerald jade",
            "sky": "sky",
            "blue": "navy sapphire",
            "purple": "lavender lilac plum",
            "pink": "rose salmon flesh",
            "brown": "coffee chocolate caramel chestnut copper bronze camel",
            "gray": "ash slate charcoal",
            "white": "cream ivory",
        }
    ).items()
    for ending in ("color", "colour", "colored", "coloured")
}

_HOMOPHONES = by_name(
    {
        "red": "read redd",
        "yellow": "yello yelow yellah",
        "green": "grean grene",
        "teal": "teel teil",
        "blue": "blew bleu blu bloo",
        "purple": "purpel perple purpil",
        "pink": "pinque pynk",
        "brown": "broun braun",
        "black": "blak blac blaque blaq",
        "gray": "grae greigh",
        "white": "wight whyte wite wyte whight",
        "silver": "sylver",
        "gold": "goaled",
    }
)
_LETTERS = re.compile("[a-z]+")

_NAMES = Vocabulary(
    letters=_LETTERS,
    colors=_ANYWHERE | _ALONE | _SHADES,
    patterns=[
        re.compile(f"({any_of(' '.join(_ANYWHERE))})"),
        re.compile(f"^{_BEFORE}?({any_of(' '.join(_ALONE))}){_AFTER}?$"),
        re.compile(f"^({any_of(' '.join(_SHADES))})$"),
        re.compile(f"^(red)(?:{_AFTER_RED})"),
    ],
    innocent=re.compile(_INNOCENT),
    fragment=re.compile(
        any_of("yel yello gre gree bl blu pur purp purpl bla blac wh whi silv silve gol ora oran")
    ),
)
_SOUNDS = Vocabulary(
    letters=_LETTERS,
    colors=_HOMOPHONES,
    patterns=[
        re.compile(f"^({any_of(' '.join(_HOMOPHONES))})$"),
        re.compile("^(blew|bleu|blu|bloo|blak|wight|whyte)(?:s$|ray|berr|bird|bell|tooth|fish|board|house)"),
    ],
    innocent=re.compile("(?!)"),
)
#: Digits and signs that stand in for letters: "r3d", "b1ue", "p1nk".
_STAND_INS = [str.maketrans("01345@$!", letters) for letters in ("oleasasi", "oieasasl")]
_STAND_IN_INSIDE = re.compile("[a-z][01345@$!]+[a-z]|[a-z]{3}3|0[a-z]{5}")


def find_name(folded: Folded) -> Finding | None:
    spellings = [folded]
    if _STAND_IN_INSIDE.search(folded.text):
        spellings += map(folded.translated, _STAND_INS)
    return next(filter(None, map(_NAMES.find, spellings)), None)


find_homophone = _SOUNDS.find
