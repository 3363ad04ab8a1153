"""The moves that nobody sends: a bot's, and the one that is made when the timer runs out."""

import asyncio
import logging
import time
from contextlib import suppress

from huetable.bots.thinkers import Thinkers
from huetable.bots.word_player import clue_words
from huetable.games.events import BySeat, Clue, Move, NextCard, Place, Play, Prompt, Reveal
from huetable.games.match.view import QuestionsView
from huetable.games.protocol import View
from huetable.store.errors import UnavailableError
from huetable.tables import play
from huetable.tables.deal import Deal
from huetable.tables.errors import RefusedError
from huetable.tables.facts import Moved
from huetable.tables.room import Room
from huetable.tables.table import Draft, Table
from huetable.words.lexicon import knows

#: How many of its usual pauses a bot waits after an event, so that people can take it in.
PAUSES_AFTER: dict[type, float] = {Reveal: 5, Prompt: 2.5, Clue: 1.5, NextCard: 1.2, Play: 0.6}
#: The same after a row or a round has been scored.
PAUSES_AFTER_SCORING = 3.5
#: The last player in a round may draw dozens of cards. After this many events of their own, a bot hurries.
LONG_TURN = 7
PAUSES_IN_A_LONG_TURN = 0.3
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


async def annotated(move: Move, view: View) -> Moved:
    """A bot's move, with its clue in every language, or with word that it had to guess."""
    if isinstance(move, Clue):
        return Moved(move, words=await asyncio.to_thread(clue_words, move.text))
    if isinstance(move, Play) and isinstance(view, QuestionsView):
        clue = view.rows[-1].clue or ""
        return Moved(move, guessed=None if await asyncio.to_thread(knows, clue) else clue)
    return Moved(move)


class Autoplay:
    """Every node that holds the table runs one. The player's `seq` lets only one node's move through."""

    def __init__(self, room: Room, thinkers: Thinkers, pause: float) -> None:
        self._room = room
        self._thinkers = thinkers
        self._pause = pause
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        if self._task and not self._task.done():
            self._changed.set()
        elif self._next():
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _next(self) -> tuple[float, int] | None:
        """When the next automatic move is due, and for which seat."""
        table, deadline = self._room.table, self._room.deadline
        if table.deal is None:
            return None
        waiting = table.deal.state.waiting()
        for seat in waiting:
            if table.players[table.deal.seating[seat]].automatic:
                return table.deal.moved_at + self._pause * pauses_after(table.deal), seat
        return (deadline, waiting[0]) if deadline else None

    async def _run(self) -> None:
        while upcoming := self._next():
            due, seat = upcoming
            self._changed.clear()
            if due > time.time():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), due - time.time())
                continue
            try:
                await self._move(self._room.table, seat)
            except (UnavailableError, RefusedError):
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("A bot failed to move", extra={"table": self._room.table.code})
                await asyncio.sleep(10 * RETRY_SECONDS)

    async def _move(self, seen: Table, seat: int) -> None:
        deal = play.current_deal(seen)
        player = seen.players[deal.seating[seat]]
        view = deal.state.view(seat)
        move = await self._thinkers.move(player.bot or "normal", view, deal.state.legal(seat))
        moved = await annotated(move, view)

        def decide(draft: Draft) -> None:
            table = draft.table
            same_game = table.deal is not None and table.deal.number == deal.number
            if same_game and table.seqs[player.id] == seen.seqs[player.id]:
                reclaimed = player.automatic and not table.players[player.id].automatic
                if not reclaimed:
                    play.apply(draft, moved)

        await self._room.change(decide)


def pauses_after(deal: Deal) -> float:
    if not deal.events:
        return PAUSES_AFTER_SCORING
    last = [type(event) for event in deal.events[-2:]]
    new_round = last == [NextCard, NextCard]
    row_complete = last[-1] is Play and not deal.silent
    if new_round or row_complete:
        return PAUSES_AFTER_SCORING
    movers = [event.seat for event in deal.events[-LONG_TURN:] if isinstance(event, BySeat)]
    if last[-1] in (NextCard, Place) and len(movers) > LONG_TURN // 2 and len(set(movers)) == 1:
        return PAUSES_IN_A_LONG_TURN
    return PAUSES_AFTER.get(last[-1], 1)
