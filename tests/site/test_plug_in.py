"""The site reaches a game through the list of manifests alone."""

import re
from pathlib import Path
from typing import get_args

import pytest

from huetable.games.text import Language

WEB = Path(__file__).parents[2] / "web/src"
GAMES = sorted(path.parent.name for path in WEB.glob("games/*/manifest"))
#: What stands for a game in class names and messages, other than its name.
PREFIXES = ["co"]
IMPORT = re.compile(r'(?:from |import\(?\s*)"(\.[^"]+)"')


def titles():
    files = [
        WEB / f"games/{game}/manifest/locales/{code}.ftl" for game in GAMES for code in get_args(Language)
    ]
    return [
        re.search(r"^game-\w+ = (.+)", file.read_text(encoding="utf-8"), re.MULTILINE)[1] for file in files
    ]


def games_named(text):
    """`text.match(…)` is JavaScript's own."""
    names = "|".join([*GAMES, *PREFIXES])
    return re.findall(rf"(?i:\b(?:{names})\b)(?!\()|{'|'.join(titles())}", text)


def imports(path):
    return [(path.parent / found).resolve() for found in IMPORT.findall(path.read_text(encoding="utf-8"))]


def test_the_check_sees_a_game_in_code_styles_and_messages():
    text = 'if (game === "master") name.match(/x/); .co-felt {} credits = 色彩麻吉'
    assert games_named(text) == ["master", "co", "色彩麻吉"]


def test_the_site_names_no_game():
    files = [path for path in (WEB / "site").rglob("[!.]*.*") if not path.name.endswith((".test.ts", ".png"))]
    found = {str(path): games_named(path.read_text(encoding="utf-8")) for path in files}
    assert {name: games for name, games in found.items() if games} == {}


def test_each_game_is_one_line_of_the_list():
    assert sorted(path.parts[-3] for path in imports(WEB / "games/list.ts")) == GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_game_uses_nothing_of_the_site_but_its_parts(game):
    used = {path for source in (WEB / "games" / game).rglob("*.ts*") for path in imports(source)}
    site = WEB / "site"
    assert [path for path in used if path.is_relative_to(site) and path.parent != site / "parts"] == []
