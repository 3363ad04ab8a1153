"""Every screen of the site, in each language and theme, on a phone, with seven long names."""

import pytest
from playwright.sync_api import expect

from tests.site.tables import person, seated
from tests.support import pages, seats
from tests.support.browser import DESKTOP, assert_accessible, assert_fits
from tests.support.pages import press

NAMES = ["W" * 40, "محمدرضا " * 5, "欧阳" * 20, "🦎" * 40, "Ann", "Bob"]


def check(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    # What axe finds depends on the theme and the direction, and the other two languages have both of each.
    chinese = page.locator("html").get_attribute("lang").startswith("zh")
    (assert_fits if chinese else assert_accessible)(page)
    overflowing = "dialogs => dialogs.filter((dialog) => dialog.scrollWidth > dialog.clientWidth).length"
    assert page.locator("dialog, .sheet-body, .chat-log").evaluate_all(overflowing) == 0


def check_dialog(page, selector):
    check(page, f"dialog {selector}")
    pages.close_dialog(page)


@pytest.mark.parametrize(
    ("language", "theme"), [("en", "light"), ("fa", "dark"), ("zh-Hans", "dark"), ("zh-Hant", "light")]
)
def test_every_screen_is_accessible_and_fits_a_phone(site, device, language, theme):
    table = seats.sit(site, "match", NAMES, questions=1)
    host = table[0]
    host.do(type="house", house={"timer": 300})
    table[1].do(type="say", text="W" * 300)
    page = device(language, color_scheme=theme)
    page.goto(f"{site.url}/t/BBBBBB")
    check(page, ".problem")
    pages.watch(page, site, host.code)
    pages.unfold(page, "setup")
    check(page, ".options")

    seated(page, site, host)
    press(page, "share-device")
    page.locator("dialog [name=name]").press("Enter")
    check_dialog(page, ".problem")
    pages.share_device(page, "Cy")
    pages.unfold(page, "setup", "house")
    check(page, ".presets")
    press(person(page, "Cy"), "person")
    page.locator("dialog summary").click()
    check_dialog(page, ".qr")
    press(page, "rules")
    check_dialog(page, "ol")

    tokens = page.evaluate("JSON.parse(localStorage['huetable.tables']).tables[0].tokens")
    table = seats.start([*table, seats.Seat(site, host.code, tokens[1])])
    while not host.state["legal"]:
        seats.step(table)
    pages.catch_up(page, host)
    check(page, ".hand-over")
    pages.open_menu(page, ".invite")
    check_dialog(page, ".qr")
    seats.finish(table)
    press(page, "chat")
    check(page, ".afterwards")

    page.goto(site.url)
    check(page, ".known")
    press(page.locator(".tile[data-game=coloretto]"), "play")
    check_dialog(page, "form")
    page.set_viewport_size(DESKTOP)
    pages.watch(page, site, host.code, tv=True)
    check(page, ".match")
    host.do(type="stop")
    check(page, ".tv-gathering")


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"The Tab key never reaches {selector}.")


def test_the_keyboard_alone_goes_from_the_home_page_to_a_game(site, device):
    page = device()
    page.goto(site.url)
    page.locator(".tile").first.wait_for()
    tab_to(page, "[data-game=coloretto] [data-do=play]")
    page.keyboard.press("Enter")
    expect(page.locator("[name=name]")).to_be_focused()
    page.keyboard.type("Ann\n")
    expect(page.get_by_role("heading", level=1, name="Coloretto")).to_be_focused()
    tab_to(page, "[data-do=add-bot]")
    page.keyboard.press("Space")
    expect(pages.players(page)).to_have_count(2)
    page.keyboard.press("Shift+Tab")
    expect(page.locator("[data-do=remove-bot]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("main .players")).to_be_focused()
    tab_to(page, "[data-do=start]")
    page.keyboard.press("Enter")
    expect(page.locator(".co")).to_be_visible()
    expect(page.locator("h1")).to_be_focused()
