"""What `GET /metrics` reports, in Prometheus's format."""

from bisect import bisect_left
from itertools import accumulate

from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, Counter, Gauge, generate_latest
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response


class _MoveSeconds(Collector):
    """The library's histogram takes two locks for every move. One event loop needs none."""

    _BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

    def __init__(self) -> None:
        self._counts = [0] * (len(self._BOUNDS) + 1)
        self._sum = 0.0

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(self._BOUNDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> list[HistogramMetricFamily]:
        buckets = list(zip([*map(str, self._BOUNDS), "+Inf"], accumulate(self._counts), strict=True))
        meaning = "From receiving a player's move to having committed and sent it"
        return [HistogramMetricFamily("huetable_move_seconds", meaning, buckets, self._sum)]


MOVE_SECONDS = _MoveSeconds()
REGISTRY.register(MOVE_SECONDS)
REFUSALS = Counter("huetable_refusals", "Requests and messages refused", ["code"])
SLOW_CLIENTS = Counter("huetable_slow_clients_dropped", "Sockets dropped because they stopped reading")
TABLES = Gauge("huetable_tables_loaded", "Tables in this node's memory")
CONNECTIONS = Gauge("huetable_connections", "Open sockets")


async def metrics(_request: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
