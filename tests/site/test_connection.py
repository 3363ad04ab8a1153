"""Phones sleep, networks drop and servers die. A seat belongs to its token through all of it."""

import json
import re

from playwright.sync_api import expect

from tests.site.tables import coloretto_turn, person, scan, seated
from tests.support import pages, seats
from tests.support.node import Node
from tests.support.pages import press

#: A socket for which `dead` is set still looks open to the page, and carries nothing either way.
FRAGILE_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        sockets.push(this);
        this.addEventListener("message", (event) => {
            if (this.dead) event.stopImmediatePropagation();
        });
    }
    send(text) { if (!this.dead) super.send(text) }
    close() { if (!this.dead) super.close() }
    closeAtLast() { super.close() }
};
"""


def fragile(device):
    page = device()
    page.add_init_script(FRAGILE_SOCKETS)
    page.clock.install()
    return page


def test_a_phone_that_wakes_with_a_dead_socket_catches_up_and_stays_online(site, device):
    page = fragile(device)
    mover, other = coloretto_turn(page, site)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate("sockets[0].dead = true")
    seats.step([mover, other])
    mover.close()
    watcher = seats.Seat(site, other.code, None, social=True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    page.clock.fast_forward(4000)  # Far less than the time between pings.
    expect(page.locator(".connection")).to_contain_text("Reconnecting")
    page.clock.resume()
    pages.catch_up(page, other)
    expect(page.locator(".connection")).to_be_empty()

    # The old socket's close arrives after the new one's hello.
    page.evaluate("new Promise((done) => { sockets[0].onclose = done; sockets[0].closeAtLast() })")
    watcher.synced()
    assert watcher.newest["presence"]["online"] == [0, 1]


def test_a_move_made_while_the_server_is_dead_is_played_when_it_returns(tmp_path, device):
    with Node(tmp_path / "tables.db") as node:
        page = device()
        mover, _ = coloretto_turn(page, node)
        node.kill()
        expect(page.locator(".connection")).to_contain_text("Reconnecting")
        page.locator("[data-action=draw]").click()
        node.start()
        page.evaluate("dispatchEvent(new Event('online'))")
        again = seats.Seat(node, mover.code, mover.token)
        assert again.until(lambda state: state["seq"])["view"]["phase"] == "placing"
        pages.catch_up(page, again)


def test_a_refresh_a_second_tab_and_a_private_link_are_all_the_same_player(site, device):
    page, phone = device(), device()
    code = pages.open_table(page, site)
    page.reload()
    tab = page.context.new_page()
    pages.watch(tab, site, code)
    link = scan(pages.open_menu(page, "[aria-label*=private]").locator(".private-link .qr"))
    pages.close_dialog(page)
    requested = []
    phone.on("request", lambda request: requested.append(request.url))
    phone.goto(link)
    expect(person(phone, "Ann")).to_contain_text("You")
    pages.add_bots(phone)
    for each in (page, tab, phone):
        expect(pages.players(each).locator("small")).to_have_text(["You · Host", "Bot · Normal"])
    token = link.split("#seat=")[1]
    assert [url for url in [phone.url, *requested] if token in url] == []


def test_a_table_with_no_room_for_watchers_can_still_be_joined(site, device):
    def turn_watchers_away(socket):
        server = socket.connect_to_server()
        full = json.dumps({"type": "error", "code": "server_full", "message": ""})
        socket.on_message(lambda text: socket.send(full) if '"token":null' in text else server.send(text))

    code, _ = seats.open_table(site)
    page = device()
    page.route_web_socket(re.compile("/socket$"), turn_watchers_away)
    page.goto(f"{site.url}/t/{code}")
    expect(page.locator(".problem")).to_contain_text("no room for another watcher")
    page.locator("[name=name]").fill("Cy")
    page.keyboard.press("Enter")
    expect(person(page, "Cy")).to_contain_text("You")


def test_a_board_that_fails_to_load_says_so_and_loads_again(site, device):
    mover, _ = seats.start(seats.sit(site))
    page = device()
    page.route("**/assets/coloretto*", lambda route: route.abort())
    seated(page, site, mover)
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    page.unroute_all()
    press(page, "reload")
    expect(page.locator(".co")).to_be_visible()
