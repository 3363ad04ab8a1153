"""Slow games, moving a seat and latecomers, each across several devices."""

import re

from playwright.sync_api import expect

from tests.site.tables import person, seated
from tests.support import pages, seats
from tests.support.pages import press

IN_THE_BACKGROUND = """
    window.raised = [];
    ServiceWorkerRegistration.prototype.showNotification = async (title) => raised.push(title);
    Object.defineProperty(document, "hidden", { get: () => window.away });
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    window.turnAway = (away) => {
        window.away = away;
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


def draw_and_place(table):
    for _ in ("draw", "place"):
        seats.step(table, lambda state: state["legal"][0])


def test_in_a_slow_game_a_player_reminds_the_other_is_notified_and_is_told_what_they_missed(site, device):
    ann, bob = seats.sit(site)
    page = device(permissions=["clipboard-read", "clipboard-write"], service_workers="allow")
    page.add_init_script(IN_THE_BACKGROUND)
    pages.unfold(seated(page, site, ann), "house")
    page.locator("[name=slow]").check()
    bob.until(lambda state: state["table"]["house"].get("days") == 3)
    table = seats.start([ann, bob])
    if ann.state["legal"]:
        draw_and_place(table)
    expect(page.get_by_role("timer")).to_have_text("3 days")
    press(page, "remind")
    expect(page.locator(".notices")).to_contain_text("copied")
    reminder = f"Our game of Coloretto is waiting for Bob to move:\n{page.url}"
    assert page.evaluate("navigator.clipboard.readText()") == reminder

    press(page, "notify")
    expect(page.locator(".notices")).to_contain_text("You will be notified")
    page.evaluate("turnAway(true)")
    draw_and_place(table)
    page.wait_for_function("() => raised.join() === 'Your turn'")
    page.evaluate("turnAway(false)")
    expect(page.locator(".recap li")).to_have_text([re.compile("Bob.* put .* on column")])


def test_a_seat_that_has_moved_from_a_shared_phone_is_given_up_there_and_renamed_on_its_own(site, device):
    shared, own = device(), device()
    pages.open_table(shared, site, "match")
    pages.share_device(shared, "Bob")
    press(person(shared, "Bob"), "person")
    link = shared.locator("dialog [name=link]").input_value()
    pages.close_dialog(shared)
    own.goto(link)
    press(shared.locator("[data-banner=moved]"), "give-up")
    expect(person(shared, "Bob")).to_contain_text("Online")
    press(own, "person")
    own.locator(".rename input").fill("Robert")
    own.keyboard.press("Enter")
    expect(person(shared, "Robert")).to_be_visible()
    expect(own.locator("[data-banner=moved]")).to_have_count(0)


def test_a_name_that_is_being_typed_when_a_game_starts_sits_out_and_then_has_a_seat(site, device):
    ann, bob = seats.sit(site)
    page = device()
    pages.watch(page, site, ann.code)
    page.locator("[name=name]").press_sequentially("Cy")
    seats.start([ann, bob])
    expect(page.locator("[data-banner=watching] input")).to_be_focused()
    page.keyboard.type("rus\n")
    expect(page.locator("[data-banner=sitting-out]")).to_be_visible()
    assert [player["name"] for player in ann.synced()["table"]["line"]] == ["Cyrus"]
    ann.do(type="stop")
    expect(person(page, "Cyrus")).to_contain_text("You")
