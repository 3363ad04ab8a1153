"""What a device keeps for its player's return: tables, games, the save file, and the installed site."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.tables import seated
from tests.support import pages, seats
from tests.support.browser import assert_accessible
from tests.support.node import Node, wait_until
from tests.support.pages import press

SAVE_FILE = Path(__file__).parent / "fixtures/save-1.json"


def open_save(page, site, path):
    page.goto(site.url)
    press(page, "device")
    page.locator("dialog [type=file]").set_input_files(path)
    return page.locator("#save-outcome")


def test_the_home_page_follows_its_tables_and_collects_games_that_ended_meanwhile(site, device):
    waiting, mine = (seats.start(seats.sit(site, rounds=1)) for _ in range(2))
    page = device()
    page.add_init_script("navigator.storage.persist = async () => sessionStorage.asked = true")
    page.goto(site.url)
    expect(page.locator("main section").first).to_contain_text("Start a game")
    for seat in (mine[0], waiting[1]):
        seated(page, site, seat)
    page.clock.install()
    page.goto(site.url)
    standings = page.locator(".known .standing")
    expect(standings).to_contain_text(["Your turn", "Waiting for"])
    expect(page.locator(".known .code")).to_have_text([mine[0].code, waiting[0].code])
    expect(page.locator("main section").first).to_contain_text("Your tables")
    assert page.evaluate("sessionStorage.asked")

    seats.finish(mine)
    seats.finish(seats.start(sorted(mine, key=lambda seat: seat.state["you"])))
    page.clock.fast_forward(10_000)
    expect(standings).to_contain_text(["Waiting for", "Finished"])
    expect(page.locator(".past")).to_have_count(2)
    assert_accessible(page)
    page.locator(".past").last.click()
    which = page.get_by_label("Which game")
    expect(which).to_have_value("0")
    which.select_option("1")
    expect(page).to_have_url(f"{site.url}/replay?table={mine[0].code}&game=2")
    expect(page.locator(".replay-head [role=status]")).to_be_empty()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    record = site.http.get(f"/api/tables/{mine[0].code}/record?game=2").json()
    assert json.loads(download.value.path().read_bytes()) == record


@pytest.mark.parametrize("first_visit", ["home", "table"])
def test_a_finished_game_is_collected_although_its_player_was_removed_meanwhile(site, device, first_visit):
    ann, bob = seats.sit(site, rounds=1)
    page = seated(device(), site, bob)
    page.goto("about:blank")
    seats.finish(seats.start([ann, bob]))
    ann.do(type="remove", player=bob.state["you"])
    if first_visit == "table":
        pages.watch(page, site, ann.code)
    page.goto(site.url)
    expect(page.locator(".past")).to_have_count(1)
    expect(page.locator(".known")).to_have_count(0)


def test_a_game_that_the_host_ended_is_said_to_have_been_on_the_home_page_and_at_the_table(site, device):
    ann, bob = seats.sit(site)
    seats.start([ann, bob])
    page = seated(device(), site, bob)
    page.goto("about:blank")
    ann.do(type="stop")
    page.goto(site.url)
    expect(page.locator(".known .standing")).to_contain_text("ended the game")
    page.locator(".known").click()
    expect(page.locator(".notices")).to_contain_text("ended the game")


def test_a_save_file_takes_seats_and_games_to_another_device_and_games_outlive_their_table(site, device):
    old, new = device(), device()
    players = seats.sit(site, rounds=1)
    seated(old, site, players[1])
    with old.expect_response("**/games/1"):
        seats.finish(seats.start(players))
    expect(open_save(old, site, SAVE_FILE)).to_contain_text("Color Mixer progress")
    with old.expect_download() as download:
        press(old, "save-device")

    outcome = open_save(new, site, Path(__file__))
    expect(outcome).to_contain_text("Nothing was changed.")
    new.locator("dialog [type=file]").set_input_files(download.value.path())
    expect(outcome).to_contain_text("3\u2069 finished games")
    press(new, "close")
    expect(new.locator("html[data-theme=dark] .known")).to_have_count(1)  # This server never had the others.
    press(new, "all-games")
    new.get_by_role("searchbox").fill("josé")
    expect(new.locator(".past")).to_have_count(1)
    new.locator(".past").click()
    expect(new.locator(".replay-stage .match")).to_be_visible()
    expect(new.get_by_role("link", name="To the table")).to_have_count(0)
    pages.watch(new, site, players[0].code)
    expect(new.locator(".scoreboard [data-mine=true] .name")).to_have_text("Bob")


def test_the_site_installs_keeps_no_copy_of_itself_and_leaves_the_mixer_to_work_offline(tmp_path, device):
    page = device("zh-Hant", service_workers="allow")
    with Node(tmp_path / "tables.db", "--root-path", "/games") as node:
        root = f"{node.url}/games/"
        page.goto(root)
        page.evaluate("navigator.serviceWorker.ready")
        browser = page.context.new_cdp_session(page)
        manifest = json.loads(browser.send("Page.getAppManifest")["data"])
        icons = [node.http.get(f"/games/{icon['src']}") for icon in manifest["icons"]]
        assert [icon.headers["content-type"] for icon in icons] == ["image/png"] * 2
        wait_until(lambda: page.evaluate("caches.match('offline').then(Boolean)"))
        assert not page.goto(f"{root}api/site").from_service_worker
        page.goto(f"{root}mixer/")
        wait_until(lambda: page.evaluate("navigator.serviceWorker.controller?.scriptURL.includes('mixer')"))
    page.goto(f"{root}mixer")
    expect(page).to_have_url(f"{root}mixer/")
    page.goto(f"{root}t/BCD234")
    expect(page.get_by_role("heading")).to_have_text("無法連線")
    page.get_by_role("link", name="離線玩").click()
    expect(page.get_by_role("slider").first).to_be_visible()
