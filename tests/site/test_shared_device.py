"""No hand is on a shared device but after a hand-over to its owner, whatever the players do."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.tables import play_word_move, seated
from tests.support import pages, seats
from tests.support.pages import press

#: Notes each time that a hand is in the page, however briefly, while nobody has taken the device over.
#: Whoever has, gives it up when it asks for someone else: to take it over, or to answer an appeal.
WATCH_FOR_PEEKS = """
window.peeks = [];
addEventListener("click", ({ target }) => window.held ||= target.matches("[data-do=take-over]"), true);
new MutationObserver(() => {
    if (document.querySelector(".hand-over, [name=allow], .lobby, .afterwards")) window.held = false;
    if (!window.held && document.querySelector(".match-hand")) peeks.push(document.body.innerText);
}).observe(document, { subtree: true, childList: true })"""


class SharedDevice:
    def __init__(self, page, site, game, names, **options):
        self.page = page
        self.sockets = dict(zip(names, seats.sit(site, game, names, **options), strict=True))
        page.add_init_script(WATCH_FOR_PEEKS)
        for socket in self.sockets.values():
            page.goto("about:blank")
            seated(page, site, socket)
        pages.start(page)
        self.order = sorted(names, key=lambda name: self.sockets[name].synced()["seat"])

    def take_over(self):
        """Gives the name of whoever it is passed to, having seen that the hand is theirs."""
        heading = self.page.locator(".hand-over h2")
        expect(heading).to_be_focused()
        name = re.search("|".join(self.sockets), heading.inner_text())[0]
        press(self.page, "take-over")
        cards = self.page.locator(".match-hand [data-card]")
        cards.first.wait_for()
        shown = cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")
        assert sorted(shown) == sorted(self.sockets[name].synced()["view"]["hand"])
        return name

    def play_until(self, done):
        holders = []
        while not done(next(iter(self.sockets.values())).synced()):
            pages.catch_up(self.page, next(iter(self.sockets.values())))
            if self.page.locator(".hand-over").count():
                holders.append(self.take_over())
            play_word_move(self.page)
        return holders

    def appeal(self, clue):
        self.page.locator(".match-ask input").fill(clue)
        self.page.locator("[name=appeal]").click()
        expect(self.page.locator("[name=allow]")).to_be_visible()


@pytest.fixture
def shared(site, device):
    opened = []

    def deal(*arguments, **options):
        opened.append(SharedDevice(device(), site, *arguments, **options))
        return opened[0]

    yield deal
    assert opened[0].page.evaluate("peeks") == []


def test_through_a_reload_appeals_the_reveal_and_a_rematch(shared):
    device = shared("match", ["Ann", "Bob"], questions=2)
    page, (first, second) = device.page, device.order
    assert device.take_over() == first
    page.reload()
    assert device.take_over() == first
    device.appeal("篮球")
    page.locator("[name=object]").click()
    assert device.take_over() == first
    device.appeal("篮子")
    page.locator("[name=allow]").click()
    # The second plays last to one question and asks the next, so keeps the device. Revealing is open.
    page.locator(".hand-over").wait_for()
    assert device.play_until(lambda state: state["over"]) == [first, second, first]
    press(page, "rematch")
    device.take_over()


def test_through_color_masters_reveals_and_swaps(shared):
    device = shared("master", ["Ann", "Bob", "Cy", "Di"])
    assert len(set(device.play_until(lambda state: len(state["view"]["rows"]) == 3))) > 1


def test_when_a_player_leaves_while_holding_it(shared):
    device = shared("match", ["Ann", "Bob"])
    page, (first, second) = device.page, device.order
    assert device.take_over() == first
    pages.open_menu(page).locator(".player", has_text=first).locator("[data-do=person]").click()
    press(page, "leave")
    press(page, "confirm")
    expect(page.locator(".hand-over")).to_contain_text(second)
    expect(page.locator(".match-hand")).to_have_count(0)
