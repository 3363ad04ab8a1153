"""Kill servers in mid-play, and check that no acknowledged move is lost or doubled.

Each player remembers the moves that it made, reconnects to any node, and sends again what was not
acknowledged. When a game ends, its record must hold exactly those moves.
"""

import asyncio
import random
from collections import Counter
from contextlib import ExitStack, suppress

import httpx
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from tests.support import loop
from tests.support.node import Node
from tests.support.players import Message, Move, any_move, open_table, read_message, send, sit_down
from tests.support.postgres import Postgres

PEOPLE = 4
RETRY_SECONDS = 0.05
#: Seconds without a word from the server, after which a game counts as stuck.
STUCK = 120
KILLS_A_DATABASE_CRASH = 10


class BrokenPromiseError(Exception):
    pass


class Player:
    def __init__(self, urls: list[str], code: str, token: str, host: bool, tally: Counter[str]) -> None:
        self._urls, self._code, self._token, self._host, self._tally = urls, code, token, host, tally
        #: By `seq`. The last may not have been acknowledged yet.
        self.moves: list[Move] = []
        self.state = Message("state")

    async def play(self) -> None:
        cut_off: set[int] = set()
        while not self.state.over:
            with suppress(ConnectionError, WebSocketException):
                async with await sit_down(random.choice(self._urls), self._code, self._token) as socket:
                    await self._converse(socket)
            if len(self.moves) > self.state.seq and self.state.seq not in cut_off:
                cut_off.add(self.state.seq)
                self._tally["moves cut off before their answer"] += 1
            await asyncio.sleep(RETRY_SECONDS)

    async def _converse(self, socket: ClientConnection) -> None:
        while not self.state.over:
            message = read_message(await asyncio.wait_for(socket.recv(), STUCK))
            if message.type == "state":
                self._take_in(message)
            elif message.code == "store_unavailable":
                self._tally["refusals while the database was down"] += 1
                return
            elif message.code in ("stale_seq", "game_in_progress"):
                continue  # We sent it again, and the first had got through.
            else:
                raise BrokenPromiseError(f"{self._code}: refused with {message.code}")
            if message.in_lobby and self._host:
                await send(socket, type="start")
            elif message.legal:
                if len(self.moves) == message.seq:
                    self.moves.append(any_move(message.legal))
                await send(socket, type="move", seq=message.seq, move=self.moves[-1])

    def _take_in(self, state: Message) -> None:
        if state.version < self.state.version or not self.state.seq <= state.seq <= len(self.moves):
            raise BrokenPromiseError(f"{self._code}: went from {self.state} to {state}")
        self._tally["acknowledged moves"] += state.seq - self.state.seq
        self.state = state

    def check(self, events: list[Move]) -> None:
        if [event for event in events if event.get("seat") == self.state.seat] != self.moves:
            raise BrokenPromiseError(f"{self._code}: the record differs from seat {self.state.seat}'s moves")


class Trial:
    def __init__(self, nodes: list[Node], postgres: Postgres | None) -> None:
        self._nodes, self._postgres = nodes, postgres
        self._urls = [node.url for node in nodes]
        self._tally: Counter[str] = Counter()
        self._killing = True

    async def run(self, kills: int, tables: int) -> Counter[str]:
        async with httpx.AsyncClient(trust_env=False, timeout=STUCK) as http, asyncio.TaskGroup() as tasks:
            for number in range(tables):
                tasks.create_task(self._keep_playing(http, ("coloretto", "match", "master")[number % 3]))
            for number in range(kills):
                await self._in_mid_play()
                node = random.choice(self._nodes)
                node.kill()
                self._tally["kills"] += 1
                await asyncio.to_thread(node.start)
                if self._postgres and number % KILLS_A_DATABASE_CRASH == 0:
                    await self._in_mid_play()
                    await asyncio.to_thread(self._postgres.crash)
                    self._tally["database crashes"] += 1
                    await asyncio.to_thread(self._postgres.start)
            self._killing = False
        return self._tally

    async def _in_mid_play(self) -> None:
        wanted = self._tally["acknowledged moves"] + random.randint(20, 200)
        while self._tally["acknowledged moves"] < wanted:  # noqa: ASYNC110 - a random moment is the point
            await asyncio.sleep(0.005)

    async def _keep_playing(self, http: httpx.AsyncClient, game: str) -> None:
        while self._killing:
            try:
                code, tokens = await open_table(http, random.choice(self._urls), game, PEOPLE)
            except httpx.HTTPError:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            players = [Player(self._urls, code, token, token == tokens[0], self._tally) for token in tokens]
            self._tally["games begun"] += 1
            await asyncio.gather(*(player.play() for player in players))
            events = await self._events(http, code)
            for player in players:
                player.check(events)
            self._tally["games finished and checked"] += 1

    async def _events(self, http: httpx.AsyncClient, code: str) -> list[Move]:
        while True:
            with suppress(httpx.TransportError):
                answer = await http.get(f"{random.choice(self._urls)}/api/tables/{code}/record")
                if answer.status_code != 503:
                    return list(answer.raise_for_status().json()["events"])
            await asyncio.sleep(RETRY_SECONDS)


def trial(database: str, postgres: Postgres | None, kills: int, tables: int) -> Counter[str]:
    """One node on SQLite; two on PostgreSQL, which is crashed too. Raises if a promise is broken."""
    with ExitStack() as stack:
        nodes = [stack.enter_context(Node(database, "--no-rate-limit")) for _ in range(2 if postgres else 1)]
        return loop.run(Trial(nodes, postgres).run(kills, tables))
