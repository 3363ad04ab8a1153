"""The port of a server that opens the browser. A browser files what it keeps under the site's address."""

from contextlib import suppress
from pathlib import Path

USUAL_PORT = 8000


class HomePort:
    """Where a store's players have their things. A start on another port does not move it."""

    def __init__(self, database: Path | None) -> None:
        self._file = database and database.with_name(f"{database.name}-port")
        self._port = None
        with suppress(OSError, ValueError):
            if self._file and 0 < (port := int(self._file.read_bytes())) < 2**16:
                self._port = port

    def choices(self) -> list[int]:
        return [self._port or USUAL_PORT, *range(USUAL_PORT, USUAL_PORT + 10)]

    def settle(self, port: int) -> str | None:
        """Once the server runs on this port: what its owner must be told, if anything."""
        if self._port not in (None, port):
            return (
                f"Another program has port {self._port}, where Huetable usually is, so it took {port}.\n"
                "Browsers keep seats, games and progress by address: yours will seem gone, but are safe.\n"
                "To get them back, close that program and start Huetable again."
            )
        if self._file:
            with suppress(OSError):
                self._file.write_bytes(b"%d\n" % port)
        return None
