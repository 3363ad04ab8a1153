"""How each character is read in its word."""

from pypinyin import Style, lazy_pinyin


def read(word: str) -> list[str]:
    """A syllable for each character of a word in Simplified Chinese. The neutral tone has no number."""
    return lazy_pinyin(word, Style.TONE3)
