"""When the turn timer runs out, by the store's clock."""

from huetable.tables.model.absence import is_given_up
from huetable.tables.model.facts import GraceBegun
from huetable.tables.model.table import Table
from huetable.tables.runtime.clock import JUMP, Clock

#: The seconds that players have at least, once one of them is back at a quick table.
GRACE = 15
#: And once in a slow turn, after the server was off, if the turn still had that long when it went off.
SLOW_GRACE = 6 * 3600


def deadline(table: Table, clock: Clock, attended_since: float | None = None) -> float | None:
    """A quick table's timer runs only while a player is connected, as one has been since `attended_since`."""
    deal, allowed = table.deal, table.house.time_allowed
    if allowed is None or deal is None or deal.state.over or table.rules.open_ended(table.options):
        return None
    end = deal.moved_at if deal.timer_is_mid_turn else deal.timed_from + allowed
    if table.house.slow:
        grace_from = clock.steady_since() if table.graced is None else table.graced
        return None if is_given_up(table) else min(end, max(_by_date(table, clock), grace_from + SLOW_GRACE))
    if attended_since is None:
        return None
    if end < attended_since:  # It ran out with nobody there, so it begins again.
        return attended_since + allowed
    return end if deal.timer_is_mid_turn else max(end, attended_since + min(allowed, GRACE))


def _by_date(table: Table, clock: Clock) -> float:
    return clock.now() + table.dated + (table.house.time_allowed or 0) - clock.date()


def grace_to_note(table: Table, clock: Clock) -> list[GraceBegun]:
    """A grace that is not stored would begin again at each restart."""
    end = deadline(table, clock) if table.house.slow and table.graced is None else None
    return (
        [GraceBegun(clock.steady_since())] if end is not None and end > _by_date(table, clock) + JUMP else []
    )


def seconds_left(table: Table, clock: Clock, attended_since: float | None = None) -> float | None:
    end = deadline(table, clock, attended_since)
    return None if end is None else round(max(0, end - clock.now()), 1)
