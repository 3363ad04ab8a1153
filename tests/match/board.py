"""What people do at a table of Color Match or Color Master."""

from playwright.sync_api import expect

from tests.boards.recorded import reads
from tests.support import pages, seats

#: A color in a name takes seat 0, and the others follow in the order of joining.
NAMES = ["Ann Brown", "Bob", "نیلوفر", "王小明", "Bartholomew the Magnificent of Northwich", "Fay", "Gil"]


class WordTable:
    """A table with a socket for each player, which tells the test the truth and can move for them."""

    def __init__(self, site, game, count, bots=0, **options):
        self.site = site
        self.seats = seats.sit(site, game, NAMES[:count], **options)
        for _ in range(bots):
            self.seats[0].do(type="add_bot")
        seats.start(self.seats)

    def open(self, page, seat=0):
        pages.take_seat(page, self.site, self.seats[0].code, self.seats[seat].token)
        expect(page.locator(".match")).to_be_visible()
        return page

    def television(self, page):
        pages.watch(page, self.site, self.seats[0].code, tv=True)
        return page

    @property
    def view(self):
        return self.seats[0].state["view"]

    def heard(self, seat, action):
        """Do something on this seat's page, and wait until every socket has heard of the move."""
        seq = self.seats[seat].state["seq"]
        action()
        version = self.seats[seat].until(lambda state: state["seq"] > seq)["version"]
        for other in self.seats:
            other.at(version)

    def run_until(self, condition, choose=None):
        """Sockets move until the view is as wanted. By default, everyone plays their first card."""
        while not condition(self.view):
            seats.step(self.seats, choose or first_move)

    def run_to(self, phase, choose=None):
        self.run_until(lambda view: view["phase"] == phase, choose)

    def show(self, page):
        """Wait until the page has the newest state."""
        pages.catch_up(page, self.seats[0])
        return page

    def close(self):
        for seat in self.seats:
            seat.close()


def first_move(state):
    move = state["legal"][0]
    return {**move, "text": seats.CLUE} if move["type"] == "clue" else move


def says(page, selector, text):
    reads(page.locator(selector), [text], part=True)


def give_clue(page, text=seats.CLUE):
    page.locator("[name=clue]").fill(text)
    page.locator("[name=clue]").press("Enter")


def play(page, color):
    """Clicks that do not wait for frames to be drawn, which is most of the time that a whole game takes."""
    page.locator(f"[name=card][value={color}]").dispatch_event("click")
    page.locator(".match-choice [type=submit][aria-disabled=false]").dispatch_event("click")


def make_move(page, move):
    if move["type"] == "clue":
        give_clue(page, move["text"])
    elif move["type"] == "play":
        play(page, move["color"])
    else:
        for seat in move.get("between", []):
            page.locator(".match-pickers button").nth(seat).dispatch_event("click")
        page.locator(f".match [name={move['type']}]:not([aria-disabled=true])").dispatch_event("click")


def play_on_pages(table, devices, choose=first_move):
    """The rest of the game. The first seats move on `devices`, and the others on their sockets."""
    while not table.seats[0].state["over"]:
        seat = next(index for index, seat in enumerate(table.seats) if seat.state["legal"])
        if seat >= len(devices):
            seats.step(table.seats, choose)
            continue
        page, move = table.show(devices[seat]), choose(table.seats[seat].state)
        table.heard(seat, lambda page=page, move=move: make_move(page, move))


def colors_in(page, selector):
    return page.locator(f"{selector} [data-card]").evaluate_all("all => all.map((card) => card.dataset.card)")


def tab_to(page, selector):
    """Reach a control with the Tab key alone."""
    expect(page.locator(selector).first).to_be_attached()
    for _ in range(20):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def announced(page):
    return page.locator(".match .announcer p")


def off_screen(page):
    """The board's words and cards that the screen's edge cuts off."""
    return page.locator(".match :is(h2, h3, p, bdi, .card, .color-chip):not(.announcer *)").evaluate_all(
        """(parts) => parts.filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map((part) => part.outerHTML)"""
    )
