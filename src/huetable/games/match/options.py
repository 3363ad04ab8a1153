"""The options of both word games, and the prompt deck that they make."""

from typing import Annotated, Literal, Self
from zlib import crc32

from msgspec import Meta

from huetable.games.errors import MalformedError
from huetable.games.match.events import COLORS
from huetable.games.protocol import Options, RawOptions

Referee = Literal["strict", "names", "off"]

DECK_SIZES = {"standard": 40, "anniversary": 57, "none": 0}
TOPICS_A_CARD = {"chinese": 4, "international": 5}
FIRST_BLANK = 900
FIRST_CUSTOM = 1000
MAX_CUSTOM_CARDS = 500
MAX_CUSTOM_BYTES = 256 * 1024
MAX_TOPIC_LENGTH = 500
MAX_TOPICS = 5

Topic = Annotated[str, Meta(pattern=r"\S", max_length=MAX_TOPIC_LENGTH)]
CustomCard = Annotated[tuple[Topic, ...], Meta(min_length=1, max_length=MAX_TOPICS)]


class WordOptions(Options, frozen=True):
    """What both games take."""

    deck: Literal["standard", "anniversary", "none"] = "standard"
    custom: tuple[CustomCard, ...] = ()
    blanks: Annotated[int, Meta(ge=0, le=2)] = 0
    referee: Referee = "strict"

    @classmethod
    def read(cls, raw: RawOptions) -> Self:
        options = super().read(raw)
        size = sum(len(topic.encode()) for card in options.custom for topic in card)
        if len(options.custom) > MAX_CUSTOM_CARDS or size > MAX_CUSTOM_BYTES:
            limits = f"{MAX_CUSTOM_CARDS} cards of its own, and {MAX_CUSTOM_BYTES // 1024} KB"
            raise MalformedError("too_many_cards", f"A table takes at most {limits}.")
        if not options.prompt_cards():
            raise MalformedError("no_prompt_cards", "With `deck` 'none', the table needs cards of its own.")
        return options

    def prompt_cards(self) -> list[int]:
        """The number of every card in the deck."""
        return [
            *range(DECK_SIZES[self.deck]),
            *range(FIRST_BLANK, FIRST_BLANK + self.blanks),
            *range(FIRST_CUSTOM, FIRST_CUSTOM + len(self.custom)),
        ]

    def card_name(self, card: int) -> str:
        """Its number, unless the players wrote it: their cards are numbered anew when the list changes."""
        if card < FIRST_CUSTOM:
            return str(card)
        topics = "\n".join(self.custom[card - FIRST_CUSTOM])
        return f"own {crc32(topics.encode()):x}"

    def written_topic(self, card: int, topic: int) -> str | None:
        """The topic on a card that the players wrote. Where it lacks the one that is due, its last."""
        return self.custom[card - FIRST_CUSTOM][:topic][-1] if card >= FIRST_CUSTOM else None


class MasterOptions(WordOptions, frozen=True):
    pass


class MatchOptions(WordOptions, frozen=True):
    edition: Literal["chinese", "international"] = "chinese"
    level: Annotated[int, Meta(ge=1, le=5)] | None = None
    redraw: bool = False
    hand: Annotated[int, Meta(ge=5, le=len(COLORS))] = 10
    #: At most `hand`, which is refused by a code of its own.
    questions: Annotated[int, Meta(ge=1, extra={"le": len(COLORS)})] = 5

    @classmethod
    def read(cls, raw: RawOptions) -> Self:
        options = super().read(raw)
        if options.level is not None and options.level > TOPICS_A_CARD[options.edition]:
            raise MalformedError(
                "level_not_in_edition", f"The {options.edition} edition has no topic {options.level}."
            )
        if options.questions > options.hand:
            raise MalformedError(
                "too_many_questions", f"A hand of {options.hand} cannot answer {options.questions} questions."
            )
        return options
