"""Records for the replay page, which also puts any position on a board."""

import json
import random
import re

import msgspec
from playwright.sync_api import expect

from huetable.games import game_named
from huetable.games.coloretto.events import Draw
from huetable.games.match.events import Clue

NAMES = ["Ann", "Bob", "نیلوفر", "王小明", "Bartholomew the Magnificent of Northwich", "Fay", "Gil"]


def played_out(game, seats, seed=0, **options):
    """A whole game of random moves, with enough draws to fill the columns."""
    rng, state, events = random.Random(seed), game_named(game).start(seats, options), []
    while not state.over:
        if odds := state.odds():
            (event,) = rng.choices(list(odds), list(odds.values()))
        else:
            moves = state.legal(state.waiting()[0])
            (event,) = rng.choices(moves, [3 * len(moves) if isinstance(move, Draw) else 1 for move in moves])
        events.append(Clue(event.seat, "banana") if isinstance(event, Clue) else event)
        state = state.apply(events[-1])
    return record_of(game, seats, msgspec.to_builtins(events), **options)


def record_of(game, seats, events, **options):
    return {
        "format": 1,
        "game": game,
        "seats": seats,
        "options": options,
        "names": NAMES[:seats],
        "events": events,
    }


def told(story):
    """Coloretto's events from words: "red blue plus2, 0 draw, green, 0 place 2"."""
    events = []
    for words in map(str.split, story.split(",")):
        if words[0].isdigit():
            column = {"column": int(words[2])} if words[2:] else {}
            events.append({"type": words[1], "seat": int(words[0]), **column})
        else:
            events += [{"type": "card", "card": card} for card in words]
    return events


def plain(text):
    return re.sub("[\u2066-\u2069]", "", text)


def _pattern(text, part):
    """Text as it is read: without the marks that isolate names and numbers, and with a real minus sign."""
    shown = str(text).replace("-", "−") if isinstance(text, int) else text
    body = "[\u2066-\u2069]*".join(["", *map(re.escape, shown), ""])
    return re.compile(body if part else f"^{body}$")


def reads(locator, texts, part=False):
    expect(locator).to_have_text([_pattern(text, part) for text in texts])


def choose_file(page, content):
    saved = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.locator("input[type=file]").set_input_files({"name": "game.json", "mimeType": "", "buffer": saved})


def open_record(page, site, record, at_end=False):
    page.goto("about:blank")  # Going to the same address is a reload, which opens the last file again.
    page.goto(f"{site.url}/replay")
    choose_file(page, record)
    expect(page.locator(".replay-stage")).to_be_visible()
    if at_end:
        page.get_by_role("slider").press("End")
    return page
