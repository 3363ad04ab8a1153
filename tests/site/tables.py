"""Tables set up over sockets, with a page in one of the seats."""

import re

import numpy as np
import zxingcpp

from tests.support import pages, seats

YOUR_TURN = re.compile("^●")
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy", "سارا", "小明", "Lee"]


def seated(page, site, seat):
    pages.take_seat(page, site, seat.code, seat.token)
    return page


def crowded(site, game, count, **options):
    """A socket for each of `count` people, however few the game seats."""
    code, tokens = seats.open_table(site, game, NAMES[:1], **options)
    for name in NAMES[1:count]:
        joined = site.http.post(f"/api/tables/{code}/players", json={"name": name, "wait": True})
        tokens.append(joined.json()["token"])
    return [seats.Seat(site, code, token) for token in tokens]


def own_socket(page, site):
    (table,) = page.evaluate("JSON.parse(localStorage['huetable.tables']).tables")
    return seats.Seat(site, table["code"], table["tokens"][0])


def coloretto_turn(page, site):
    """A game in which it is the page's turn. Gives a socket of the page's player, and the other's."""
    mover, other = seats.start(seats.sit(site))
    seated(page, site, mover).locator(".co").wait_for()
    return mover, other


def person(page, name):
    return pages.players(page).filter(has_text=name)


def scan(qr):
    """What a phone's camera reads from a QR code on the page."""
    size = int(qr.get_attribute("viewBox").split()[-1])
    image = np.full((size, size), 255, np.uint8)
    for x, y in re.findall(r"M(\d+) (\d+)", qr.locator("path").get_attribute("d")):
        image[int(y), int(x)] = 0
    return zxingcpp.read_barcode(image.repeat(4, 0).repeat(4, 1)).text


def play_word_move(page):
    """Whichever move Color Match asks of the page, which must have one."""
    version = page.locator("[data-version]").get_attribute("data-version")
    page.locator(".match-status[data-mine=true]").wait_for()
    match page.locator(".match").get_attribute("data-phase"):
        case "clue":
            page.locator(".match-ask input").fill(seats.CLUE)
            page.keyboard.press("Enter")
        case "play":
            page.locator(".match-hand label").first.click()
            page.locator(".match-choice [type=submit]").click()
        case _:
            page.locator(".match-actions .primary").click()
    page.locator(f"[data-version]:not([data-version='{version}'])").wait_for()
