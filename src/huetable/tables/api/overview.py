"""The routes by which the home page follows a device's tables, and collects their finished games."""

from huetable.tables.api.limits import Limits
from huetable.tables.api.tables import game_number
from huetable.tables.calls import Call, Reply
from huetable.tables.messages.overview import AskOverview, AskPlayedGame
from huetable.tables.runtime.overviews import Overviews
from huetable.tables.runtime.tables import Tables

#: Fifty tables, with some thirty tokens each.
MAX_OVERVIEW_BODY = 64 * 1024


class OverviewRoutes:
    def __init__(self, tables: Tables, limits: Limits) -> None:
        self._tables = tables
        self._limits = limits

    async def overview(self, call: Call) -> Reply:
        held = (await call.json(AskOverview, MAX_OVERVIEW_BODY)).tables
        # All are paid for first, so that many requests at once get no further than many in a row.
        self._limits.look(call.address, len(held))
        answer = await self._overviews(call).overview(held)
        if unchanged := len(held) - len(answer.changed) - len(answer.gone):
            self._limits.look(call.address, -unchanged)
        return Reply.of(answer)

    async def played_game(self, call: Call) -> Reply:
        code, number = call.params["code"], game_number(call.params["number"])
        tokens = (await call.json(AskPlayedGame)).tokens
        self._limits.look(call.address, 1)
        return Reply.of(await self._overviews(call).played_game(code, number, tokens))

    def _overviews(self, call: Call) -> Overviews:
        """However many ask at once, one table is read at a time, and moves go to the store in between."""
        return Overviews(self._tables, lambda: call.turn("overviews"))
