"""The moves that nobody sends: a bot's, and the one that is made when the timer runs out."""

import asyncio
import logging
from collections.abc import Mapping

from msgspec.structs import replace

from huetable.games.record import StandIn
from huetable.store.errors import UnavailableError
from huetable.tables.errors import RefusedError
from huetable.tables.model import play
from huetable.tables.model.absence import playing_seats
from huetable.tables.model.facts import Moved
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Plugin
from huetable.tables.runtime.clock import Clock, Timer
from huetable.tables.runtime.deadlines import deadline
from huetable.tables.runtime.room import Room

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


def automatic_seat(table: Table) -> int | None:
    """A seat that the game waits for, and a bot plays. It covers only while others wait to play on."""
    deal, open_ended = play.current_deal(table), table.rules.open_ended(table.options)
    if not table.members():
        return None  # Skipping for all who have left might never end.
    for seat in deal.state.awaited():
        player = table.players[deal.seating[seat]]
        if player.automatic and (
            player.left or not player.covered or (not open_ended and playing_seats(table))
        ):
            return seat
    return None


class Autoplay:
    """Every node that holds the table runs one. The player's `seq` lets only one node's move through."""

    def __init__(self, room: Room, plugins: Mapping[str, Plugin], pause: float, clock: Clock) -> None:
        self._room = room
        self._plugins = plugins
        self._pause = pause
        self._clock = clock
        self._timer: Timer | None = None
        self._moving: asyncio.Task[None] | None = None

    def wake(self) -> None:
        """The table has changed, so another move may be due, or at another time."""
        if self._moving:
            return  # It looks again when it has moved.
        if self._timer:
            self._timer.cancel()
        if upcoming := self._next():
            due, seat = upcoming
            self._timer = self._clock.call_later(due - self._clock.now(), lambda: self._begin(seat))

    def stop(self) -> None:
        for pending in (self._timer, self._moving):
            if pending:
                pending.cancel()

    def _next(self) -> tuple[float, int] | None:
        """When the next automatic move is due, and for which seat."""
        table, deal = self._room.table, self._room.table.deal
        if deal is None:
            return None
        if (seat := automatic_seat(table)) is not None:
            return deal.moved_at + self._pause * self._plugins[table.game].pace(table, deal), seat
        due = deadline(table, self._clock, self._room.audience.attended_since)
        if due is None or not playing_seats(table):
            return None
        return due + self._pause if deal.timer_is_mid_turn else due, deal.state.awaited()[0]

    def _begin(self, seat: int) -> None:
        self._moving = asyncio.create_task(self._try_to_move(self._room.table, seat))

    async def _try_to_move(self, seen: Table, seat: int) -> None:
        try:
            await self._move(seen, seat)
        except (UnavailableError, RefusedError):
            await self._clock.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("A bot failed to move", extra={"table": seen.code})
            await self._clock.sleep(10 * RETRY_SECONDS)
        self._moving = None
        self.wake()

    async def _move(self, seen: Table, seat: int) -> None:
        deal = play.current_deal(seen)
        player = seen.players[deal.seating[seat]]
        moved, plugin = await self._choose(seen, seat), self._plugins[seen.game]

        async def decide(draft: Draft) -> None:
            table = draft.table
            same_game = table.deal is not None and table.deal.number == deal.number
            if same_game and table.seqs[player.id] == seen.seqs[player.id]:
                reclaimed = player.automatic and not table.players[player.id].automatic
                if not reclaimed and play.current_deal(table).state.allows(moved.move):
                    plugin.apply(draft, moved)
                    if self._goes_straight_on(draft.table, seat):
                        plugin.apply(draft, await self._choose(draft.table, seat))

        await self._room.change(decide)

    def _goes_straight_on(self, table: Table, seat: int) -> bool:
        if not table.in_progress or automatic_seat(table) != seat:
            return False
        return self._plugins[table.game].pace(table, play.current_deal(table)) == 0

    async def _choose(self, table: Table, seat: int) -> Moved:
        deal, plugin = play.current_deal(table), self._plugins[table.game]
        player = table.players[deal.seating[seat]]
        view, legal = await plugin.bot_view(deal, seat), deal.state.legal(seat)
        if player.bot:
            return await plugin.bot_move(player.bot, view, legal)
        why: StandIn = "cover" if player.automatic else "timer"
        return replace(await plugin.stand_in(view, legal), stand_in=why)
