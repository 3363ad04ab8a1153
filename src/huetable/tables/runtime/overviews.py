"""A look at tables from outside. It brings none into memory, and starts no bot or timer.

A wrong token gets the same answer as a wrong code, so nothing here helps to guess codes.
"""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from huetable.store.entries import Summary
from huetable.tables.errors import RefusedError
from huetable.tables.messages.discretion import known_seats, stored_record_for
from huetable.tables.messages.overview import HeldTable, Overview, PlayedGame, TableSummary
from huetable.tables.messages.replies import encode
from huetable.tables.messages.states import player_info
from huetable.tables.model import access
from huetable.tables.model.table import Table
from huetable.tables.runtime.deadlines import seconds_left
from huetable.tables.runtime.tables import Tables


class Overviews:
    """For one visitor. Each reading of a table waits for a `turn`, which may end the whole look."""

    def __init__(self, tables: Tables, turn: Callable[[], AbstractAsyncContextManager[None]]) -> None:
        self._tables = tables
        self._turn = turn

    async def overview(self, held: Sequence[HeldTable]) -> Overview:
        by_code: dict[str, list[HeldTable]] = {}
        for each in held:
            by_code.setdefault(self._code_or_nothing(each.code), []).append(each)
        stored = await self._tables.log.summaries_of(list(by_code))
        answer = Overview(changed=[], gone=[])
        for code, copies in by_code.items():
            if code not in stored:
                answer.gone.extend(each.code for each in copies)
            elif stale := [each for each in copies if each.stamp != _stamp(each, stored[code])]:
                table = await self._table(stored[code], [token for each in stale for token in each.tokens])
                for each in stale:
                    self._add(answer, each, table, _stamp(each, stored[code]))
        return answer

    async def played_game(self, typed_code: str, number: int, tokens: Sequence[str]) -> PlayedGame:
        """By the table as it stood at that game's end, so it is still theirs after they have left."""
        archive = self._tables.archive
        async with self._turn():
            with suppress(RefusedError):
                code = self._tables.read_code(typed_code)
                table, ended_at = await archive.after_game(code, number)
                deal, you = table.deal, _holders(table, tokens) or await self._holders_now(code, tokens)
                assert deal is not None
                if yours := [seat for seat, player in enumerate(deal.seating) if player in you]:
                    known = await self._known(table, tokens)
                    return PlayedGame(
                        deal=deal.number,
                        yours=yours,
                        winners=deal.state.winners(),
                        players=[player_info(table.players[player]) for player in deal.seating],
                        scores=[
                            score if known is None or seat in known else None
                            for seat, score in enumerate(deal.state.scores())
                        ],
                        seconds_ago=round(max(0, self._tables.clock.now() - ended_at), 1),
                        record=await self._record(table, known),
                    )
        raise RefusedError("no_record", "None of these tokens played such a game.")

    async def record(self, code: str, number: int | None, tokens: Sequence[str]) -> dict[str, Any]:
        """Of a finished game, as far as these tokens may know it."""
        async with self._turn():
            table, _ = await self._tables.archive.after_game(code, number)
            return await self._record(table, await self._known(table, tokens))

    def _code_or_nothing(self, typed: str) -> str:
        try:
            return self._tables.read_code(typed)
        except RefusedError:
            return ""

    async def _known(self, then: Table, tokens: Sequence[str]) -> set[int] | None:
        if then.rules.discretion is None:
            return None
        room = self._tables.rooms.get(then.code)
        now = room.table if room else await self._tables.archive.load(then.code)
        return known_seats(then, _holders(then, tokens) + _holders(now, tokens), bool(now.house.discreet))

    async def _record(self, then: Table, known: set[int] | None) -> dict[str, Any]:
        stored = await self._tables.archive.record(then.code, then.games)
        return await asyncio.to_thread(stored_record_for, then, stored, known)

    async def _holders_now(self, code: str, tokens: Sequence[str]) -> list[int]:
        """A claim gives a player a token that their earlier games never knew."""
        table = await self._load_for(code, tokens)
        return _holders(table, tokens) if table else []

    async def _load_for(self, code: str, tokens: Sequence[str]) -> Table | None:
        archive = self._tables.archive
        known = not (await archive.token_hashes(code)).isdisjoint(map(access.hashed, tokens))
        return await archive.load(code) if known else None

    async def _table(self, stored: Summary, tokens: Sequence[str]) -> Table | None:
        """At least as new as `stored`. None if it is damaged, or not worth loading for these tokens."""
        room = self._tables.rooms.get(stored.code)
        if room and room.table.version >= stored.length:
            return room.table
        async with self._turn():
            with suppress(RefusedError):
                return await self._load_for(stored.code, tokens)
        return None

    def _add(self, answer: Overview, held: HeldTable, table: Table | None, stamp: str) -> None:
        if table and (you := _holders(table, held.tokens)):
            answer.changed.append(self._summary(held, table, you, stamp))
            return
        answer.gone.append(held.code)
        if table and (played := access.played_by(table, held.tokens)):
            answer.left[held.code] = played
        if table and not set(table.replaced).isdisjoint(map(access.hashed, held.tokens)):
            answer.moved.append(held.code)

    def _summary(self, held: HeldTable, table: Table, you: list[int], stamp: str) -> TableSummary:
        deal = table.deal
        over = deal is not None and deal.state.over
        return TableSummary(
            code=held.code,
            stamp=stamp,
            game=table.game,
            players=[player_info(player) for player in table.players.values()],
            you=you,
            awaited=[deal.seating[seat] for seat in deal.state.awaited()] if deal else [],
            winners=[deal.seating[seat] for seat in deal.state.winners()] if deal and over else [],
            in_progress=table.in_progress,
            over=over,
            games=table.games,
            played=access.played_by(table, held.tokens),
            notices=table.notices,
            seconds_left=seconds_left(table, self._tables.clock),
        )


def _stamp(held: HeldTable, stored: Summary) -> str:
    """The same on every node.

    One that could be guessed would tell that a code is in use, and nobody knows a change's time so exactly.
    """
    return hashlib.sha256(encode((held.code, held.tokens, stored.length, stored.changed_at))).hexdigest()[:16]


def _holders(table: Table, tokens: Sequence[str]) -> list[int]:
    hashes = set(map(access.hashed, tokens))
    return [player.id for player in table.members() if player.token_hash in hashes]
