"""Pages under a stand-in for the browser's page translation, since the real ones need the network."""

import random
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.mixer.playing import SOLUTIONS, check, counts, says
from tests.support import pages, seats

TRANSLATOR = (Path(__file__).parent / "translator.js").read_text(encoding="utf-8")
PARTS = ".co-round, .co-status, .co-columns, .co-player, .co-result"


def test_a_translated_game_shows_what_an_untranslated_one_does(site, device):
    players = seats.start(seats.sit(site, rounds=2))
    plain = device()
    others = {way: device() for way in ("wrapping", "replacing", "rewriting")}
    for way, page in [(None, plain), *others.items()]:
        pages.take_seat(page, site, players[0].code, players[0].token)
        page.wait_for_selector(".co")
        if way:
            page.evaluate(TRANSLATOR, way)

    choose = partial(seats.any_move, rng=random.Random(1))
    while not players[0].state["over"]:
        seats.step(players, choose)
        pages.catch_up(plain, players[0])
        wanted = [text.upper() for text in plain.locator(PARTS).all_text_contents()]
        for page in others.values():
            expect(page.locator(PARTS)).to_have_text(wanted)
    for page in others.values():
        # What never changed was translated once, so it did not flicker.
        assert page.evaluate("translated").count("Coloretto") == 1


def test_the_translated_mixer_keeps_its_score(site, device):
    page = device()
    page.goto(f"{site.url}/mixer/")
    page.wait_for_selector("#check")
    page.evaluate(TRANSLATOR, "wrapping")
    check(page, *SOLUTIONS[:2])
    counts(page, score="400")
    page.click("[href='#eye']")
    says(page, "main", "EYE")
