"""What a table does about people who are not there, and when they come back."""

from collections.abc import Container

from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import member, person, require_host
from huetable.tables.model.house import DAY
from huetable.tables.model.seats import make_host
from huetable.tables.model.table import Draft, Table

#: How long a slow table waits before it may go on without whoever is offline.
PATIENCE = 7 * DAY


def cover(
    draft: Draft, you: int | None, player: int, online: Container[int], overdue: Container[int] = ()
) -> None:
    require_host(draft.table, you)
    if person(draft.table, player).id in online:
        raise RefusedError("player_present", "That player is online.")
    if draft.table.house.slow and player not in overdue:
        raise RefusedError("not_overdue", "This table is slow, and that player still has time.")
    draft.add(facts.Covered(player, covered=True))


def reclaim(draft: Draft, you: int | None) -> None:
    draft.add(facts.Covered(member(draft.table, you).id, covered=False))


def welcome_back(draft: Draft, online: Container[int]) -> None:
    """Whoever is here has their seat and their role back, and a slow game that was given up goes on."""
    table = draft.table
    here = [player for player in table.members() if player.id in online]
    draft.add(*(facts.Covered(player.id, covered=False) for player in here if player.covered))
    draft.add(*(facts.ClaimSettled(player, allowed=False) for player in table.claims if player in online))
    if hosts := [player for player in table.deposed if player in online and table.member(player)]:
        make_host(draft, hosts[0], "back")
    if is_given_up(table) and any(player.id in table.seating for player in here):
        draft.add(facts.TimerRestarted())


def playing_seats(table: Table) -> set[int]:
    """Those whose moves a person makes."""
    seating = table.deal.seating if table.deal else ()
    return {seat for seat, player in enumerate(seating) if not table.players[player].automatic}


def is_given_up(table: Table) -> bool:
    """Whether everyone in a slow game has missed their latest turn. Its timer then stands still."""
    deal = table.deal
    if not (table.house.slow and deal and deal.missed and table.in_progress):
        return False
    return playing_seats(table) <= deal.missed and not deal.timer_is_mid_turn


def overdue(table: Table, date: float, online: Container[int]) -> list[int]:
    """The people that a slow table need not wait for: offline, and with a turn missed or a week gone by."""
    if not table.house.slow or table.rules.open_ended(table.options):
        return []
    deal, stalled = table.deal, date - table.dated >= PATIENCE
    missed = {deal.seating[seat] for seat in deal.missed} if deal else set()
    offline = [player.id for player in table.members() if not player.bot and player.id not in online]
    return [player for player in offline if stalled or player in missed]


def date_the_wait(before: Table, draft: Draft, date: float) -> None:
    """A slow table notes by the calendar when it began to wait, since servers are sometimes off."""

    def wait(table: Table) -> object:
        return table.house.slow, table.house.days, table.deal and (table.deal.number, table.deal.timed_from)

    if wait(draft.table) != wait(before):
        draft.add(facts.Dated(date))
