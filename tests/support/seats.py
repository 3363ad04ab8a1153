"""Players as outside programs are: HTTP and a WebSocket, and nothing of the server's own code."""

import json
import random
from contextlib import suppress
from functools import partial

from websockets.exceptions import ConnectionClosed
from websockets.sync import client

CLUE = "banana"
#: A thread that pings would draw on the global `random`, which the running test has seeded for itself.
connect = partial(client.connect, proxy=None, ping_interval=None)


class Seat:
    """One socket. It keeps the newest message of each type, and the text of all of them."""

    def __init__(self, node, code, token, social=False, **options):
        self.code, self.token = code, token
        self.socket = connect(socket_url(node, code), max_queue=None, legacy=True, **options)
        self.newest = {}
        self.heard = []
        with suppress(ConnectionClosed):  # A full server gives its reason without waiting for this.
            self.send(type="hello", token=token, **({"social": True} if social else {}))
        self.first = self.receive()

    @property
    def state(self):
        return self.newest["state"]

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.heard.append(self.socket.recv(timeout=60))
        message = json.loads(self.heard[-1])
        self.newest[message["type"]] = message
        return message

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, condition, kind="state"):
        while kind not in self.newest or not condition(self.newest[kind]):
            self.next(kind)
        return self.newest[kind]

    def at(self, version):
        return self.until(lambda state: state["version"] >= version)

    def synced(self):
        """The newest state, once all that the server has sent so far has arrived."""
        self.send(type="ping")
        self.next("pong")
        return self.state

    def do(self, **message):
        """Send something that is accepted, and give the state after it."""
        self.send(**message)
        return self.synced()

    def move(self, move):
        seq = self.state["seq"]
        self.send(type="move", seq=seq, move=move)
        return self.until(lambda state: state["seq"] > seq)

    def refused(self, **message):
        self.send(**message)
        return self.next("error")["code"]

    def close(self):
        self.socket.close()


def socket_url(node, code):
    return f"{node.url.replace('http', 'ws', 1)}/api/tables/{code}/socket"


def open_table(node, game="coloretto", names=("Ann", "Bob"), **options):
    """The table's code, and a token for each name."""
    opened = node.http.post("/api/tables", json={"game": game, "options": options, "name": names[0]})
    assert opened.status_code == 201, opened.text
    code = opened.json()["code"]
    joined = [node.http.post(f"/api/tables/{code}/players", json={"name": name}) for name in names[1:]]
    return code, [answer.json()["token"] for answer in (opened, *joined)]


def sit(node, game="coloretto", names=("Ann", "Bob"), social=False, **options):
    code, tokens = open_table(node, game, names, **options)
    return [Seat(node, code, token, social) for token in tokens]


def start(seats):
    """The first of `seats` is the host. Gives them back in the order of play."""
    version = seats[0].do(type="start")["version"]
    return sorted(seats, key=lambda seat: seat.at(version)["seat"])


def any_move(state, rng=random):
    move = rng.choice(state["legal"])
    return {**move, "text": CLUE} if move["type"] == "clue" else move


def step(seats, choose=any_move):
    """Make one move, and wait until every seat has heard of it."""
    mover = next(seat for seat in seats if seat.state["legal"])
    move = choose(mover.state)
    version = mover.move(move)["version"]
    for seat in seats:
        seat.at(version)
    return move


def finish(seats, choose=any_move):
    moves = []
    while not seats[0].state["over"]:
        moves.append(step(seats, choose))
    return moves


def finish_against_bots(seat):
    while not seat.until(lambda state: state["legal"] or state["over"])["over"]:
        seat.move(any_move(seat.state))
