"""Inviting people, seating them, and starting."""

from playwright.sync_api import expect

from tests.site.tables import YOUR_TURN, person, scan, seated
from tests.support import pages, seats
from tests.support.node import wait_until
from tests.support.pages import press


def test_friends_join_by_the_qr_code_each_in_their_own_language_and_a_latecomer_watches(site, device):
    host, guest, late = device(), device("fa"), device()
    code = pages.open_table(host, site)
    link = f"{site.url}/t/{code}"
    expect(host.locator(".table-code b")).to_have_text(code)
    expect(host.locator("[name=link]")).to_have_value(link)
    assert scan(host.locator(".qr")) == link

    pages.join(guest, site, code, "بهرام")
    expect(person(host, "بهرام")).to_contain_text("Online")
    expect(person(guest, "Ann")).to_contain_text("میزبان")
    expect(guest.locator("[data-do=start], [data-do=add-bot]")).to_have_count(0)
    pages.start(host, guest)
    mover, waiter = (host, guest) if pages.has_turn(host) else (guest, host)
    expect(mover).to_have_title(YOUR_TURN)
    assert not pages.has_turn(waiter)
    icons = [page.locator("[rel=icon]").get_attribute("href") for page in (mover, waiter)]
    assert ["icon-turn" in icon for icon in icons] == [True, False]

    pages.watch(late, site, code)
    expect(late.locator("[data-banner=watching]")).to_be_visible()
    expect(late.locator(".co")).to_be_visible()
    expect(late.locator("[data-action]")).to_have_count(0)
    expect(pages.open_menu(host)).to_contain_text("\u20681\u2069 watching")


def test_a_name_that_looks_like_one_at_the_table_must_be_changed(site, device):
    code, _ = seats.open_table(site, names=["Sam Lee"])
    page = device()
    pages.watch(page, site, code)
    field = page.locator(".take-a-seat [name=name]")
    field.fill(" sam  LEE")
    field.press("Enter")
    expect(page.locator(".problem")).to_contain_text("Sam Lee\u2069 is at this table already")
    expect(field).to_have_value(" sam  LEE")
    field.fill("Sam Li")
    field.press("Enter")
    expect(pages.players(page).locator("bdi")).to_have_text(["Sam Lee", "Sam Li"])
    expect(page.locator("h1")).to_be_focused()


def test_on_loopback_the_lobby_says_how_to_let_others_in(site, device):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    pages.open_table(page, site)
    expect(page.locator(".loopback")).to_contain_text("Whoever started Huetable")
    press(page, "copy")
    expect(page.locator("[data-do=copy]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_the_host_fills_seats_with_bots_of_any_level_and_a_full_table_is_watched(site, device):
    host, late = device(), device()
    code = pages.open_table(host, site)
    pages.add_bots(host, 1, "easy")
    pages.add_bots(host, 3, "normal")
    expect(pages.players(host).locator("small")).to_have_text(
        ["You · Host", "Bot · Easy", *["Bot · Normal"] * 3]
    )
    expect(host.locator("[data-do=add-bot]")).to_be_disabled()
    pages.watch(late, site, code)
    expect(late.locator(".take-a-seat")).to_be_visible()
    expect(late.locator(".table-full")).to_have_count(0)  # A person comes before a bot.
    four = host.locator(".player:nth-child(4):has(+ .vacancy)")
    pages.double_tap(person(host, "Pixel").locator("[data-do=remove-bot]"), four)
    pages.add_bots(host)
    expect(pages.players(late)).to_have_count(5)


def test_start_waits_for_options_that_are_still_on_their_way(site, device):
    host, guest = seats.sit(site)
    page = seated(device(), site, host)
    held = []
    page.route("**/game", lambda route: held.append(route) if not held else route.continue_())
    pages.unfold(page, "setup")
    page.locator("[name=preset][value=gray]").click()
    page.locator("[name=preset][value=classic]").click()
    press(page, "start")
    wait_until(lambda: page.title() and held)[0].continue_()
    expect(page.locator(".co")).to_be_visible()
    assert guest.synced()["view"]["options"]["rules"] == "classic"


def test_a_game_with_too_few_seats_can_be_chosen_and_the_last_to_come_sits_out(site, device):
    host, *_ = seats.sit(site, "match", "ABCDEF")
    page = seated(device("zh-Hant"), site, host)
    page.locator(".game-picker [value=coloretto]").click()
    expect(page.locator(".bench-list bdi")).to_have_text(["F"])
    expect(page.locator(".gathering h2")).to_have_text("下一局上場")


def test_the_rules_for_this_tables_options_are_one_tap_away(site, device):
    host, _ = seats.sit(site, "coloretto", rules="classic")
    page = seated(device(), site, host)
    press(page, "rules")
    expect(page.locator("dialog")).to_contain_text("Michael Schacht")
    pages.close_dialog(page)
    expect(page.locator("[data-do=rules]")).to_be_focused()
    page.locator(".game-picker [value=master]").click()
    expect(page.locator("h1")).to_have_text("Color Master")
    pages.start(page)
    press(page, "rules")
    expect(page.locator("dialog")).to_contain_text("marker")


def test_what_players_type_stays_text(site, device):
    name, line = "<img src=x onerror=a()>{ $x }", "<script>a()</script> &amp; https://example.org"
    host, _ = seats.sit(site, "match", (name, "Bob"))
    host.do(type="say", text=line)
    page = seated(device(), site, host)
    press(page, "chat")
    expect(page.locator(".chat .line bdi")).to_have_text([name, line])
    expect(pages.players(page).locator("bdi").first).to_have_text(name)
    expect(page.locator("img[src=x], .chat a, .chat script")).to_have_count(0)
    page.goto(site.url)
    expect(page.locator(".known")).to_contain_text(name)
