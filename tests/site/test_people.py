"""More people than seats: taking turns, sitting out, and getting a place back on another device."""

from playwright.sync_api import expect

from tests.mixer.playing import says
from tests.site.tables import crowded, person, seated
from tests.support import pages, seats
from tests.support.browser import assert_accessible
from tests.support.pages import press

WAKE_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"""


def names(page, where):
    return page.locator(f"main {where} .player bdi")


def test_a_host_sits_out_and_swaps_two_people_and_still_runs_the_game(site, device):
    people = crowded(site, "coloretto", 7, rounds=1)
    host, guest = seated(device(), site, people[0]), device()
    guest.add_init_script(WAKE_LOCKS)
    seated(guest, site, people[6])
    says(guest, "[data-banner=sitting-out]", "number 2 in line")

    press(person(host, "Ann"), "person")
    press(host, "sit-out")
    expect(person(host, "Ann")).to_contain_text("By choice")
    press(person(host, "Gus"), "person")
    host.locator(".swap select").select_option(label="Bob")
    assert_accessible(host)
    host.locator(".swap button").click()
    expect(names(guest, ".gathering")).to_have_text(["Cy", "Di", "Eve", "Fay", "Gus"])
    expect(names(guest, ".bench-list")).to_have_text(["Bob", "Ann"])
    assert guest.evaluate("locks") == 0

    pages.start(host, guest)
    guest.wait_for_function("() => locks === 1")
    press(host, "play-again")
    says(host, "[data-banner=sitting-out]", "You sit this game out")
    for seat in people:
        seat.until(lambda state: state["view"])
    seats.finish(people)
    guest.wait_for_function("() => locks === 0")
    says(guest, ".next-up", "Ann, Bob, Cy, Di, and Eve")
    points = {
        each["name"]: each.get("points", 0)
        for key in ("players", "line")
        for each in people[0].state["table"][key]
    }
    for name, earned in points.items():
        says(guest.locator(".scoreboard li", has_text=name), "b", str(earned))
    expect(host.locator("[data-do=rematch]")).to_have_text("Next game")
    assert_accessible(guest)


def ask_for(page, name):
    """Gives the number that the page then shows."""
    press(page, "thats-me")
    page.locator(".claimable button", has_text=name).click()
    return page.locator(".claim-number").inner_text()


def test_nobody_gets_a_hand_without_a_yes_and_the_old_device_is_told(site, device):
    ann, bob = seats.sit(site, "match")
    seats.start([ann, bob])
    host, old, new = seated(device(), site, ann), seated(device(), site, bob), device()
    old.goto("about:blank")
    bob.close()
    pages.watch(new, site, ann.code)
    press(new, "join")
    new.locator("[data-do=thats-me]").wait_for()
    new.locator("[name=name]").fill("bob")
    new.keyboard.press("Enter")
    says(new, ".problem", "If that is you")

    ask_for(new, "Bob")
    press(host, "refuse")
    says(new, ".notices", "You were not given that place")
    expect(new.locator(".match-hand")).to_have_count(0)

    ask_for(new, "Bob")
    host.locator("[data-banner=claim]").wait_for()
    press(new, "withdraw")
    expect(host.locator("[data-banner=claim]")).to_have_count(0)

    number = ask_for(new, "Bob")
    expect(host.locator("[data-banner=claim]")).to_contain_text(number)
    assert_accessible(host)
    new.goto("about:blank")  # The phone is put away until the host has answered.
    press(host, "grant")
    press(host, "confirm")
    says(host, ".notices", "Bob is back, on another device")
    pages.watch(new, site, ann.code)
    expect(new.locator(".match-hand")).to_be_visible()

    old.goto(site.url)
    says(old, ".known", "moved to another device")
    old.locator(".known").click()
    says(old, ".notices", "moved to another device")
    expect(old.locator("[data-banner=watching]")).to_be_visible()
    expect(old.locator(".match-hand")).to_have_count(0)


def test_a_player_answers_for_the_hosts_place_and_is_told_of_a_removal(site, device):
    ann, bob, cy = seats.sit(site, names=["Ann", "Bob", "Cy"])
    guest, new = seated(device(), site, bob), device()
    ann.close()
    pages.watch(new, site, ann.code)
    ask_for(new, "Ann")
    press(guest, "grant")
    press(guest, "confirm")
    press(person(new, "Cy"), "person")
    press(new, "remove")
    press(new, "confirm")
    says(guest, ".notices", "The host has removed Cy")
    cy.close()
