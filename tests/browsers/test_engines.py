"""A whole game of each kind in Firefox and WebKit, and in the old browsers that the environment names."""

import os
from functools import partial

import pytest

from tests.browsers import drivers
from tests.browsers.visitor import Visitor
from tests.mixer.playing import LESSON, SET_SLIDERS, SOLUTIONS
from tests.support import seats

ENGINES = {"firefox": drivers.firefox, "webkit": drivers.webkit}
if program := os.environ.get("OLD_FIREFOX"):
    ENGINES["old-firefox"] = partial(drivers.firefox, program=program)
if python := os.environ.get("OLD_QT_PYTHON"):
    ENGINES["old-chromium"] = partial(drivers.qt_chromium, python=python)

READY = ":not([aria-disabled=true], :disabled)"
CLUE_FIELD = "[name=clue]:placeholder-shown"
WORD_CONTROLS = [
    ".board:last-child .match-skip",  # The last reveal is watched, since the ending comes in Skip's place.
    CLUE_FIELD,
    f".match-ask [type=submit]{READY}",
    f".match-actions .primary{READY}",
    ".match-choice label",
    f".match [name=keep]{READY}",
]
#: While bots move, the result can come under a press, and with it the button for a new game.
DECIDING = ".co[data-idle=false]"
COLORETTO_CONTROLS = [
    f"{DECIDING} [data-action=take]{READY}",
    f"{DECIDING} [data-action=pass]{READY}",
    f"{DECIDING} .co-column[aria-pressed=false][aria-disabled=false]",
    f"{DECIDING} [data-action=draw]{READY}",
    f"{DECIDING} .co-column[data-state=target]",
]
#: The fewest seats and rounds that the rules allow, and the controls that end a game soonest.
GAMES = {
    "coloretto": ({"rounds": 1}, COLORETTO_CONTROLS),
    "match": ({"questions": 1}, WORD_CONTROLS),
    "master": ({}, WORD_CONTROLS),
    "crowd": ({"rounds": 1}, [f"[data-do=next]{READY}", *WORD_CONTROLS]),
    "race": ({"rounds": 1}, [f"[data-do=next]{READY}", f"[data-do=mix]{READY}"]),
}


@pytest.fixture(scope="module", params=ENGINES)
def visitor(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as browser:
        yield Visitor(browser)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_bots_is_played_to_its_end(visitor, site, game):
    options, controls = GAMES[game]
    code, (token,) = seats.open_table(site, game, ["Ann"], **options)
    visitor.browser.open(f"{site.url}/t/{code}#seat={token}")
    visitor.press("[data-do=start]")
    visitor.play("[data-do=replay]", controls, {CLUE_FIELD: seats.CLUE})
    assert site.http.get(f"/api/tables/{code}/record").json()["game"] == game


def test_the_home_page_opens_a_table_in_the_way_that_was_pressed(visitor, site):
    visitor.browser.open(f"{site.url}/")
    visitor.press(".tile[data-game=race] [data-do=play]")
    visitor.press("dialog [value=guide]")
    assert "Slide until" in visitor.read(".guide")


def test_the_mixer_is_played_to_its_end_and_opens_a_lesson(visitor, site):
    visitor.browser.open(f"{site.url}/mixer/")
    for values in SOLUTIONS:
        visitor.find("#check")
        visitor.browser.evaluate(
            f"(values) => ({SET_SLIDERS})(document.querySelectorAll('[type=range]'), values)", values
        )
        visitor.press("#check")
    assert visitor.read("#score") == "1,000"
    visitor.browser.open(f"{site.url}/mixer/%23lesson={LESSON['link']}")
    assert "Pumpkin" in visitor.read(".target")
