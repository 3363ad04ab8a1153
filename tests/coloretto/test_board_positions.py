"""What Coloretto's board shows in chosen positions, which the replay page puts on it."""

import json
import re

import pytest
from playwright.sync_api import expect

from huetable.games.record import read_record
from tests.boards.recorded import choose_file, open_record, played_out, reads, record_of, told
from tests.coloretto.board import numbers
from tests.support.browser import assert_accessible

#: Steps through the whole game, and gives the parts that ever stick out of the screen or of their column.
WALK = """async () => {
    const slider = document.querySelector("input[type=range]"), faults = new Set();
    const within = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
        inner.bottom <= outer.bottom + 1;
    for (let step = 0; step <= slider.max; step += 9) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await Promise.resolve();
        if (document.querySelector(".replay-stage").dataset.step != step) faults.add("not drawn");
        if (document.documentElement.scrollWidth > innerWidth) faults.add("page");
        for (const [part, holder] of [[".co-slot", ".co-column"], [".co-pile", ".co-player"]]) {
            for (const inner of document.querySelectorAll(part)) {
                if (!within(inner.getBoundingClientRect(), inner.closest(holder).getBoundingClientRect())) {
                    faults.add(part);
                }
            }
        }
        for (const column of document.querySelectorAll(".co-column")) {
            if (column.offsetWidth < 44) faults.add("narrow column");
        }
    }
    return [...faults];
}"""


@pytest.mark.parametrize(
    ("language", "seats", "options"),
    [
        ("en", 2, {"scoring": "cumulative", "rounds": 5}),
        ("zh-Hans", 4, {"scoring": "fresh", "column_limit": 6}),
        ("fa", 5, {}),
        ("zh-Hant", 2, {"rules": "classic", "side": "gray"}),
        ("en", 5, {"rules": "classic", "golden_joker": True}),
    ],
)
def test_a_whole_game_fits_a_phone_and_its_score_sheet_adds_up(site, device, language, seats, options):
    record = played_out("coloretto", seats, **options)
    page = open_record(device(language), site, record)
    assert page.evaluate(WALK) == []
    page.get_by_role("slider").press("End")
    expect(page.locator(".co-result")).to_be_visible()
    scores = read_record(json.dumps(record)).replay().scores()
    assert numbers(page.locator(".co-sheet td[data-total]")) == scores
    lines = numbers(page.locator(".co-sheet tbody td:not([data-total])"))
    each = len(lines) // seats
    assert [sum(lines[seat * each :][:each]) for seat in range(seats)] == scores


def test_the_result_says_how_a_tie_was_settled(site, device):
    story = "red blue plus2, 0 draw, green, 0 place 0, 1 take 2, 0 take 0"
    page = open_record(device(), site, record_of("coloretto", 2, told(story), rounds=1), at_end=True)
    reads(page.locator(".co-result h2"), ["Bob wins with a score of 2"])
    reads(
        page.locator(".co-tie"), ["Level on points, so the fewest cards collected decides: Ann 2 and Bob 1."]
    )
    shared = record_of("coloretto", 2, told("red blue plus2, 0 take 0, 1 take 1"), rounds=1)
    open_record(page, site, shared, at_end=True)
    reads(page.locator(".co-result h2"), ["Ann and Bob share the win with a score of 1"])


def test_the_sheet_opens_between_rounds_and_a_closed_column_names_its_taker(site, device):
    story = "red blue plus2, 0 take 2, 1 take 1, red red red, 1 take 0"
    page = open_record(device(color_scheme="dark"), site, record_of("coloretto", 2, told(story)))
    page.keyboard.press("ArrowRight")
    reads(page.locator('[data-column="2"] .co-closed bdi'), ["Ann"])
    page.keyboard.press("ArrowRight")
    reads(page.locator(".co-panel h3"), ["After round 1"])
    assert numbers(page.locator(".co-panel td[data-total]")) == [2, 1]
    reads(page.locator(".co-news p").first, ["Round 1 is over. Scores: Ann 2 and Bob 1."])
    assert_accessible(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".co-panel")).to_have_count(0)


def test_the_golden_joker_brings_a_card_and_the_sheet_shows_its_best_use(site, device):
    story = "0 draw, golden, 0 place 1, 1 take 1, green"
    record = record_of("coloretto", 2, told(story), rules="classic", golden_joker=True)
    page = open_record(device(), site, record, at_end=True)
    reads(page.locator(".co-latest"), ["Bob also got Green for the golden joker."])
    page.get_by_role("button", name="Scores").click()
    reads(page.locator('.co-uses [data-seat="1"]'), ["Bob Green"])
    assert numbers(page.locator(".co-panel td[data-total]")) == [2, 7]
    assert_accessible(page)


def test_a_long_column_is_counted_by_color_and_its_minus_sign_stays_left_in_persian(site, device):
    draws = ", ".join(f"{turn % 2} draw, red, {turn % 2} place 0" for turn in range(5))
    page = device("fa")
    page.goto(f"{site.url}/replay")
    choose_file(page, record_of("coloretto", 2, told(f"red blue plus2, {draws}")))
    page.get_by_role("slider").press("End")
    column = page.locator('[data-column="0"]')
    expect(column.locator(".card")).to_have_count(1)
    expect(column.locator(".co-times")).to_have_text(re.compile("۶"))
    expect(column.locator(".co-gain")).to_have_text(re.compile("−۱۰"))
    lefts = column.locator(".co-gain").evaluate("""({ firstChild: text }) => [..."−۱۰"].map((sign) => {
        const range = new Range(), at = text.data.indexOf(sign);
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().left;
    })""")
    assert lefts == sorted(lefts)
    assert column.bounding_box()["x"] > page.locator('[data-column="1"]').bounding_box()["x"]
