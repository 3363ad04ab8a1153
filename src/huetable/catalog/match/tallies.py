"""Those who play along: each guesses what the players will answer, in secret until the answers are out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import multimode

from msgspec import Struct

from huetable.games.match.questions import Poll

#: Watchers with a vote in one game. Its own players are not counted.
MAX_VOTERS = 100
BEST_SHOWN = 10


class Voter(Struct, frozen=True):
    name: str
    #: By the poll's number.
    votes: dict[int, str]


class Reader(Struct, frozen=True):
    name: str
    #: How many of their votes no answer was commoner than, and how many they cast.
    right: int
    votes: int


class Tallies(Struct, frozen=True):
    """What everyone may know of the votes: nothing in it depends on a poll that is still open."""

    #: By the poll's number, the commonest choice first.
    tallies: dict[int, dict[str, int]]
    voters: int
    #: Those who were right most often, and at least once.
    best: list[Reader]


def count(polls: Sequence[Poll], voters: Mapping[str, Voter]) -> Tallies | None:
    """None until a poll that has any votes has closed."""
    commonest = {number: multimode(poll.answers) for number, poll in enumerate(polls) if poll.answers}
    tallies: dict[int, Counter[str]] = {number: Counter() for number in commonest}
    readers = []
    for voter in voters.values():
        if votes := [(number, choice) for number, choice in voter.votes.items() if number in commonest]:
            right = sum(choice in commonest[number] for number, choice in votes)
            readers.append(Reader(voter.name, right, len(votes)))
            for number, choice in votes:
                tallies[number][choice] += 1
    if not readers:
        return None
    readers.sort(key=lambda reader: (-reader.right, reader.votes, reader.name))
    return Tallies(
        tallies={number: _commonest_first(tally) for number, tally in tallies.items() if tally},
        voters=len(readers),
        best=[reader for reader in readers[:BEST_SHOWN] if reader.right],
    )


def _commonest_first(tally: Counter[str]) -> dict[str, int]:
    return dict(sorted(tally.items(), key=lambda pair: (-pair[1], pair[0])))
