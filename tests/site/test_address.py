"""The site as a home network has it: by a name that is not localhost, over plain HTTP, under a path."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.site.tables import scan
from tests.support import pages
from tests.support.browser import HOME_NETWORK_NAME
from tests.support.node import Node
from tests.support.pages import press


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    node = Node(tmp_path_factory.mktemp("address") / "tables.db", "--root-path", "/club/games")
    node.public = SimpleNamespace(url=f"http://{HOME_NETWORK_NAME}:{node.port}/club/games")
    node.command += ["--public-url", node.public.url]
    with node:
        yield node


def test_everything_works_under_a_path_and_without_a_secure_context(node, device):
    site, host, guest = node.public, device(), device()
    urls = []
    for page in (host, guest):
        page.on("request", lambda request: urls.append(request.url))
        page.on("websocket", lambda socket: urls.append(socket.url.replace("ws", "http", 1)))
    code = pages.open_table(host, site, "match")
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    press(host, "copy")
    expect(host.locator("[data-do=copy]")).to_have_text("Copied")
    press(host, "chat")
    host.locator("[name=text]").press("Control+V")
    expect(host.locator("[name=text]")).to_have_value(f"{site.url}/t/{code}")
    host.keyboard.press("Escape")
    pages.join(guest, site, code)
    pages.start(host, guest)
    expect(guest.locator(".match-hand")).to_be_visible()
    guest.get_by_role("link", name="Home").click()
    expect(guest.locator(".known")).to_be_visible()
    assert [url for url in urls if not url.startswith(f"{site.url}/")] == []


def test_a_host_on_localhost_gives_out_the_address_that_others_can_reach(node, device):
    page = device()
    code = pages.open_table(page, SimpleNamespace(url=f"{node.url}/club/games"))
    link = f"{node.public.url}/t/{code}"
    expect(page.locator("[name=link]")).to_have_value(link)
    assert scan(page.locator(".qr")) == link
    expect(page.locator(".loopback")).to_have_count(0)
