"""What players who run in a crowd share: opening a table, connecting to it, and reading its messages."""

import random
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

Move = dict[str, Any]


class Message(msgspec.Struct):
    """As much of a message as a player who moves at random needs."""

    type: str
    code: str = ""
    version: int = 0
    seat: int | None = None
    seq: int = 0
    legal: list[Move] = []
    view: msgspec.Raw = msgspec.Raw(b"null")
    over: bool = False

    @property
    def in_lobby(self) -> bool:
        return len(self.view) == len("null")


read_message = msgspec.json.Decoder(Message).decode


async def send(socket: ClientConnection, **message: object) -> None:
    await socket.send(msgspec.json.encode(message), text=True)


async def open_table(
    http: httpx.AsyncClient, url: str, game: str, players: int, **options: object
) -> tuple[str, list[str]]:
    """The table's code, and its players' tokens, the host's first."""
    body = {"game": game, "options": options, "name": "P0"}
    opened = (await http.post(f"{url}/api/tables", json=body)).raise_for_status().json()
    tokens = [opened["token"]]
    for number in range(1, players):
        joined = await http.post(f"{url}/api/tables/{opened['code']}/players", json={"name": f"P{number}"})
        tokens.append(joined.raise_for_status().json()["token"])
    return opened["code"], tokens


async def dial(url: str) -> ClientConnection:
    address = url.replace("http", "ws", 1)
    return await connect(address, proxy=None, compression=None, ping_interval=None, open_timeout=60)


async def sit_down(url: str, code: str, token: str) -> ClientConnection:
    socket = await dial(f"{url}/api/tables/{code}/socket")
    await send(socket, type="hello", token=token)
    return socket


def any_move(legal: list[Move], patience: float = 0) -> Move:
    """`patience` is the chance of drawing a card, where that is legal, without a look at the other moves."""
    move = legal[0] if legal[0]["type"] == "draw" and random.random() < patience else random.choice(legal)
    return {**move, "text": "banana"} if move["type"] == "clue" else move
