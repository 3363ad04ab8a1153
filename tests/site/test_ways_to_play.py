"""A big screen, and a guided first game."""

from playwright.sync_api import expect

from tests.site.tables import YOUR_TURN, own_socket, person, scan, seated
from tests.support import pages, seats
from tests.support.browser import DESKTOP
from tests.support.pages import press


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
    tv.locator("[data-phase=over]").wait_for()
    expect(tv.locator(".qr")).to_be_in_viewport(ratio=1)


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
