"""Who is connected to the other nodes. Nothing of it is stored: each node keeps saying what it has."""

import secrets
from collections.abc import Iterator, Mapping

import msgspec
from msgspec import Struct

from huetable.tables.runtime.audience import Here
from huetable.tables.runtime.clock import Clock

#: Seconds between a node's full reports. What is not repeated within `FORGET` is taken to be gone.
HEARTBEAT = 5
FORGET = 16
#: PostgreSQL takes less than 8,000.
NOTICE_BYTES = 7000


class _Notice(Struct, frozen=True):
    node: str
    tables: dict[str, Here]


class Peers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._node = secrets.token_hex(6)
        #: By table, then by node: its connections, and when it said so.
        self._heard: dict[str, dict[str, tuple[Here, float]]] = {}

    def at(self, code: str) -> list[Here]:
        return [here for here, _ in self._heard.get(code, {}).values()]

    def notices(self, tables: Mapping[str, Here]) -> Iterator[str]:
        """As many as it takes. The fullest table needs a small part of one."""
        notice, codes = msgspec.json.encode(_Notice(self._node, dict(tables))), list(tables)
        if len(notice) > NOTICE_BYTES and len(codes) > 1:
            for half in (codes[::2], codes[1::2]):
                yield from self.notices({code: tables[code] for code in half})
        elif codes:
            yield notice.decode()

    def hear(self, payload: str) -> list[str]:
        """Take in a notice, and give the tables for which it is news."""
        notice = msgspec.json.decode(payload, type=_Notice)
        if notice.node == self._node:
            return []
        changed = []
        for code, here in notice.tables.items():
            nodes = self._heard.setdefault(code, {})
            if notice.node not in nodes or nodes[notice.node][0] != here:
                changed.append(code)
            nodes[notice.node] = (here, self._clock.now())
        return changed

    def forget_silent(self) -> list[str]:
        """Drop what a node has stopped repeating, and give the tables concerned."""
        limit, changed = self._clock.now() - FORGET, []
        for code, nodes in list(self._heard.items()):
            fresh = {node: said for node, said in nodes.items() if said[1] > limit}
            if len(fresh) < len(nodes):
                changed.append(code)
                self._heard[code] = fresh
            if not fresh:
                del self._heard[code]
        return changed
