"""Every color on a board carries its own symbol and its name, with no setting to find."""

import pytest

from huetable.games.coloretto.events import CARDS
from huetable.games.match.events import COLORS
from tests.boards.recorded import open_record, played_out

#: Each thing in a color that is on show: the color, the name that can be seen on it, and its symbol.
PAINTED = """(colors) => [...document.querySelectorAll("[data-card]")]
    .filter((card) => colors.includes(card.dataset.card) && card.checkVisibility())
    .map((card) => [
        card.dataset.card,
        card.innerText.replace(/\\P{L}/gu, ""),
        card.querySelector("path")?.checkVisibility() ? card.querySelector("path").getAttribute("d") : "",
    ])"""


@pytest.mark.parametrize(
    ("game", "options", "colors"),
    [("coloretto", {"rules": "classic"}, CARDS[:7]), ("match", {}, COLORS)],
)
def test_no_color_is_shown_without_a_name_and_a_symbol_of_its_own(site, device, game, options, colors):
    page = open_record(device(), site, played_out(game, 4, **options), at_end=True)
    page.locator(".co-result, .match[data-phase=over]").wait_for()
    for language in ("en", "zh-Hans", "zh-Hant", "fa"):
        page.locator("[name=language]").select_option(language)
        page.locator(f"html[lang={language}]").wait_for()
        painted = {tuple(card) for card in page.evaluate(PAINTED, list(colors))}
        assert len(painted) >= 6
        for marks in zip(*painted, strict=True):
            assert all(marks)
            assert len(set(marks)) == len(painted)
