"""boardgame.io's server, and a table on it, for the comparison. It needs Node.js and npm."""

import os
import random
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import msgspec
from websockets.asyncio.client import ClientConnection

from tests.support.node import free_port, wait_until
from tests.support.players import dial

#: Its file store needs the second.
PACKAGES = ("boardgame.io@0.50.2", "node-persist@3")
#: How socket.io begins a connection to the game's namespace, and an event in it.
_CONNECT, _EVENT = "40/columns,", "42/columns,"
_PING, _PONG = "2", "3"


def install(folder: Path) -> None:
    subprocess.run(
        ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, *PACKAGES], check=True
    )


@contextmanager
def serving(folder: Path, on_disk: bool) -> Iterator[tuple[str, int]]:
    """Its address and its process id."""
    port = free_port()
    command = ["node", str(Path(__file__).with_suffix(".cjs")), str(port)]
    command += [str(folder / "store")] if on_disk else []
    env = {**os.environ, "NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: _listening(port))
            yield f"http://127.0.0.1:{port}", server.pid
        finally:
            server.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Table:
    def __init__(
        self, name: str, sockets: list[ClientConnection], state: dict[str, Any], patience: float
    ) -> None:
        self._name, self.sockets, self._state, self._patience = name, sockets, state, patience

    @classmethod
    async def open(cls, url: str, players: int, patience: float) -> Self:
        name, sockets = random.randbytes(8).hex(), []
        for seat in range(players):
            sockets.append(connection := await dial(f"{url}/socket.io/?EIO=4&transport=websocket"))
            await connection.recv()
            await connection.send(_CONNECT)
            await connection.recv()
            await _emit(connection, "sync", name, str(seat), None, players)
            synced = await _heard(connection, "sync")
        return cls(name, sockets, msgspec.json.decode(synced)[2]["state"], patience)

    async def move(self) -> None:
        """One move, until every seat has heard of it."""
        table, seat, number = self._state["G"], self._state["ctx"]["currentPlayer"], self._state["_stateID"]
        columns = [index for index, column in enumerate(table["columns"]) if column["open"]]
        choices = ["draw"] if random.random() < self._patience else ["draw", "take"]
        kind = "place" if table["drawn"] else random.choice(choices)
        action = {"type": kind, "args": [random.choice(columns)], "playerID": seat}
        await _emit(
            self.sockets[int(seat)],
            "update",
            {"type": "MAKE_MOVE", "payload": action},
            number,
            self._name,
            seat,
        )
        updates = [await _heard(connection, "update") for connection in self.sockets]
        self._state = msgspec.json.decode(updates[0])[2]
        assert self._state["_stateID"] == number + 1


async def _emit(connection: ClientConnection, *event: object) -> None:
    await connection.send(_EVENT + msgspec.json.encode(event).decode())


async def _heard(connection: ClientConnection, kind: str) -> str:
    while not (text := await connection.recv(decode=True)).startswith(f'{_EVENT}["{kind}"'):
        if text == _PING:
            await connection.send(_PONG)
    return text.removeprefix(_EVENT)
