"""Logs on standard error: one JSON object a line, or plain lines for a person at a terminal."""

import atexit
import json
import logging
import sys
from datetime import UTC, datetime
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message", "websocket"}


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        fields = {key: value for key, value in vars(record).items() if key not in _STANDARD}
        # uvicorn logs a client's broken text as if it were a fault of the server's.
        if record.exc_info and not (record.name == "uvicorn.error" and "Invalid UTF-8" in str(record.msg)):
            fields["exception"] = self.formatException(record.exc_info)
        when = datetime.fromtimestamp(record.created, UTC)
        level, message = record.levelname.lower(), record.getMessage()
        if self._as_json:
            line = {"time": when.isoformat(timespec="milliseconds"), "level": level, "message": message}
            return json.dumps(line | fields, default=str)
        details = [f"{key}={value}" for key, value in fields.items()]
        return " ".join([f"{when.astimezone():%X}", level, message, *details])


def _by_a_thread() -> logging.Handler:
    """A click in a Windows console pauses whoever writes to it, and that must not be the event loop."""
    lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
    writer = QueueListener(lines, logging.StreamHandler())
    writer.start()
    atexit.register(writer.stop)
    return QueueHandler(lines)


def start_logging(level: str, as_json: bool) -> None:
    handler = _by_a_thread() if sys.stderr.isatty() else logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("huetable").setLevel(level.upper())
    logging.raiseExceptions = False  # On a full disk, the log cannot be written either.
