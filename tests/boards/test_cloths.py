"""The tables that cards and words lie on. axe cannot judge text on a cloth, whose weave is a gradient."""

import re
from pathlib import Path

import pytest
from coloraide import Color

from huetable.catalog import CATALOG

WEB = Path(__file__).parents[2] / "web/src"
THEME = (WEB / "shared/theme.css").read_text(encoding="utf-8")
GAMES = "".join(path.read_text(encoding="utf-8") for path in WEB.glob("games/*/manifest/*.css"))
#: The most white that the lamp and the weave lay over a cloth.
SHEEN = Color("#ffffff1b")


def properties(css, selector):
    return dict(re.findall(r"(--[\w-]+): ([^;]+);", css.split(f"\n{selector} {{")[1].split("}")[0]))


def color(game, name):
    own = properties(f"\n{GAMES}", f'[data-cloth="{game}"]') if game else {}
    known = properties(THEME, ":root") | own | properties(THEME, ".cloth")
    return Color(re.sub(r"var\((.+?)\)", lambda used: known[used[1]], known[name]))


@pytest.mark.parametrize("game", [*CATALOG, "mixer", None])
def test_a_cloth_is_deep_and_quiet_and_all_that_is_written_on_it_can_be_read(game):
    cloth = color(game, "--page").convert("oklch")
    assert cloth["lightness"] < 0.36
    assert cloth["chroma"] < (0.001 if game in ("race", "mixer") else 0.07)
    lightest = Color.layer([SHEEN, color(game, "--surface")], space="srgb")
    assert color(game, "--muted").contrast(lightest) >= 4.5
    assert color(game, "--edge").contrast(color(game, "--surface")) >= 3


def test_no_two_games_with_tables_share_a_cloth():
    assert len({color(game, "--page").to_string() for game in CATALOG}) == len(CATALOG)
