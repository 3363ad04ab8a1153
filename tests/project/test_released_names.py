"""A program that was written against the first release, by the names that it had there."""

import subprocess
import sys
from contextlib import AsyncExitStack
from importlib import import_module
from random import Random

import httpx
import msgspec
import pytest
from huetable.bots.thinkers import Review, Thinkers
from huetable.tables.hall import Hall, Timing
from huetable.tables.replies import Seated
from huetable.tables.requests import CheckClue, ClientMessage, House, OpenTable

from huetable.bots.arena import play
from huetable.bots.entrants import bot_named
from huetable.bots.players import quick_move
from huetable.games import GAMES, events
from huetable.games.coloretto import scoring
from huetable.games.coloretto.cards import counted
from huetable.games.protocol import TableGame
from huetable.games.record import Record, read_record
from huetable.games.text import decode_record, split_records
from huetable.released import MOVED
from huetable.server.app import create_app
from huetable.server.settings import Settings
from huetable.store import store_at
from tests.support.loop import asynchronous

SERVER = """
import sys
from huetable.server import network, run
from huetable.server.settings import Settings
from huetable.store import store_at
from huetable.tables.hall import Timing

settings = Settings("", None, True, (), None, Timing(0, 30, 300, 0), bot_workers=1, think_ms=10)
listener = network.listen("127.0.0.1", 0)
run.run(settings, store_at(sys.argv[1]), listener, lambda: print(network.url_of(listener), flush=True))
"""


def test_it_plays_games_and_reads_them_back():
    rng = Random(0)
    for game, options in [("coloretto", {"rounds": 1}), ("match", {"questions": 1})]:
        bots = [bot_named("easy", game, 1, rng), lambda view, legal: quick_move("normal", view, legal, rng)]
        happened = [event for event, _ in play(GAMES[game].start(2, options), bots, rng)]
        assert all(isinstance(event, events.Move | events.Chance) for event in happened)
        assert msgspec.json.decode(msgspec.json.encode(happened), type=list[events.Event]) == happened
        record = Record(format=1, game=game, seats=2, options=options, events=happened)
        data = msgspec.json.encode(record)
        texts = [decode_record(data), *split_records(iter([data + b"\n", data]))]
        assert [read_record(text) for text in texts] == [record] * 3
        assert msgspec.json.decode(data, type=Record) == record
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(data.replace(b'"clue"', b'"glue"'), type=Record)


def test_it_scores_collections_in_its_own_way():
    def a_point_a_card(collection):
        return scoring.Tally(sum(collection), ())

    two_reds = counted(["red", "red"])
    assert scoring.gains(a_point_a_card, (two_reds,), ("red", "blue")) == (2,)
    assert scoring.gains(scoring.columns_tally, (two_reds, counted([])), ("red",)) == (-4, 1)
    assert {scoring.columns_tally(two_reds)} == {scoring.Tally(3, (scoring.Line("red", 2, 3),))}
    assert scoring.classic_points(two_reds, "gray", 5) == 4


def test_it_finds_the_modules_that_have_moved_and_reads_messages_by_their_types():
    for old, (new, *_) in MOVED.items():
        public = {name for name in dir(import_module(f"huetable.{new}")) if not name.startswith("_")}
        assert public <= set(dir(import_module(f"huetable.{old}")))
    assert msgspec.convert({"type": "check_clue", "text": "sun"}, ClientMessage) == CheckClue("sun")
    assert msgspec.convert({"type": "house", "house": {}}, ClientMessage).house == House()
    assert msgspec.convert("master", TableGame) == "master"


def test_it_runs_a_server(tmp_path):
    command = [sys.executable, "-c", SERVER, tmp_path / "tables.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            opened = httpx.post(
                f"{url}/api/tables", json={"game": "match", "name": "Ann"}, trust_env=False, timeout=60
            )
        finally:
            server.terminate()
    assert opened.status_code == 201


@asynchronous
async def test_it_makes_the_app_and_asks_the_thinkers(tmp_path):
    settings = Settings("", None, False, (), None, Timing(0, 30, 300, 0), 1, 10)
    hall = Hall(store_at(str(tmp_path / "tables.db")), Thinkers(1, 10), settings.timing)
    await hall.store.open()
    async with AsyncExitStack() as stack:
        for close in (hall.store.close, hall.thinkers.close, hall.close):
            stack.push_async_callback(close)
        hall.start()
        app = httpx.AsyncClient(
            transport=httpx.ASGITransport(create_app(settings, hall)), base_url="http://localhost"
        )
        opened = await app.post("/api/tables", json=msgspec.to_builtins(OpenTable("coloretto", "Ann")))
        assert msgspec.json.decode(opened.content, type=Seated).code in hall.rooms

        record = Record(format=1, game="coloretto", seats=2, events=[events.NextCard("red")] * 3)
        state = record.replay()
        assert await hall.thinkers.move("hard", state.view(0), state.legal(0)) in state.legal(0)
        assert isinstance([update async for update in hall.thinkers.review(record)][-1], Review)
