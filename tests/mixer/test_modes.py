"""By eye, Daily, Paint, lessons and saved progress, in Chromium."""

import json
import random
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

MISSES = [(1, 1, 1), (2, 2, 2), (3, 3, 3)]


def at(day, hour=12):
    return lambda page: page.clock.set_fixed_time(datetime(2026, 3, day, hour, tzinfo=UTC))


def paste(page, text):
    """All at once, as a paste is: `fill` has the page read the list again after every line."""
    put = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', {bubbles: true})); }"
    page.locator("#colors").evaluate(put, text)


def test_by_eye_hides_the_numbers_until_the_target_is_matched(mixer):
    page = mixer("#eye")
    page.get_by_label("Sliders").select_option("cmy")
    page.get_by_label("Judged by").select_option("de2000")
    page.get_by_label("Tolerance").select_option("exacting")
    page.get_by_text("Show the math").click()
    srgb = painted(page)
    code = "#" + bytes(srgb).hex().upper()
    check(page, (0, 0, 0))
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
    page.get_by_role("button", name="Answer").dblclick()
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


def test_a_teacher_makes_a_lesson_and_a_learner_hands_in_a_result(mixer):
    teacher = mixer("#lessons")
    teacher.fill("#title", "<i>Week 3</i>")
    teacher.fill("#colors", "Name\tHex\n=Sun\t#FF8000\nSea\tteal")
    teacher.get_by_label("Sliders").select_option("both")
    teacher.get_by_label("Attempts").select_option("1")
    teacher.get_by_label("Hide the targets").uncheck()
    teacher.reload()  # The draft is kept.
    expect(teacher.locator(".qr")).to_be_visible()
    says(teacher, "main", "Only this computer can open this link")
    requests = []

    def over_plain_http(page):
        page.add_init_script("delete Navigator.prototype.clipboard")
        page.on("request", lambda request: requests.append((request.method, "?" in request.url)))

    learner = mixer("#" + teacher.input_value("#link").split("#")[1], before=over_plain_http)
    says(learner, ".target", "=Sun#FF8000")
    check(learner, (255, 128, 0))
    learner.click("#next")
    learner.get_by_role("link", name="Lessons").click()
    learner.get_by_role("link", name="Continue").click()
    says(learner, ".mode", "CMY")
    check(learner, (0, 0, 0))
    learner.click("#next")
    learner.get_by_label("Your name").fill("=Sara")
    says(learner, "h2", "<i>Week 3</i>")
    title, code, *rest = learner.input_value("#result").splitlines()
    says(teacher, "main", code)
    assert [title, *rest] == [
        "Color Mixer: <i>Week 3</i>",
        "Name: =Sara",
        "1 of 2 matched",
        "A match is Delta E 1976 of 5.0 or less. Attempts at each target: 1.",
        "1. =Sun (RGB): ✓ Matched on check 1, Delta E 0.00",
        f"2. Sea (CMY): ✗ Missed, closest Delta E {color((0, 128, 128)).delta_e('white', method='76'):.2f}",
    ]
    learner.get_by_role("button", name="Copy result").click()
    says(learner, "[role=status]", "Copied.")
    assert set(requests) == {("GET", False)}

    teacher.get_by_role("link", name="Show on a projector").click()
    says(teacher, ".projector", "Scan the code to mix 2 colors")
    expect(teacher.locator(".chip, .swatch")).to_have_count(0)
    teacher.go_back()
    teacher.get_by_role("link", name="A class’s results").click()
    teacher.fill("#results", learner.input_value("#result"))
    says(teacher, ".gradebook tbody", "=Sara1✓ 0.00")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Save as CSV").click()
    assert (
        download.value.path().read_text(encoding="utf-8-sig").splitlines()[1].startswith('"\'=Sara",1,0,1,')
    )

    learner.get_by_text("Start over", exact=True).click()
    learner.get_by_role("button", name="Erase my checks").click()
    counts(learner, matched=0, attempts=1)


def test_a_lesson_with_a_fault_gets_its_reason_instead_of_a_link(mixer):
    page = mixer("#lessons")
    page.get_by_label("Sliders").select_option("cmy")
    page.get_by_label("Tolerance").select_option("0.5")
    for text, reason in [
        ("red\n\nblurple", "Line 3, “blurple”: No color can be read here."),
        ("#33CC66\n#5A7C81", "Line 2, “#5A7C81”: CMY cannot make it exactly."),
        ("red\n" * 101, "a lesson has 100 targets at most"),
    ]:
        paste(page, text)
        says(page, "#faults", reason)
        expect(page.locator("#link")).to_have_count(0)
    paste(page, "80, 20, 60\n50, 80, 20")
    page.get_by_role("radio", name="#33CC66").check()
    expect(page.locator("#link")).to_have_count(0)
    page.get_by_role("button", name="The same for the rest").click()
    says(page, "#preview .rows", "#8033CC · CMY")
    expect(page.locator("#link")).to_be_visible()


def test_a_link_gets_a_qr_code_only_when_it_fits_in_one(mixer):
    page = mixer("#lessons")
    chance = random.Random(1)
    paste(page, "\n".join(f"#{chance.randbytes(3).hex()}, Color {index}" for index in range(100)))
    expect(page.locator(".qr")).to_be_visible()
    paste(page, "\n".join(f"red, label {chance.randbytes(30).hex()}" for _ in range(100)))
    says(page, "main", "too long for a QR code")
    page.get_by_role("link", name="Try the lesson").click()
    says(page, ".bench h2", "Round 1 of 100")


def test_a_damaged_link_says_so(mixer):
    says(mixer(f"#lesson={LESSON['link'][:-20]}"), "[role=alert]", "link is damaged")


def test_progress_moves_to_another_device_by_file(mixer):
    page = mixer("#progress")
    picker = page.locator("[type=file]")
    picker.set_input_files(FIXTURES / "progress-1.json")
    says(page, "#notice", "Imported")
    picker.set_input_files(FIXTURES / "lesson-1.json")
    says(page, "#notice", "not a Color Mixer progress file")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == PROGRESS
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

    page = mixer("", language, before=before, timezone_id="UTC", **options)
    expect(page.locator("html")).to_have_attribute("lang", language)
    check(page, (255, 128, 0), *MISSES[:2])
    screens = {
        "classic": ".ending",
        "guide": ".guide-tip",
        "eye": "#history",
        "daily": "#result",
        "paint": ".spectrum",
    }
    screens |= {"lessons": "#colors", f"lesson={LESSON['link']}": "#matched", "progress": ".figures"}
    screens |= {f"show={LESSON['link']}": ".projector", "results": "#results"}
    for fragment, landmark in screens.items():
        page.evaluate("(fragment) => location.hash = fragment", fragment)
        page.wait_for_selector(landmark)
        if fragment == "lessons":
            page.locator("#faults + button").click()
            page.wait_for_selector(".qr")
        page.locator("details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
        assert_accessible(page)
