"""Casting a vote, for those who play along. It changes no result."""

from collections.abc import Sequence

from huetable.catalog.match.messages import refusal
from huetable.catalog.match.notes import Voted, VoterRenamed, notes_of
from huetable.catalog.match.tallies import MAX_VOTERS
from huetable.games.errors import IllegalError
from huetable.games.match.questions import Poll, Questions
from huetable.tables.model.access import hashed, member
from huetable.tables.model.deal import Deal
from huetable.tables.model.names import checked_name
from huetable.tables.model.play import current_deal
from huetable.tables.model.table import Draft, Table

_PLAYER = "player "


def player_key(player: int) -> str:
    return f"{_PLAYER}{player}"


def voter_key(table: Table, you: int | None, token: str | None) -> str:
    """A player is known by their id, and a watcher by a token of their own making."""
    return hashed(token) if token and not table.member(you) else player_key(member(table, you).id)


def votes_of(table: Table, key: str) -> dict[int, str]:
    voter = notes_of(table.deal).voters.get(key)
    return voter.votes if voter else {}


def _polls(deal: Deal) -> Sequence[Poll]:
    return deal.state.polls() if isinstance(deal.state, Questions) else ()


def vote(draft: Draft, you: int | None, key: str, name: str, poll: int, choice: str) -> None:
    """A vote is cast for good, as a card is played: a second one changes nothing."""
    table, deal = draft.table, current_deal(draft.table)
    if not table.house.play_along:
        raise refusal("play_along_off", "At this table, nobody plays along.")
    if poll in votes_of(table, key):
        return
    polls, voters = _polls(deal), notes_of(deal).voters
    if deal.state.over or (poll < len(polls) and polls[poll].answers):
        raise refusal("poll_closed", "The answers to that are already out.")
    if poll >= len(polls) or choice not in polls[poll].choices:
        raise IllegalError("illegal_move", "There is no such choice to vote for.")
    if player := table.member(you):
        if player.id in [deal.seating[seat] for seat in polls[poll].players]:
            raise IllegalError("illegal_move", "You answer this one yourself.")
        name = player.name
    elif key not in voters and sum(not other.startswith(_PLAYER) for other in voters) >= MAX_VOTERS:
        raise refusal("crowd_full", f"At most {MAX_VOTERS} watchers can play along.")
    else:
        name = checked_name(name)
    draft.add(Voted(key, name, poll, choice))


def rename(draft: Draft, you: int | None, key: str, name: str) -> None:
    """The votes that someone has cast stay theirs under a new name."""
    voter, player = notes_of(draft.table.deal).voters.get(key), draft.table.member(you)
    name = player.name if player else name and checked_name(name)
    if voter and name and name != voter.name:
        draft.add(VoterRenamed(key, name))


def awaits_a_vote(table: Table) -> bool:
    """Whether anyone has yet to vote in the latest poll who did in the last one that was open to them.

    A person at the table is given their first chance, too.
    """
    deal = current_deal(table)
    polls, voters = _polls(deal), notes_of(deal).voters
    seats = {
        player_key(id_): seat for seat, id_ in enumerate(deal.seating) if not table.players[id_].automatic
    }
    for key in seats.keys() | {key for key in voters if not key.startswith(_PLAYER)}:
        chances = [number for number, poll in enumerate(polls) if seats.get(key) not in poll.players]
        votes = votes_of(table, key)
        if (
            chances[-1:] == [len(polls) - 1]
            and chances[-1] not in votes
            and set(chances[-2:-1]) <= set(votes)
        ):
            return table.house.play_along
    return False
