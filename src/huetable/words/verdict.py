"""What the referee says of a clue."""

from typing import Literal

from msgspec import Struct

from huetable.games.match.events import Color

Reason = Literal[
    "empty", "too_long", "too_many_words", "color_name", "homophone", "color_code", "color_symbol"
]
#: No card is plain green, but its name is still a color's.
NamedColor = Color | Literal["green"]


class Verdict(Struct, frozen=True):
    legal: bool
    reason: Reason | None = None
    #: The offending part, as the player typed it, and the color that it names or sounds like.
    part: str | None = None
    color: NamedColor | None = None
    #: The same in an English sentence. Pages write their own from the fields above.
    message: str | None = None

    @property
    def table_may_allow(self) -> bool:
        """The table has the last word on these, but never on a color's name, code or symbol."""
        return self.reason in ("homophone", "too_many_words")
