"""Color Crowd in Chromium."""

from playwright.sync_api import expect

from tests.mixer.playing import says
from tests.support.browser import DESKTOP, assert_accessible
from tests.support.pages import catch_up, open_table, press, take_seat, watch
from tests.support.seats import Seat, sit, start

SMALL = {"width": 360, "height": 560}


def give(page, clue):
    page.fill("[name=clue]", clue)
    page.keyboard.press("Enter")


def choose(page, color):
    page.locator(f"[name=card][value={color}]").check()
    expect(page.locator(".match-choice [type=submit]")).to_be_in_viewport(ratio=1)
    page.locator(".match-choice [type=submit]").click()


def play(seat, color):
    seat.move({"type": "play", "seat": seat.synced()["seat"], "color": color})


def test_a_party_with_own_cards_an_appeal_a_latecomer_and_an_early_finish(site, device):
    ann, sara, cy = start(sit(site, "crowd", ["Ann", "سارا", "Cy"], deck="none", custom=[["At a picnic"]]))
    host, guest, television = device(viewport=SMALL), device("fa"), device(viewport=DESKTOP)
    take_seat(host, site, ann.code, ann.token)
    take_seat(guest, site, ann.code, sara.token)
    watch(television, site, ann.code, tv=True)
    says(television, ".crowd-question", "At a picnic")
    give(host, "grape")
    says(guest, ".match-clue", "انگور")
    late = site.http.post(f"/api/tables/{ann.code}/players", json={"name": "Dee", "wait": True}).json()
    dee = Seat(site, ann.code, late["token"])
    assert_accessible(guest)
    choose(host, "purple")
    choose(guest, "lime")
    play(cy, "purple")
    play(dee, "purple")
    says(television, "[data-crowd=true]", "Purple3AnnCyDee")
    says(television, ".crowd-remarks", "double points for Ann")
    says(host, ".crowd-earned", "4 points")
    assert_accessible(host)

    press(host, "next")
    press(guest, "skip")
    says(television, ".rounds-tally", "Cy is thinking of a word")
    cy.do(type="appeal", seq=cy.synced()["seq"], move={"type": "clue", "seat": 2, "text": "blew"})
    host.locator("[name=allow]").click()
    choose(host, "sky")
    catch_up(host, cy)
    press(host, "close-round")
    says(host, ".rounds-lesson", "No two alike")
    press(host, "finish")
    press(host, "confirm")
    says(television, ".rounds-finale", "Ann wins!")
    says(television, ".crowd-alike", "Think most alike")
    press(guest, "picture")
    expect(guest.locator(".match-picture img")).to_have_js_property("naturalWidth", 1080)
    assert guest.locator(".match-picture img").get_attribute("src").startswith("data:image/png")

    press(host, "replay")
    host.locator("[data-go=next]").click()
    says(host, "[data-crowd=true]", "Purple3AnnCyDee")


def test_a_guided_game_against_bots_fits_a_small_phone(site, device):
    page = device(viewport=SMALL)
    open_table(page, site, "crowd", way="guide")
    says(page, ".guide", "most, but not all")
    give(page, "banana")
    choose(page, "yellow")
    says(page, ".crowd-remarks", "Too easy")
    for _ in range(2):
        press(page, "next")
        says(page, ".guide", "most of the others")
        choose(page, "red")
    press(page, "next")
    expect(page.locator(".rounds-podium")).to_be_visible()
