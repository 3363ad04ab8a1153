"""What `GET /metrics` reports, in Prometheus's format."""

from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest
from starlette.responses import Response

MOVE_SECONDS = Histogram(
    "huetable_move_seconds",
    "From receiving a player's move to having committed and sent it",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0),
)
REFUSALS = Counter("huetable_refusals", "Requests and messages refused", ["code"])
SLOW_CLIENTS = Counter("huetable_slow_clients_dropped", "Sockets dropped because they stopped reading")
TABLES = Gauge("huetable_tables_loaded", "Tables in this node's memory")
CONNECTIONS = Gauge("huetable_connections", "Open sockets")


def report() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
