"""The classic game in Chromium."""

import pytest
from playwright.sync_api import expect

from huetable.games.mixer import TARGETS, delta_e
from tests.mixer.playing import (
    SMALL_PHONE,
    SOLUTIONS,
    block_storage,
    check,
    counts,
    painted,
    says,
    slide,
    sliders,
    stored,
)
from tests.support.pages import double_tap

#: A tab that hears nothing of what the others store.
ASLEEP = """for (const type of ["storage", "visibilitychange"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""


def test_a_whole_game_shows_what_the_rules_list_and_keeps_the_best_score(mixer):
    page = mixer()
    for name in ("Check mix", "Restart"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    says(page, ".target", "#FF8000L* 67.05 a* 42.82 b* 74.02")
    for index, target in enumerate(TARGETS):
        in_cmy = target.mode == "cmy"
        says(page, ".bench h2", f"Round {index + 1} of 5")
        says(page, ".target", target.name)
        says(page, ".mode", "Idealized subtractive CMY" if in_cmy else "Additive RGB")
        expect(page.get_by_text("predicts no real paint or ink")).to_have_count(int(in_cmy))
        expect(page.locator(f"[type=range][min='0'][max='{100 if in_cmy else 255}']")).to_have_count(3)
        counts(page, score=200 * index, attempts=2)
        assert sliders(page) == (0, 0, 0)
        slide(page, target.solution)
        assert painted(page, "mix") == painted(page, "target")
        page.click("#check")
    says(page, ".mix", "#FF00B3L* 56.60 a* 89.00 b* −23.55 R 255 G 0 B 179")
    says(page, "#status", "All five matched: 1,000 points!")
    expect(page.locator(".bench :is(input, button):enabled")).to_have_text(["Restart"])
    page.click("#restart")
    counts(page, score=0, attempts=2, best="1,000")
    assert sliders(page) == (0, 0, 0)
    page.reload()
    counts(page, best="1,000")


def test_two_different_misses_lock_the_round_until_restart(mixer):
    page = mixer(viewport=SMALL_PHONE)
    check(page, (9, 9, 9), (9, 9, 9))
    says(page, "#status", "the same mix as before")
    page.reload()
    assert sliders(page) == (9, 9, 9)
    counts(page, attempts=1)
    check(page, (8, 8, 8))
    expect(page.locator("#status")).to_be_focused()
    says(page, "#status", "the round is locked")
    for selector in ("nav", "#status"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    page.reload()
    says(page, "#status", "the round is locked")
    page.get_by_role("link", name="Paint").click()
    page.wait_for_selector(".palette")
    page.get_by_role("link", name="Classic").click()
    expect(page.locator(".bench :is(input, button):enabled")).to_have_text(["Restart"])
    slide(page, SOLUTIONS[0])
    assert painted(page, "mix") == (8, 8, 8)
    page.click("#restart")
    check(page, SOLUTIONS[0])
    counts(page, score=200)


def test_the_page_agrees_with_python_at_the_threshold_and_never_shows_a_miss_as_3_00(mixer):
    failing, passing = (254, 133, 1), (253, 132, 10)
    assert 2.999 < delta_e(TARGETS[0], passing) <= 3 < delta_e(TARGETS[0], failing) < 3.005
    page = mixer()
    check(page, failing)
    says(page, "#status", "Delta E 3.005 is over 3.0")
    says(page, ".delta", "3.005 > 3.0")
    check(page, passing)
    counts(page, score=200)
    hairline = (84, 23, 62)
    assert delta_e(TARGETS[1], hairline) == pytest.approx(3, abs=1e-5)
    check(page, hairline)
    counts(page, score=400 if delta_e(TARGETS[1], hairline) <= 3 else 200)


def test_the_second_half_of_a_double_tap_is_no_miss_in_the_next_round(mixer):
    page = mixer(has_touch=True)
    button = page.locator("#check")
    place = button.bounding_box()
    slide(page, SOLUTIONS[0])
    double_tap(button)
    counts(page, score=200, attempts=2)
    assert button.bounding_box() == place
    button.click()
    counts(page, score=200, attempts=1)


def test_a_game_can_be_finished_by_keyboard_alone(mixer):
    page = mixer()
    keys = page.keyboard

    def go_to(selector, key="Tab"):
        for _ in range(30):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            keys.press(key)
        pytest.fail(f"The keyboard never reached {selector}.")

    go_to("[type=range]")
    for key in ("ArrowRight", "ArrowUp", "ArrowRight", "ArrowLeft"):
        keys.press(key)
    assert sliders(page) == (2, 0, 0)
    for index, solution in enumerate(SOLUTIONS):
        for place, value in enumerate(solution, 1):
            go_to(
                f".slider:nth-child({place}) [role=spinbutton]",
                "Shift+Tab" if index and place == 1 else "Tab",
            )
            keys.type(str(value))
        if index % 2:  # Enter checks the mix from a number field too.
            keys.press("Tab")
        for _ in range(3):  # Held down.
            keys.down("Enter")
        keys.up("Enter")
        counts(page, score=f"{200 * index + 200:,}", attempts=2)
    expect(page.get_by_role("status")).to_contain_text("All five matched")


def test_the_buttons_step_by_one_and_the_field_takes_persian_digits(mixer):
    page = mixer("", "fa")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    less, more = page.locator(".slider").first.get_by_role("button").all()
    for button in (less, more, more, more, less):
        button.click()
    fields = page.get_by_role("spinbutton")
    fields.nth(1).fill("۱۲۸")
    fields.nth(2).fill("４2")
    fields.nth(2).press("ArrowUp")
    assert sliders(page) == (2, 128, 43)
    expect(fields.nth(2)).to_have_value("۴۳")
    assert page.locator(".hex").first.evaluate("(hex) => getComputedStyle(hex).direction") == "ltr"
    page.locator("details").last.evaluate("(math) => math.open = true")
    expect(page.locator(".steps")).to_have_css("list-style-type", "persian")


def test_invalid_text_in_a_field_is_ignored_whole(mixer):
    page = mixer()
    slide(page, (7, 0, 0))
    field = page.get_by_role("spinbutton").first
    for text in ("300", "12.5"):
        field.select_text()
        field.press_sequentially(text)
        page.click("#check")
        says(page, "[role=alert]", "Type a whole number, 0 to 255")
        assert sliders(page) == (7, 0, 0), text
    counts(page, attempts=2)
    check(page, SOLUTIONS[0])
    counts(page, score=200)


def test_a_miss_is_explained_and_the_math_follows_the_mix(mixer):
    page = mixer()
    check(page, (250, 100, 30))
    says(page, ".delta", "16.69 > 3.0")
    for figure in ("ΔL* −5.80", "Δa* +11.62", "Δb* −10.49"):
        says(page, ".why", figure)
    says(page, ".errors", "Lightness Too dark Strength A little too dull Hue Leans toward red")
    says(page, "#status", "Leans toward red. Raise Green.")
    dot = page.locator(".plot circle")
    assert float(dot.get_attribute("cx")) / float(dot.get_attribute("cy")) == pytest.approx(
        11.62 / 10.49, 0.01
    )
    page.get_by_text("Show the math").click()
    slide(page, SOLUTIONS[0])
    for values in ("R 255 G 128 B 0", "r 1.0000 g 0.2159 b 0.0000", "X 0.4896 Y 0.3670 Z 0.0451"):
        says(page, ".steps", values)
    says(page, ".steps li:nth-child(5)", "L* 67.0525 a* 42.8204 b* 74.0198")


def test_each_solution_is_behind_a_spoiler(mixer):
    page = mixer()
    answer = page.locator(".walkthrough strong").nth(1)
    page.get_by_text("Walkthrough").click()
    expect(answer).to_be_hidden()
    page.get_by_text("Ideal Green").click()
    expect(answer).to_be_visible()
    says(page, ".walkthrough", "Cyan 80%, Magenta 20%, Yellow 60%")


@pytest.mark.parametrize("before", [block_storage, stored("{oops")])
def test_blocked_or_corrupt_storage_never_stops_play(mixer, before):
    page = mixer(before=before)
    check(page, SOLUTIONS[0])
    page.click("#restart")
    counts(page, score=0, best=200)


def test_a_stale_tab_undoes_nothing_that_another_has_stored(mixer):
    stale = mixer(before=lambda page: page.add_init_script(ASLEEP))
    page = stale.context.new_page()
    page.goto(stale.url)
    page.wait_for_selector("#check")
    check(page, *SOLUTIONS[:3])
    stale.wait_for_function("localStorage['huetable.mixer-classic']?.includes('\"passed\":3')")
    stale.get_by_role("slider").first.press("ArrowUp")
    counts(stale, score=600, attempts=2)

    for tab in (stale, page):
        tab.get_by_role("link", name="Daily").click()
        counts(tab, attempts=3)
    check(page, (1, 1, 1), (2, 2, 2))
    stale.wait_for_function("localStorage['huetable.mixer'].includes('[2,2,2]')")
    check(stale, (3, 3, 3))
    page.reload()
    for tab in (stale, page):
        counts(tab, attempts=1)


def test_a_newer_releases_progress_is_left_untouched(mixer):
    page = mixer(before=stored('{"version": 2}'))
    check(page, SOLUTIONS[0])
    counts(page, best=200)
    assert page.evaluate("localStorage['huetable.mixer']") == '{"version": 2}'


def test_the_guide_leads_to_the_game_and_leaves_the_best_score_alone(mixer):
    page = mixer("#guide")
    place = page.evaluate("document.getElementById('check').offsetTop")
    for tip, move in [
        ("drag Red", (255, 0, 0)),
        ("drag Green", (255, 255, 0)),
        ("Press Check mix", None),
        ("Drag Magenta", (0, 50, 0)),
        ("to see what a miss tells you", None),
        ("Yellow ink takes away blue", (0, 50, 50)),
        ("Press Check mix", None),
        ("The code above the target", (0, 99, 255)),
        ("The code above the target", None),
        ("Green 128", (0, 128, 255)),
        ("Press Check mix", None),
    ]:
        says(page, ".guide", tip)
        assert page.evaluate("document.getElementById('check').offsetTop") == place
        slide(page, move) if move else page.click("#check")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    counts(page, score=0, best=0)
