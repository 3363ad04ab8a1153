"""Who is at a table, who has a seat, and who hosts. Each function adds to a draft, or refuses."""

from collections.abc import Container
from typing import Literal

from huetable.games.text import Language
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import hashed, member, named, person, require_host, seated
from huetable.tables.model.house import BotLevel
from huetable.tables.model.lobby import require_no_game
from huetable.tables.model.names import checked_name, free_bot_name, make_bots_give_up
from huetable.tables.model.people import MAX_PEOPLE
from huetable.tables.model.table import Draft, Table


def join(draft: Draft, name: str, token: str, wait: bool = False) -> None:
    """With `wait`, someone who finds no seat free sits out."""
    table, name = draft.table, checked_name(name)
    if not wait:
        _require_free_seat(table)
    if sum(not player.bot for player in table.members()) >= MAX_PEOPLE:
        raise RefusedError("table_full", f"A table holds at most {MAX_PEOPLE} people.")
    draft.add(facts.Joined(name, hashed(token)))
    _seat_latecomer(draft, table.joined)
    if table.host is None:
        make_host(draft, table.joined)
    make_bots_give_up(draft, name)


def read_in(draft: Draft, you: int | None, language: Language) -> None:
    """A watcher's language is not kept."""
    if (player := draft.table.member(you)) and player.language != language:
        draft.add(facts.LanguageChosen(player.id, language))


def arrive(draft: Draft, you: int | None, stamp: int) -> None:
    draft.add(facts.Arrived(member(draft.table, you).id, stamp))


def add_bot(draft: Draft, you: int | None, level: BotLevel) -> None:
    require_host(draft.table, you)
    _require_free_seat(draft.table)
    draft.add(facts.Joined(free_bot_name(draft.table), bot=level))


def sit_out(draft: Draft, you: int | None, player: int, out: bool) -> None:
    """From the next game on. A seat in the game under way stays theirs."""
    if player != you:
        require_host(draft.table, you)
    draft.add(facts.Rested(person(draft.table, player).id, out))
    if not out:
        _seat_latecomer(draft, player)


def swap(draft: Draft, you: int | None, one: int, other: int) -> None:
    """One of the two is to play next, and gives that seat to the other."""
    table = draft.table
    require_host(table, you)
    before = {player.id for player in table.next_up()}
    joining, leaving = sorted((named(table, one).id, named(table, other).id), key=before.__contains__)
    draft.add(facts.Swapped(joining, leaving))
    if {player.id for player in draft.table.next_up()} ^ before != {one, other}:
        raise RefusedError("no_player", "Choose one who plays next, and one who is waiting for a seat.")


def remove(draft: Draft, you: int | None, player: int, online: Container[int]) -> None:
    if player != you:
        require_host(draft.table, you)
    how: Literal["left", "removed"] = "left" if player == you else "removed"
    draft.add(facts.Left(player, None if named(draft.table, player).bot else how))
    if player == (table := draft.table).host:
        people, seating = [other.id for other in table.members() if not other.bot], table.seating
        make_host(
            draft, min(people, key=lambda heir: (heir not in online, heir not in seating), default=None)
        )


def pass_host(draft: Draft, you: int | None, player: int, host_away: bool, online: Container[int]) -> None:
    table = draft.table
    is_host = member(table, you).id == table.host
    if not is_host and not (host_away and table.host_plays):
        raise RefusedError("host_present", "Only the host can pass the role on, unless they are away.")
    if not is_host and table.in_progress and any(other in online for other in table.seating):
        seated(table, you)  # Or a stranger could join, take the role, and allow their own claim to a hand.
    make_host(draft, person(table, player).id, None if is_host else "away")


def make_host(draft: Draft, player: int | None, why: Literal["away", "back"] | None = None) -> None:
    """In a game that the host leads, the new one takes over, in a latecomer's seat if need be."""
    before = draft.table
    draft.add(facts.HostChanged(player, why))
    if before.rules.new_leader and before.in_progress and player is not None and player != before.host:
        _seat_latecomer(draft, player)
        if player in draft.table.seating:
            draft.add(facts.Happened(before.rules.new_leader(draft.table.seat_of(player))))


def _seat_latecomer(draft: Draft, player: int) -> None:
    table = draft.table
    if table.rules.latecomer and table.deal and table.in_progress and player not in table.seating:
        event = table.rules.latecomer(len(table.seating))
        if table.deal.state.allows(event):
            draft.add(facts.CameLate(player), facts.Happened(event))


def _require_free_seat(table: Table) -> None:
    require_no_game(table)
    if len(table.next_up()) >= table.rules.max_seats:
        raise RefusedError("table_full", "This table is full.")
