"""What the word games add to a table's socket."""

from typing import Annotated, Literal

from msgspec import Meta, field

from huetable.games.text import Language
from huetable.tables.messages.replies import Answer, ErrorMessage, GameRefusedError, HintMessage
from huetable.tables.messages.requests import MakeMove, Request
from huetable.words.lexicon.senses import Sense, Words
from huetable.words.verdict import Verdict

WordCode = Literal["illegal_clue", "play_along_off", "crowd_full", "poll_closed"]


class WordMove(MakeMove, frozen=True, tag="move"):
    #: A clue in other languages, where its asker knows better than the lexicon does.
    words: Words = field(default_factory=dict)


class PutToTable(WordMove, frozen=True, tag="appeal"):
    """A move, which the others are asked to allow if the referee refuses it and lets them."""

    answered = True


class Allow(Request, frozen=True, tag="allow"):
    """Another player's word on `progress.appeal`, by its number. Answered by `ok`."""

    appeal: int
    allowed: bool = True


class Vote(Request, frozen=True, tag="vote"):
    """A guess by someone who plays along. Answered by `votes`. Without a `poll` it only renames."""

    poll: Annotated[int, Meta(ge=0)] | None = None
    choice: str = ""
    #: A watcher's name, and a secret of their own making by which they are known again.
    name: str = ""
    token: Annotated[str, Meta(min_length=8, max_length=100)] | None = None


class CheckClue(Request, frozen=True, tag="check_clue"):
    """Answered, to this socket alone, by `verdict`."""

    text: str
    #: As a move's.
    words: Words = field(default_factory=dict)


class VerdictMessage(Answer, frozen=True, tag="verdict"):
    text: str
    verdict: Verdict
    #: Whether the bots know the word.
    known: bool
    table_may_allow: bool
    #: What each language's readers would get, and the language of the word that `verdict` refuses, if any.
    words: Words
    refused_in: Language | None
    senses: list[Sense]
    #: For each of `words`, what its readers will take it for, in every language that an asker may read.
    understood: dict[Language, Words]


class VotesMessage(Answer, frozen=True, tag="votes"):
    #: The asker's own in this game, by poll.
    votes: dict[int, str]


class WordHint(HintMessage, frozen=True, tag="hint"):
    #: A clue, in every language.
    words: dict[str, str] | None = None


class WordErrorMessage(ErrorMessage, frozen=True, tag="error"):
    verdict: Verdict | None = None


def refusal(code: WordCode, message: str, verdict: Verdict | None = None) -> GameRefusedError:
    return GameRefusedError(WordErrorMessage(code, message, verdict=verdict))
