"""How a list is read: what a caller may set, and what the reader may offer."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from huetable.games.match.options import MAX_CUSTOM_CARDS

Encoding = Literal[
    "utf-8", "utf-16", "utf-16le", "utf-16be", "utf-32", "utf-32le", "utf-32be",
    "gb18030", "big5", "windows-1256", "windows-1252", "macintosh", "shift-jis", "euc-kr",
    "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-874",
]  # fmt: skip
Separator = Literal[
    "comma", "wide-comma", "persian-comma", "any-comma", "semicolon", "wide-semicolon",
    "persian-semicolon", "any-semicolon", "list-comma", "bar", "tab", "space", "any", "none",
]  # fmt: skip
#: What makes one card: a line of topics, or each cell on its own.
CardUnit = Literal["line", "cell"]
Setting = Literal["separator", "skip", "columns", "card", "sheet"]
COLUMNS = r"^[1-9][0-9]{0,2}(,[1-9][0-9]{0,2}){0,19}$"

MARKS: dict[Separator, str] = {
    "tab": "\t",
    "comma": ",",
    "wide-comma": "，",
    "persian-comma": "،",
    "semicolon": ";",
    "wide-semicolon": "；",
    "persian-semicolon": "؛",
    "list-comma": "、",
    "bar": "|",
    "any-comma": ",，،",
    "any-semicolon": ";；؛",
    "any": "\t,，،;；؛、|",
    "space": " \u3000",
    "none": "",
}


class ListSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """What the caller knows about a list. The rest is worked out."""

    encoding: Encoding | None = None
    separator: Separator | None = None
    #: How many rows at the top are no cards, not counting blank ones.
    skip: Annotated[int, Meta(ge=0, le=MAX_CUSTOM_CARDS)] | None = None
    #: The columns that hold topics, from 1 and in the topics' order: `2,3`.
    columns: Annotated[str, Meta(pattern=COLUMNS)] | None = None
    card: CardUnit | None = None
    #: A workbook's sheet, by name.
    sheet: str | None = None


class ListChoice(Struct, frozen=True):
    """Another reading: a value for one of the settings, and what that makes of the line in doubt."""

    value: str
    sample: list[str]
    setting: Setting

    @classmethod
    def of(cls, setting: Setting, value: str, topics: list[str]) -> Self:
        return cls(value, [topic[:80] for topic in topics[:6]], setting)
