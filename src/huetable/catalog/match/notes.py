"""What a table keeps beside a word game: translations, the bots' guesses, an appeal, and votes.

Stored databases depend on these shapes and tags: add, and never change.
"""

from typing import Annotated, Any, Self, cast

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from huetable.catalog.match.tallies import Tallies, Voter, count
from huetable.games.match.events import Clue
from huetable.games.match.questions import Questions
from huetable.games.match.view import QuestionsView
from huetable.games.protocol import State
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Fact, Moved
from huetable.tables.model.house import House
from huetable.tables.model.notes import Notes


class WordMoved(Moved, frozen=True, tag="moved"):
    #: A clue, in every language.
    words: dict[str, str] | None = None
    #: The clue that a bot had to guess at, to play this card.
    guessed: str | None = None


class Appealed(Fact, frozen=True):
    """A clue that the referee refused is put to the table."""

    move: Clue
    words: dict[str, str]
    verdict: Any


class Objected(Fact, frozen=True):
    """To the clue that has been put to the table. A yes is stored as that move."""

    seat: int


class Voted(Fact, frozen=True):
    secret = True

    #: A player's id, or the hash of a watcher's token.
    voter: str
    name: str
    poll: int
    choice: str


class VoterRenamed(Fact, frozen=True):
    voter: str
    name: str


class Appeal(Struct, frozen=True):
    """A refused clue that waits for the table's word, until anything else happens in the game."""

    #: Tells it from the table's other appeals.
    number: int
    move: Clue
    words: dict[str, str]
    verdict: Annotated[Any, Meta(title="Verdict")]
    #: The seats that have said no.
    against: tuple[int, ...]


class WordProgress(Struct, frozen=True, omit_defaults=True):
    #: The clues in every language, by their text, and those that bots had to guess at.
    translations: dict[str, dict[str, str]] = {}
    guessed: tuple[str, ...] = ()
    appeal: Appeal | None = None
    crowd: Tallies | None = None
    #: By row, in place of those, where a later row has the same clue in other words.
    row_translations: dict[int, dict[str, str]] = {}


class WordNotes(Notes, frozen=True):
    facts = (WordMoved, Appealed, Objected, Voted, VoterRenamed)

    translations: dict[str, dict[str, str]] = field(default_factory=dict)
    guessed: tuple[str, ...] = ()
    appeal: Appeal | None = None
    #: Everyone's votes, which are secret, and what may be told of them.
    voters: dict[str, Voter] = field(default_factory=dict)
    crowd: Tallies | None = None
    row_translations: dict[int, dict[str, str]] = field(default_factory=dict)

    def after(self, fact: Fact, state: State, version: int) -> Self:
        match fact:
            case Appealed(move=move, words=words, verdict=verdict):
                return replace(self, appeal=Appeal(version, move, words, verdict, against=()))
            case Objected(seat=seat):
                assert self.appeal is not None
                return replace(self, appeal=replace(self.appeal, against=(*self.appeal.against, seat)))
            case Voted(voter=key, name=name, poll=poll, choice=choice):
                votes = self.voters[key].votes if key in self.voters else {}
                return replace(self, voters={**self.voters, key: Voter(name, {**votes, poll: choice})})
            case VoterRenamed(voter=key, name=name):
                voters = {**self.voters, key: replace(self.voters[key], name=name)}
                return replace(self, voters=voters)._counted(state)
        notes = replace(self, appeal=None)._counted(state)
        if isinstance(fact, Moved) and isinstance(fact.move, Clue):
            given = fact.words if isinstance(fact, WordMoved) else None
            return notes._with_clue(fact.move.text, given or {}, state)
        return notes._with_guess(fact) if isinstance(fact, WordMoved) else notes

    def _counted(self, state: State) -> Self:
        return replace(
            self, crowd=count(cast(Questions, state).polls(), self.voters) if self.voters else None
        )

    def _with_clue(self, text: str, words: dict[str, str], state: State) -> Self:
        """A row keeps the sense that it was given with."""
        before = self.translations.get(text, {})
        if words == before:
            return self
        *earlier, _ = cast(QuestionsView, state.view(None)).rows
        kept = {number: before for number, row in enumerate(earlier) if row.clue == text}
        return replace(
            self,
            translations={**self.translations, text: words},
            row_translations=kept | self.row_translations,
        )

    def _with_guess(self, moved: WordMoved) -> Self:
        if moved.guessed and moved.guessed not in self.guessed:
            return replace(self, guessed=(*self.guessed, moved.guessed))
        return self

    def told(self, house: House) -> WordProgress:
        crowd = self.crowd if house.play_along else None
        return WordProgress(self.translations, self.guessed, self.appeal, crowd, self.row_translations)

    def recorded(self) -> dict[str, Any]:
        return {"translations": self.translations, "row_translations": self.row_translations}


def notes_of(deal: Deal | None) -> WordNotes:
    return deal.notes if deal and isinstance(deal.notes, WordNotes) else WordNotes()
