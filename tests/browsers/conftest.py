from functools import cache

import pytest

from tests.mixer.playing import slide
from tests.support import seats

#: For each table game: how many play, how many moves bring out its colors, and what then shows.
SCENES = {"coloretto": (2, 14, ".co-column"), "master": (4, 8, ".match-hand"), "race": (2, 2, ".race-mosaic")}


def _first_move(state):
    move = next(move for move in state["legal"] if move["type"] not in ("close", "skip"))
    return move | {"clue": {"text": seats.CLUE}, "mix": {"sliders": [255, 255, 0]}}.get(move["type"], {})


@pytest.fixture
def show(site):
    """Call it with a page and a game's name to open that game with many of its colors on the screen."""

    @cache
    def players_of(game):
        count, moves, _ = SCENES[game]
        players = seats.start(seats.sit(site, game, ["Ann", "Bob", "Cy", "Dee"][:count]))
        for _ in range(moves):
            # In a race, whoever has mixed may still close the round.
            seats.step(sorted(players, key=lambda player: player.state["seq"]), _first_move)
        return players

    def open_scene(page, game):
        if game == "mixer":
            page.goto(f"{site.url}/mixer/")
            page.wait_for_selector("#check")
            slide(page, (255, 255, 0))
        else:
            first = players_of(game)[0]
            page.goto(f"{site.url}/t/{first.code}#seat={first.token}")
            page.wait_for_selector(SCENES[game][2])
        return page

    return open_scene
