"""What people do on the site's pages, in any language. Every function waits until it has happened."""

import re

from playwright.sync_api import expect

BOARD = ".board"


def press(scope, action):
    """Press one of the site's own buttons, which `data-do` names."""
    scope.locator(f"[data-do={action}]").click()


def double_tap(control, appears=None):
    """Tap, wait until `appears` does, and tap the same place again: by the page's clock, at once."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    control.click()
    if appears:
        appears.wait_for()
    page.evaluate("lateness -= 1e6")  # See `UNHURRIED`.
    page.mouse.click(*place)
    page.evaluate("lateness += 1e6")


def code_of(page):
    return re.search(r"/t/(\w+)", page.url)[1]


def players(page):
    return page.locator("main .player")


def connected(page):
    expect(page.locator("[data-live=true]")).to_be_visible()


def open_table(page, site, game="coloretto", name="Ann", way="friends"):
    """From the home page to the lobby; or, by the way of "bots" or "guide", to the board. Gives the code."""
    page.goto(f"{site.url}/")
    press(page.locator(f".tile[data-game={game}]"), "play")
    page.locator("dialog [name=name]").fill(name)
    page.locator(f"dialog [value={way}]").click()
    expect(page.locator(".lobby" if way == "friends" else BOARD)).to_be_visible()
    return code_of(page)


def watch(page, site, code, tv=False):
    page.goto(f"{site.url}/t/{code}{'?tv' if tv else ''}")
    connected(page)


def join(page, site, code, name="Bob"):
    watch(page, site, code)
    page.locator(".take-a-seat [name=name]").fill(name)
    page.locator(".take-a-seat button").click()
    expect(page.locator(".take-a-seat")).to_have_count(0)


def take_seat(page, site, code, token):
    """By a private link: the quick way to a table that `tests.support.seats.open_table` set up."""
    page.goto(f"{site.url}/t/{code}#seat={token}")
    connected(page)


def add_bots(page, count=1, level=None):
    """Only Coloretto's bots have a level."""
    if level:
        page.locator("[name=level]").select_option(level)
    before = players(page).count()
    for added in range(1, count + 1):
        press(page, "add-bot")
        expect(players(page)).to_have_count(before + added)


def unfold(page, *folds):
    """Open the lobby's lines, by class: "setup" or "house", and then any inside them."""
    for fold in folds:
        page.locator(f"main .{fold} > summary").click()


def share_device(page, name):
    before = players(page).count()
    press(page, "share-device")
    page.locator("dialog [name=name]").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("main [data-do=person]").nth(1)).to_be_visible()
    expect(players(page)).to_have_count(before + 1)


def start(host, *others):
    """Bots take any seats that the game still needs."""
    press(host, "start")
    for page in (host, *others):
        expect(page.locator(BOARD)).to_be_visible()


def has_turn(page):
    """As the tab's title tells it."""
    return page.title().startswith("●")


def is_over(page):
    return page.locator(".afterwards").count() > 0


def open_menu(page, fold=None):
    """`fold` is a selector for something inside the part of the menu to unfold."""
    press(page, "menu")
    if fold:
        page.locator(f"dialog details:has({fold}) > summary").click()
    return page.locator("dialog").first


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def catch_up(page, seat):
    """Wait until the page shows the table as a socket player has it."""
    version = seat.synced()["version"]
    page.wait_for_function("v => document.querySelector('[data-version]').dataset.version >= v", arg=version)
