"""A device's tables, with no browser: the Python that its worker runs, on a shelf in memory."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from huetable.games.record import read_record
from huetable.pocket.tables import Pocket
from scripts.build_pocket import our_files
from tests.support.loop import asynchronous

STORED = Path(__file__).parent / "fixtures/entries-1.json"


class Shelf:
    """Like IndexedDB, it lets others run before it answers. `tabs` hear of each entry."""

    def __init__(self, logs=None):
        self.logs, self.tabs, self.full, self._telling = logs or {}, [], False, []

    async def add(self, code, position, text):
        await asyncio.sleep(0)
        if self.full:
            raise OSError("QuotaExceededError")
        if position != len(log := self.logs.setdefault(code, [])):
            return False
        log.append(text)
        self._telling += [asyncio.create_task(tab.appended(code)) for tab in self.tabs]
        return True

    async def since(self, code, position):
        await asyncio.sleep(0)
        return self.logs.get(code, [])[position:]

    async def last(self, code):
        return self.logs.get(code, [None])[-1]


class Tab:
    def __init__(self, shelf):
        self.pocket = Pocket(shelf, bot_pause=0, think_ms=1)
        self._said, self._heard, self.state = asyncio.Queue(), asyncio.Queue(), None

    async def call(self, path, body=None, method=None, token=""):
        """The status, and the answer's last line."""
        parts, sent = [], b"" if body is None else json.dumps(body).encode()
        await self.pocket.call(
            method or ("POST" if sent else "GET"), f"/api/{path}", token, sent, parts.append
        )
        return parts[0], json.loads("".join(parts[1:]).splitlines()[-1])

    async def open(self, bots=("hard",), **options):
        _, seat = await self.call("tables", {"game": "coloretto", "name": "Ann", "options": options})
        await self.sit(seat)
        for level in bots:
            self.say(type="add_bot", level=level)
        self.say(type="start")
        await self.until(lambda message: message.get("legal"))
        return seat

    async def sit(self, seat):
        self._talk = asyncio.create_task(
            self.pocket.converse(seat["code"], self._said.get, self._heard.put_nowait)
        )
        self.say(type="hello", token=seat["token"])
        return await self.until(lambda _: True)

    def say(self, **message):
        self._said.put_nowait(json.dumps(message))

    def move(self):
        self.say(type="move", seq=self.state["seq"], move=self.state["legal"][-1])

    async def until(self, wanted):
        async with asyncio.timeout(60):
            while True:
                message = json.loads(await self._heard.get())
                self.state = message if message["type"] == "state" else self.state
                if wanted(message):
                    return message

    async def finish(self):
        while not self.state["over"]:
            if self.state["legal"]:
                self.move()
            await self.until(lambda message: message["type"] == "state")


@pytest.mark.parametrize("options", [{"rounds": 1}, {"rules": "classic"}])
@asynchronous
async def test_a_game_with_a_hint_is_played_collected_replayed_and_reviewed(options):
    tab = Tab(Shelf())
    seat = await tab.open(("beginner", "hard"), **options)
    tab.say(type="hint")
    assert (await tab.until(lambda message: message["type"] == "hint"))["move"] in tab.state["legal"]
    await tab.finish()

    held = {"code": seat["code"], "tokens": [seat["token"]]}
    _, overview = await tab.call("tables/overview", {"tables": [held]})
    assert [(table["code"], table["played"]) for table in overview["changed"]] == [(seat["code"], [1])]
    _, played = await tab.call(f"tables/{seat['code']}/games/1", {"tokens": held["tokens"]})
    assert list(read_record(json.dumps(played["record"])).replay().scores()) == played["scores"]
    assert (await tab.call("replay?seat=0", played["record"]))[1]["frames"]
    assert (await tab.call("review", played["record"]))[1]["type"] == "review"


@asynchronous
async def test_a_new_worker_finds_the_game_as_it_was_last_shown():
    first = Tab(shelf := Shelf())
    seat = await first.open()
    assert await Tab(shelf).sit(seat) == first.state


@pytest.mark.parametrize("told", [True, False])
@asynchronous
async def test_two_tabs_that_both_play_every_move_leave_one_sound_game(told):
    shelf = Shelf()
    one, other = Tab(shelf), Tab(shelf)
    shelf.tabs = [one.pocket, other.pocket] if told else []
    seat = await one.open(rounds=1)
    await other.sit(seat)
    await asyncio.wait(
        [asyncio.create_task(tab.finish()) for tab in (one, other)], return_when="FIRST_COMPLETED"
    )
    _, record = await Tab(shelf).call(f"tables/{seat['code']}/record")
    assert read_record(json.dumps(record)).replay().over


@asynchronous
async def test_a_move_that_cannot_be_stored_is_refused_and_never_shown():
    tab = Tab(shelf := Shelf())
    await tab.open()
    shelf.full = True
    tab.move()
    assert (await tab.until(lambda _: True))["code"] == "store_unavailable"
    shelf.full = False
    await tab.finish()


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("tables", {"game": "match", "name": "Ann"}, 400, "unknown_game"),
        ("tables/pocket-BCD234/games", None, 404, "no_table"),
        ("prompts/en", None, 404, "not_found"),
        ("review", {"events": "x" * 3_000_000}, 413, "too_large"),
    ],
)
@asynchronous
async def test_refusals_are_the_servers(path, body, status, code):
    given, answer = await Tab(Shelf()).call(path, body)
    assert (given, answer["code"]) == (status, code)


@asynchronous
async def test_a_game_that_the_first_release_stored_goes_on_to_its_end():
    stored = json.loads(STORED.read_bytes())
    tab = Tab(Shelf({stored["code"]: stored["entries"]}))
    assert (await tab.sit(stored))["version"] == len(stored["entries"])
    await tab.finish()


def test_the_files_that_a_browser_gets_need_only_numpy_and_msgspec(tmp_path):
    for name, content in our_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    program = """if True:
        import sys
        before = set(sys.modules)
        from huetable.pocket import compiling, tables
        from huetable.bots.coloretto.service import worker
        tables.Pocket(None)
        print(tables.__file__, *{name.split(".")[0] for name in set(sys.modules) - before}, sep="\\n")
    """
    found, *loaded = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path, text=True
    ).splitlines()
    assert Path(found).is_relative_to(tmp_path)
    others = {name for name in loaded if name not in sys.stdlib_module_names and not name.startswith("_")}
    assert others - {"typing_extensions"} == {"huetable", "msgspec", "numpy"}
