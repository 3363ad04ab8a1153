"""The second half of a double tap presses nothing that appeared under the first."""

from playwright.sync_api import expect

from tests.site.tables import person, seated
from tests.support import pages, seats

#: Whatever the layout, the control that appears is then under the finger.
EVERYWHERE = "{ position: fixed !important; inset: 0 !important; z-index: 99; inline-size: auto !important }"
ADD_STYLE = "(css) => (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(css)"


def test_two_taps_on_start_draw_no_card_and_two_on_remove_confirm_nothing(site, device):
    ann, _ = seats.sit(site)
    page = seated(device(), site, ann)
    page.evaluate(ADD_STYLE, f"[data-action=draw], [data-do=confirm] {EVERYWHERE}")
    person(page, "Bob").locator("[data-do=person]").click()
    pages.double_tap(page.locator("[data-do=remove]"), page.locator("[data-do=confirm]"))
    expect(page.locator("dialog")).to_have_count(2)
    assert len(ann.synced()["table"]["players"]) == 2
    pages.press(page, "confirm")
    expect(pages.players(page)).to_have_count(1)

    pages.double_tap(page.locator("[data-do=start]"), page.locator("[data-action=draw][aria-disabled=false]"))
    expect(page.locator("[data-action=draw]")).to_have_attribute("aria-disabled", "false")
    assert ann.synced()["seq"] == 0


def test_two_taps_on_a_button_that_stays_count_twice(site, device):
    (ann,) = seats.sit(site, names=["Ann"])
    page = seated(device(), site, ann)
    pages.double_tap(page.locator("[data-do=add-bot]"), pages.players(page).nth(1))
    expect(pages.players(page)).to_have_count(3)


def test_the_ways_to_play_wait_for_the_choices_that_would_move_them(site, device):
    page, held = device(), []
    page.route("**/BotGameForm-*.js", lambda route: held.append(route))
    page.goto(site.url)
    pages.press(page.locator(".tile[data-game=coloretto]"), "play")
    expect(page.locator("dialog .waiting")).to_be_visible()
    expect(page.locator("dialog [name=way]")).to_have_count(0)
    page.unroute_all()
    expect(page.locator("dialog [name=way]")).to_have_count(3)
