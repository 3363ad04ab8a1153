"""One shared device, a big screen, and a guided first game."""

import re

from playwright.sync_api import expect

from tests.site.tables import YOUR_TURN, person, play_word_move, scan, seated
from tests.support import pages, seats
from tests.support.browser import DESKTOP
from tests.support.pages import press

#: Notes whether, however briefly, a hand is in the page while the device is passed on,
#: or the button that shows it appears ready for the second half of a double tap.
WATCH_FOR_PEEKS = """() => new MutationObserver(() => {
    const button = document.querySelector("[data-do=take-over]");
    const hasty = button !== window.lastButton && button?.ariaDisabled === "false";
    window.peeked ||= hasty || Boolean(button && document.querySelector(".match-hand"));
    window.lastButton = button;
}).observe(document.body, {subtree: true, childList: true})"""


def test_a_shared_device_is_handed_over_before_each_hand_is_shown(site, device):
    (ann,) = seats.sit(site, "match", ["Red"], questions=2)
    page = seated(device(), site, ann)
    pages.share_device(page, "Bob")
    page.evaluate(WATCH_FOR_PEEKS)
    pages.start(page)
    holders = []
    while not pages.is_over(page):
        if page.locator(".hand-over").count():
            expect(page.locator(".hand-over h2")).to_be_focused()
            holders.append(re.search("Red|Bob", page.locator(".hand-over h2").inner_text())[0])
            press(page, "take-over")
            expect(page.locator(".match-hand")).to_be_visible()
        play_word_move(page)
    # Bob plays last to the first question and asks the second, so he keeps the device. Revealing is open.
    assert holders == ["Red", "Bob", "Red"]
    assert page.evaluate("peeked") is False


def test_a_refresh_of_a_shared_device_hides_the_hand_again(site, device):
    page = device()
    pages.open_table(page, site, "match")
    pages.share_device(page, "Bob")
    pages.start(page)
    press(page, "take-over")
    expect(page.locator(".match-hand")).to_be_visible()
    page.reload()
    expect(page.locator(".hand-over")).to_be_visible()
    expect(page.locator(".match-hand")).to_have_count(0)


def test_a_big_screen_shows_the_way_in_and_never_a_hand_even_on_the_hosts_own_device(site, device):
    ann, bob = seats.sit(site, "match", questions=1)
    host = seated(device(viewport=DESKTOP), site, ann)
    with host.context.expect_page() as opened:
        press(host, "tv")
    tv = opened.value
    assert scan(tv.locator(".qr")) == f"{site.url}/t/{ann.code}"
    expect(person(tv, "Bob")).to_be_visible()
    table = seats.start([ann, bob])
    expect(host.locator(".match-hand")).to_be_visible()
    expect(tv.locator(".match[data-mode=tv]")).to_be_visible()
    expect(tv.locator(".match-hand")).to_have_count(0)
    expect(tv.locator(".qr")).to_be_in_viewport(ratio=1)
    seats.finish(table)
    expect(tv.locator(".tv-join .player")).to_have_count(2)


def own_socket(page, site):
    (table,) = page.evaluate("JSON.parse(localStorage['huetable.tables']).tables")
    return seats.Seat(site, table["code"], table["tokens"][0])


def test_a_guided_game_is_short_gives_tips_and_leads_to_a_full_one(site, device):
    for game, short in [("match", {"questions": 3}), ("coloretto", {"rounds": 2})]:
        page = device()
        pages.open_table(page, site, game, way="guide")
        expect(page).to_have_title(YOUR_TURN)
        expect(page.locator(".guide-tip")).to_be_visible()
        me = own_socket(page, site)
        assert me.state["table"]["options"] == short
        seats.finish_against_bots(me)
        press(page, "full-game")
        assert me.until(lambda state: state["table"]["in_progress"])["table"]["options"] == {}
        pages.catch_up(page, me)
        expect(page).to_have_title(YOUR_TURN)
        expect(page.locator(".guide-tip")).to_have_count(0)


def test_color_masters_lesson_ends_once_everyone_has_asked_and_leads_to_a_table_for_friends(site, device):
    page = device()
    pages.open_table(page, site, "master", name="", way="guide")
    expect(page.locator(".guide-tip")).to_be_visible()
    me = own_socket(page, site)
    while sum(bool(row["cards"]) for row in me.until(lambda state: state["legal"])["view"]["rows"]) < 4:
        me.move(seats.any_move(me.state))
    press(page.locator("[data-banner=learned]"), "with-friends")
    page.locator("dialog [name=name]").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator(".invite")).to_be_visible()
    expect(pages.players(page).locator("bdi")).to_have_text(["Ann"])
