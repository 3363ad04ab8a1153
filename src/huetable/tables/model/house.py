"""What a table has whatever it plays: house rules, bots' levels, reactions, and the limits on text."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

BotLevel = Literal["beginner", "easy", "normal", "skilled", "hard"]
Reaction = Literal["clap", "laugh", "wow", "think", "oops", "heart"]

MAX_NAME = 40
MAX_CHAT = 300
MIN_TIMER, MAX_TIMER = 5, 600
DAY = 24 * 3600


class House(Struct, frozen=True, forbid_unknown_fields=True):
    """The table's own settings, which outlast a game."""

    chat: bool = True
    hints: bool = True
    #: Seconds for a move, after which a bot makes it.
    timer: Annotated[int, Meta(ge=MIN_TIMER, le=MAX_TIMER)] | None = None
    #: Watchers, and players who sit a question out, may guess its answer.
    play_along: bool = True
    #: Pages that rank a crowd name only its leaders.
    discreet: bool | UnsetType = UNSET
    #: Players come and go, and have `days` for a turn, or no limit. `timer` does not count.
    slow: bool | UnsetType = UNSET
    days: Literal[1, 3] | UnsetType | None = UNSET

    @property
    def time_allowed(self) -> int | None:
        """For a turn, in seconds."""
        if self.slow:
            return self.days * DAY if self.days else None
        return self.timer
