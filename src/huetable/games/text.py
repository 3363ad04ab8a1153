"""The one rule for text that users write and others read: names, chat, clues and topics.

It is applied where text comes in. What is already stored is opened as it is.
"""

import unicodedata
from typing import Literal

#: Those in which the pages are written.
Language = Literal["en", "zh-Hans", "zh-Hant", "fa"]

#: More combining marks than any script puts on one letter. A taller stack paints over its neighbors.
MAX_MARKS = 5

_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
#: Letters and symbols by their category, but drawn as nothing: the Hangul fillers and two blanks.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_MARKS = ("Mn", "Me")


def is_control(char: str) -> bool:
    """Whether a character can break a line, drive a terminal, or turn the text after it around."""
    return char in _DIRECTION_CONTROLS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


def tidied(text: str) -> str:
    r"""Without what comes along unseen when text is pasted.

    >>> tidied(" \u202bسارا\u202c\n")
    'سارا'
    """
    for control in _DIRECTION_CONTROLS:
        text = text.replace(control, "")
    return text.strip()


def is_one_line(text: str, limit: int) -> bool:
    r"""Whether the text is short enough, has something to see, and keeps to its own line.

    >>> [is_one_line(text, 40) for text in ("Zoë", "a\nb", "\u3164", "a" + "\u0301" * 39)]
    [True, False, False, False]
    """
    if len(text) > limit or any(map(is_control, text)):
        return False
    visible, marks = False, 0
    for char in text:
        category = unicodedata.category(char)
        if category in _MARKS:
            marks += 1
            if marks > MAX_MARKS:
                return False
        elif category != "Cf":  # Marks go on stacking across a joiner.
            marks = 0
            visible = visible or (category != "Zs" and char not in _BLANKS)
    return visible
