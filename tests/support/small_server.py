"""The `huetable` command with little patience and little room, so that a test soon meets the limits."""

from huetable import cli
from huetable.server import connections, guards, run

if __name__ == "__main__":
    connections.PATIENCE = 3
    run.DROP_SECONDS, run.STOP_SECONDS = 0.5, 4
    guards.MAX_UPLOADING = guards.MAX_TABLE_BYTES = 500_000
    guards.ADDRESS_BYTES_A_DAY = 1_500_000
    cli.main()
