"""The HTTP routes by which the home page follows a device's tables, and collects their finished games."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from huetable.server.addresses import address_of
from huetable.server.guards import Guards
from huetable.server.http import json_response, read_json
from huetable.server.queues import FairQueue
from huetable.server.tables import game_number
from huetable.tables.messages.overview import AskOverview, AskPlayedGame
from huetable.tables.runtime.manager import TableManager
from huetable.tables.runtime.overviews import Overviews

#: Fifty tables, with some thirty tokens each.
MAX_OVERVIEW_BODY = 64 * 1024


class OverviewRoutes:
    def __init__(self, manager: TableManager, guards: Guards) -> None:
        self._manager = manager
        #: However many ask at once, one table is read at a time, and moves go to the store in between.
        self._queue = FairQueue()
        self._looks = guards.looks

    async def overview(self, request: Request) -> Response:
        held, address = (await read_json(request, AskOverview, MAX_OVERVIEW_BODY)).tables, address_of(request)
        # All are paid for first, so that many requests at once get no further than many in a row.
        self._looks.require(address)
        self._looks.charge(address, len(held))
        answer = await self._overviews(request).overview(held)
        unchanged = len(held) - len(answer.changed) - len(answer.gone)
        self._looks.charge(address, -unchanged)
        return json_response(answer)

    async def played_game(self, request: Request) -> Response:
        code, number = request.path_params["code"], game_number(request.path_params["number"])
        tokens = (await read_json(request, AskPlayedGame)).tokens
        self._looks.spend(address_of(request))
        return json_response(await self._overviews(request).played_game(code, number, tokens))

    def _overviews(self, request: Request) -> Overviews:
        return Overviews(self._manager, partial(self._queue.turn, request))
