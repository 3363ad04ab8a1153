"""Tables into the store's entries and out again."""

import asyncio
import logging
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from huetable.games.protocol import State
from huetable.store.entries import Entry, Log
from huetable.tables.errors import RefusedError
from huetable.tables.model import snapshot
from huetable.tables.model.absence import is_given_up
from huetable.tables.model.access import no_table
from huetable.tables.model.facts import GameChosen, Started, decode_facts, encode_facts
from huetable.tables.model.notes import NOTES
from huetable.tables.model.table import Draft, Table
from huetable.tables.runtime.clock import Clock

#: The share of the usual time for which an idle table is kept: one that all have left, and one never played.
KEEP_DESERTED, KEEP_UNPLAYED = 1 / 30, 1 / 4
#: And one with a slow game under way, which is not idle at all while its timer runs.
KEEP_SLOW = 12
#: After replaying this many entries, a table that is loading lets the others have a turn.
ENTRIES_A_TURN = 20
#: A snapshot is due after this many entries. One that checks a table's own cards counts as several.
ENTRIES_A_SNAPSHOT, CHECKING_CARDS = 250, 25

logger = logging.getLogger(__name__)


class Archive:
    def __init__(self, store: Log, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self.shared = store.shared

    async def write(self, before: Table, draft: Draft) -> Table | None:
        """The table once the draft is on disk. None if its place in the log is taken, or the log is gone."""
        entry = Entry(before.code, before.version, draft.at, encode_facts(draft.facts), _keep(draft.table))
        entry = _with_snapshot(entry, before, draft)
        written = await (self._store.append(entry) if before.version else self._store.create(entry))
        return _after(draft, entry) if written else None

    async def load(self, code: str) -> Table:
        """From the snapshot that was made last, at a game's end or since."""
        table = Table(code)
        if entry := await self._store.last_snapshot(code):
            with _sound(entry):
                table = _committed(snapshot.read_snapshot(entry.snapshot or b""), entry)
                table = replace(table, cards=await self.cards(code, table.cards_at))
                table = await _resumed(table) if table.deal and type(table.deal.state) is State else table
        table = await self.read_on(table, live=False)
        if table.version == 0:
            raise no_table()
        return table

    async def token_hashes(self, code: str) -> set[str]:
        """All that `load` would find at a table, and perhaps more, with nothing replayed."""
        texts, start = [], 0
        if entry := await self._store.last_snapshot(code):
            with _sound(entry):
                texts, start = [zlib.decompress(entry.snapshot or b"")], entry.position + 1
        texts += [entry.facts async for entry in self._store.read(code, start)]
        return {found.decode() for text in texts for found in re.findall(rb'"([0-9a-f]{64})"', text)}

    async def read_on(self, table: Table, live: bool = True) -> Table:
        """The table after the entries that it has not seen. `live` ones count as having happened just now."""
        async for entry in self._store.read(table.code, table.version):
            draft = Draft(table, self._clock.now())
            with _sound(entry):
                if entry.position != table.version:
                    raise LookupError(f"entry {table.version} is missing")
                draft.at = draft.at if live else min(draft.at, entry.at)
                more = NOTES[table.game].facts if table.game else ()
                draft.add(*decode_facts(entry.facts, table.game, more))
            if entry.snapshot is None and (entry := _with_snapshot(entry, table, draft)).snapshot:
                await self._store.add_snapshot(entry)  # An earlier release wrote it without one.
            table = _after(draft, entry)
            if table.version % ENTRIES_A_TURN == 0:
                await asyncio.sleep(0)
        return table

    async def record(self, code: str, number: int | None) -> dict[str, Any]:
        """The record of a table's finished game, counting from 1, or of its last."""
        entry = await self._game_end(code, number)
        with _sound(entry):
            stored = snapshot.read_stored_record(entry.record or b"")
            return stored.record | {
                "options": stored.record["options"] | await self.cards(code, stored.cards_at)
            }

    async def after_game(self, code: str, number: int | None) -> tuple[Table, float]:
        """The table at the end of one of its games, less its `cards`, and when that was."""
        entry = await self._game_end(code, number)
        with _sound(entry):
            return snapshot.read_snapshot(entry.snapshot or b""), entry.at

    async def _game_end(self, code: str, number: int | None) -> Entry:
        entry = await self._store.game_end(code, number)
        if entry is None:
            which = "No game has" if number is None else f"Game {number} has not"
            raise RefusedError("no_record", f"{which} been finished at this table yet.")
        return entry

    async def cards(self, code: str, position: int | None) -> dict[str, Any]:
        """The table's own cards, as the entry at this position set them."""
        if position is None:
            return {}
        entry = await self._store.entry(code, position)
        if entry is None:
            raise LookupError(f"entry {position} is missing")
        (chosen,) = (fact for fact in decode_facts(entry.facts, "") if isinstance(fact, GameChosen))
        return Table(code).after(chosen, entry.at).cards


def _keep(table: Table) -> float:
    if table.house.slow and table.in_progress and table.host is not None:
        return math.inf if table.house.days and not is_given_up(table) else KEEP_SLOW
    return KEEP_DESERTED if table.host is None else 1 if table.deals else KEEP_UNPLAYED


def _with_snapshot(entry: Entry, before: Table, draft: Draft) -> Entry:
    """If one is due. At a game's end it has the game's record too."""
    table = draft.table
    if table.games > before.games:
        entry = entry._replace(game=table.games, record=snapshot.record_of(table))
    elif table.unsaved < ENTRIES_A_SNAPSHOT:
        return entry
    return entry._replace(snapshot=snapshot.snapshot_of(table))


def _after(draft: Draft, entry: Entry) -> Table:
    table = draft.table
    checks_cards = table.cards and any(isinstance(fact, Started | GameChosen) for fact in draft.facts)
    return _committed(table, entry, CHECKING_CARDS if checks_cards else 1, draft.facts[-1].secret)


def _committed(table: Table, entry: Entry, work: int = 1, secret: bool = False) -> Table:
    return replace(
        table,
        version=entry.position + 1,
        size=table.size + entry.size,
        told=table.told if secret else entry.position + 1,
        unsaved=0 if entry.snapshot else table.unsaved + work,
    )


async def _resumed(table: Table) -> Table:
    """With the state of its game under way, which a snapshot has as events alone."""
    assert table.deal is not None
    record = replace(snapshot.record_so_far(table), options=table.options | table.cards)
    return replace(table, deal=replace(table.deal, state=await asyncio.to_thread(record.replay)))


@contextmanager
def _sound(entry: Entry) -> Iterator[None]:
    """Whatever is wrong with what is read from this entry harms its table alone."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, zlib.error) as error:
        where = {"table": entry.code, "position": entry.position, "cause": repr(error)}
        logger.error("A table's log is damaged", extra=where)
        raise RefusedError("table_damaged", "This table's saved game is damaged. Open a new table.") from None
