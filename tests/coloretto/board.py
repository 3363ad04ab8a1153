"""A table of Coloretto with a browser context for each player, and moves as people make them."""

import re

from playwright.sync_api import expect

from tests.support import pages, seats


def deal(site, screens, names=("Ann", "Bob", "Cy", "Dee", "Eve"), bots=0, **options):
    """Starts a game, and gives its code."""
    code, tokens = seats.open_table(site, names=names[: len(screens)], **options)
    for page, token in zip(screens, tokens, strict=True):
        pages.take_seat(page, site, code, token)
    pages.add_bots(screens[0], bots)
    pages.start(*screens)
    return code


def count_of(page):
    return int(page.locator(".co").get_attribute("data-count"))


def moved(page, act):
    """Does `act`, and waits for the position after it."""
    before = count_of(page)
    act()
    expect(page.locator(".co")).not_to_have_attribute("data-count", str(before))


def mover(screens):
    """The screen whose turn it is, once all have caught up; None when the game is over."""
    newest = max(map(count_of, screens))
    for page in screens:
        page.wait_for_function("(count) => document.querySelector('.co').dataset.count >= count", arg=newest)
    if len(screens) == 1:
        screens[0].wait_for_selector('.co-status[data-mine="true"], .co-result')
    return next((page for page in screens if page.locator('.co-status[data-mine="true"]').count()), None)


def action(page, name):
    return page.locator(f'[data-action="{name}"][aria-disabled="false"]')


def full_columns(page):
    return page.locator(".co-column:has(.card)")


def numbers(locator):
    """The numbers that these elements show, in whatever digits."""
    texts = locator.all_text_contents()
    return [int(re.sub(r"[^\d−]", "", text).replace("−", "-")) for text in texts]


def tap(page, control):
    moved(page, control.click)


def take(page, column=None, by="take"):
    (column or full_columns(page).first).click()
    moved(page, action(page, by).click)
