"""By eye, Daily, Paint and saved progress, in Chromium."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.mixer.playing import (
    FIXTURES,
    LESSON,
    PROGRESS,
    SMALL_PHONE,
    block_storage,
    check,
    color,
    counts,
    match_by_eye,
    painted,
    says,
    slide,
    sliders,
    stored,
)
from tests.support.browser import DESKTOP, assert_accessible
from tests.support.pages import double_tap

MISSES = [(1, 1, 1), (2, 2, 2), (3, 3, 3)]


def at(day, hour=12):
    return lambda page: page.clock.set_fixed_time(datetime(2026, 3, day, hour, tzinfo=UTC))


def test_by_eye_hides_the_numbers_until_the_target_is_matched(mixer):
    page = mixer("#eye")
    page.get_by_label("Sliders").select_option("cmy")
    page.get_by_label("Judged by").select_option("de2000")
    page.get_by_label("Tolerance").select_option("exacting")
    srgb = painted(page)
    code = "#" + bytes(srgb).hex().upper()
    check(page, (0, 0, 0))
    expect(page.locator("main")).not_to_contain_text(re.compile("Delta E|CIEDE|Δ"))
    expect(page.locator(".slider-arrow")).to_have_count(1)
    page.get_by_text("Show the math").click()
    says(page, ".delta", f"{color(srgb).delta_e(color((255, 255, 255)), method='2000'):.2f} > 1.5 CIEDE2000")
    expect(page.locator(".target")).to_have_text("Target")
    assert code not in page.locator("main").aria_snapshot()
    expect(page.locator(".steps")).not_to_contain_text("The target")
    match_by_eye(page)
    says(page, ".target", code)
    counts(page, matched=1, checks=2)
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("slider").first).to_be_focused()
    assert sliders(page) == (0, 0, 0)
    double_tap(page.locator("#next"))
    says(page, "#status", "The answer: Cyan")
    page.reload()
    says(page, "#history", "Check 4 more targets")
    expect(page.get_by_label("Judged by")).to_have_value("de2000")


def test_by_eye_fits_a_small_phone_and_offers_hue_saturation_and_brightness(mixer):
    page = mixer("#eye", before=stored(PROGRESS), viewport=SMALL_PHONE)
    says(page, "#history", "Your habit: Too dark.")
    assert page.get_by_role("slider").first.bounding_box()["width"] > 300
    slide(page, (255, 128, 0))
    page.get_by_role("button", name="HSB").click()
    assert sliders(page) == (30, 100, 100)
    slide(page, (240, 100, 0))
    page.get_by_role("spinbutton").last.fill("50")
    assert painted(page, "mix") == (0, 0, 128)
    page.keyboard.press("Enter")
    counts(page, checks=1)
    expect(page.locator("#status")).to_be_in_viewport(ratio=1)


def test_the_daily_game_follows_the_players_own_date(mixer):
    east = mixer("#daily", "zh-Hans", before=at(20, 18), timezone_id="Asia/Shanghai")
    west = mixer("#daily", before=at(22, 2), timezone_id="America/Chicago")
    assert painted(east) == painted(west) == tuple(PROGRESS["daily"]["2026-03-21"][0][0])


def test_a_daily_game_survives_a_reload_and_ends_with_a_streak_and_no_spoiler(mixer, site):
    def before(page):
        at(22)(page)
        stored(PROGRESS)(page)

    page = mixer(
        "#daily", before=before, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]
    )
    says(page, "#streak", "Streak: 2 days")
    check(page, MISSES[0], MISSES[0], MISSES[1])
    at(23, 0)(page)
    page.reload()
    says(page, "main", "This is yesterday’s game")
    counts(page, attempts=1)
    check(page, MISSES[2])
    says(page, "#status", "No attempts left. The answer: Red")
    page.click("#next")
    check(page, MISSES[0])
    for _ in range(4):
        match_by_eye(page)
        page.click("#next")
    expect(page.locator("img#result")).to_have_js_property("naturalWidth", 1080)
    page.get_by_role("button", name="Copy result").click()
    says(page, "[role=status]", "Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        *("Color Mixer · March 22, 2026", "4 of 5 matched", "❌❌❌", "❌✅", "✅", "✅", "✅"),
        *("Streak: 3 days", f"{site.url}/mixer/#daily"),
    ]
    page.click("#today")
    says(page, "main", "March 23")
    at(24)(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    says(page, "main", "March 24")


def test_beginning_todays_daily_leaves_yesterdays_to_be_finished(mixer):
    begun = {**PROGRESS, "daily": {**PROGRESS["daily"], "2026-03-22": [[MISSES[0], MISSES[1]]]}}
    page = mixer("#daily", before=lambda page: (at(23)(page), stored(begun)(page)), timezone_id="UTC")
    page.click("#today")
    check(page, MISSES[0])
    page.reload()
    counts(page, attempts=2)
    says(page, "main", "Yesterday’s game is unfinished")
    page.click("#yesterday")
    counts(page, attempts=1)


def test_a_place_that_cannot_be_kept_is_not_said_to_be(mixer):
    page = mixer(f"#lesson={LESSON['link']}", before=block_storage)
    says(page, "main", "not saving your place")
    expect(page.get_by_text("Your place is kept")).to_have_count(0)


def test_yellow_and_blue_paint_make_green_where_ideal_cmy_does_not(mixer):
    page = mixer("#paint")
    red, green, blue = painted(page, "paint")
    assert green > 2 * max(red, blue)
    assert painted(page, "ideal") == pytest.approx((252 / 2, (210 + 33) / 2, 133 / 2), abs=2)
    slide(page, (0, 3, 0, 0, 0))
    assert painted(page, "paint") == pytest.approx((208, 24, 48), abs=1)
    slide(page, (0, 0, 0, 0, 0))
    says(page, ".swatches", "Add some paint.")
    page.get_by_role("link", name="Match targets in paint").click()
    page.get_by_role("button", name="Answer").click()
    says(page, "#status", "The answer:")
    expect(page.get_by_role("slider")).to_have_count(5)


def test_progress_moves_to_another_device_by_file(mixer):
    page = mixer("#progress")
    picker = page.locator("[type=file]")
    picker.set_input_files(FIXTURES / "progress-1.json")
    says(page, "#save-outcome", "Added Color Mixer progress")
    says(page, ".figures", "Best score600")
    picker.set_input_files(FIXTURES / "lesson-1.json")
    says(page, "#save-outcome", "not a Huetable save file")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8"))["storage"] == {"mixer": PROGRESS}
    page.evaluate("(link) => location.hash = `lesson=${link}`", LESSON["link"])
    says(page, ".target", "湖水")
    counts(page, matched=1)
    page.go_back()
    page.get_by_text("Erase progress").click()
    page.get_by_role("button", name="Erase it all").click()
    page.reload()
    says(page, ".figures", "Best score0")


def test_version_1_settings_and_drafts_are_restored(mixer):
    def before(page):
        for key, value in json.loads((FIXTURES / "forms-1.json").read_text(encoding="utf-8")).items():
            stored(value, key)(page)

    page = mixer("#eye", before=before)
    expect(page.get_by_label("Tolerance")).to_have_value("relaxed")
    page.get_by_role("link", name="Lessons").click()
    says(page, "#preview", "Lagoon#008080 · CMY")


@pytest.mark.parametrize(
    ("language", "options"),
    [
        ("en", {}),
        ("fa", {"color_scheme": "dark"}),
        ("zh-Hans", {"color_scheme": "dark", "viewport": DESKTOP}),
    ],
)
def test_every_screen_is_accessible(mixer, language, options):
    def before(page):
        at(21)(page)
        stored(PROGRESS)(page)
        stored((FIXTURES / "classes-1.json").read_text(encoding="utf-8"), "classes")(page)

    page = mixer("", language, before=before, timezone_id="UTC", **options)
    expect(page.locator("html")).to_have_attribute("lang", language)
    check(page, (255, 128, 0), *MISSES[:2])
    screens = {
        "classic": ".ending",
        "guide": ".guide-tip",
        "eye": "#history",
        "daily": "#result",
        "paint": ".palette",
    }
    screens |= {"lessons": "#colors", f"lesson={LESSON['link']}": "#matched", "progress": ".figures"}
    screens |= {f"show={LESSON['link']}": ".projector", "results": "#results", "classes": "#hardest"}
    for fragment, landmark in screens.items():
        page.evaluate("(fragment) => location.hash = fragment", fragment)
        page.wait_for_selector(landmark)
        if fragment == "lessons":
            page.locator("#faults + button").click()
            page.wait_for_selector(".qr")
        page.locator("details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
        assert_accessible(page)
