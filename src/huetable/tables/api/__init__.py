"""What each route and socket does. A node and a page's worker each put a thin adapter around it."""

from huetable.tables.api import records
from huetable.tables.api.limits import Limits
from huetable.tables.api.overview import OverviewRoutes
from huetable.tables.api.tables import TableRoutes
from huetable.tables.calls import Route
from huetable.tables.runtime.tables import Tables

SOCKET = "/api/tables/{code}/socket"


def routes(tables: Tables, limits: Limits) -> list[Route]:
    table, overview = TableRoutes(tables, limits), OverviewRoutes(tables, limits)
    return [
        Route("POST", "/api/tables", table.open),
        Route("POST", "/api/tables/overview", overview.overview, long=True),
        Route("POST", "/api/tables/{code}/players", table.join),
        Route("PUT", "/api/tables/{code}/game", table.choose_game),
        Route("GET", "/api/tables/{code}/cards", table.cards),
        Route("GET", "/api/tables/{code}/record", table.record),
        Route("GET", "/api/tables/{code}/games", table.games),
        Route("POST", "/api/tables/{code}/games/{number}", overview.played_game),
        Route("POST", "/api/replay", records.replay),
        *(route for plugin in tables.plugins.values() for route in plugin.routes()),
    ]
