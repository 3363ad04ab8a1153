"""A look at tables from outside. It brings none into memory, and starts no bot or timer.

A wrong token gets the same answer as a wrong code, so nothing here helps to guess codes.
"""

import asyncio
import hmac
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress

from huetable.tables.errors import RefusedError
from huetable.tables.messages.overview import HeldTable, Overview, PlayedGame, TableSummary
from huetable.tables.messages.replies import encode
from huetable.tables.messages.states import player_info
from huetable.tables.model import access
from huetable.tables.model.table import Table
from huetable.tables.runtime.deadlines import seconds_left
from huetable.tables.runtime.manager import TableManager


class Overviews:
    def __init__(self, manager: TableManager) -> None:
        self._manager = manager
        self._secret = secrets.token_bytes()
        #: However many ask at once, one table is read at a time, and moves go to the store in between.
        self._reading = asyncio.Lock()

    async def overview(self, held: Sequence[HeldTable]) -> Overview:
        codes = _read_codes(each.code for each in held)
        lengths = await self._manager.store.lengths(list(codes.values()))
        answer = Overview(changed=[], gone=[])
        for each in held:
            code = codes.get(each.code, "")
            if code not in lengths:
                answer.gone.append(each.code)
            elif each.stamp != self._stamp(each, lengths[code]):
                try:
                    answer.changed.append(await self._summary(each, code, lengths[code], answer))
                except RefusedError:
                    answer.gone.append(each.code)
        return answer

    async def played_game(self, typed_code: str, number: int, tokens: Sequence[str]) -> PlayedGame:
        """By the table as it stood at that game's end, so it is still theirs after they have left."""
        archive = self._manager.archive
        with suppress(RefusedError):
            code = access.read_code(typed_code)
            async with self._reading:
                table, ended_at = await archive.after_game(code, number)
                deal, you = table.deal, _holders(table, tokens)
                assert deal is not None
                if yours := [seat for seat, player in enumerate(deal.seating) if player in you]:
                    return PlayedGame(
                        yours=yours,
                        winners=deal.state.winners(),
                        players=[player_info(table.players[player]) for player in deal.seating],
                        scores=deal.state.scores(),
                        seconds_ago=round(max(0, self._manager.clock.now() - ended_at), 1),
                        record=await archive.record(code, number),
                    )
        raise RefusedError("no_record", "None of these tokens played such a game.")

    async def _summary(self, held: HeldTable, code: str, length: int, answer: Overview) -> TableSummary:
        room = self._manager.rooms.get(code)
        if room and room.table.version >= length:
            table = room.table
        else:
            async with self._reading:
                table = await self._manager.archive.load(code)
        played = access.played_by(table, held.tokens)
        if not (you := _holders(table, held.tokens)):
            if played:
                answer.left[held.code] = played
            raise access.no_table()
        deal = table.deal
        over = deal is not None and deal.state.over
        return TableSummary(
            code=held.code,
            stamp=self._stamp(held, table.version),
            game=table.game,
            players=[player_info(player) for player in table.players.values()],
            you=you,
            awaited=[deal.seating[seat] for seat in deal.state.awaited()] if deal else [],
            winners=[deal.seating[seat] for seat in deal.state.winners()] if deal and over else [],
            in_progress=table.in_progress,
            over=over,
            games=table.games,
            played=played,
            notices=table.notices,
            seconds_left=seconds_left(table, self._manager.clock),
        )

    def _stamp(self, held: HeldTable, version: int) -> str:
        """Signed, since a bare version could be guessed, and would then tell that a code is in use."""
        return hmac.digest(self._secret, encode((held.code, held.tokens, version)), "sha256")[:8].hex()


def _read_codes(typed: Iterable[str]) -> dict[str, str]:
    """By how they were typed. What cannot be a code is left out."""
    codes = {}
    for text in typed:
        with suppress(RefusedError):
            codes[text] = access.read_code(text)
    return codes


def _holders(table: Table, tokens: Sequence[str]) -> list[int]:
    hashes = set(map(access.hashed, tokens))
    return [player.id for player in (*table.members(), *table.line.values()) if player.token_hash in hashes]
