"""The kept site in real browsers, with its host gone. Each start of Python takes seconds."""

import gzip
import json
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browsers import drivers
from tests.browsers.test_engines import COLORETTO_CONTROLS
from tests.browsers.visitor import Visitor
from tests.coloretto.board import action, count_of, mover, tap
from tests.support import pages
from tests.support.command import huetable
from tests.support.node import Node
from tests.support.static_host import static_host

PUZZLE = "puzzle?day=2026-03-14"
#: The page's own request of the worker, and its answer.
SPY = """const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) { post.apply(window.pocket = this, message); };
    window.askWorker = (path) => new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => typeof data === "string" && resolve(JSON.parse(data));
        const errand = { kind: "call", method: "GET", path, token: "", body: new ArrayBuffer(0) };
        pocket.postMessage(errand, [port2]);
    });"""


def keep(page, url):
    page.goto(url)
    pages.press(page, "open-keep")
    pages.press(page, "keep")


def is_kept(page):
    expect(page.locator(".keep[data-state=kept]")).to_be_visible(timeout=120_000)


def set_up_a_short_game(page):
    pages.press(page.locator(".tile[data-game=coloretto]"), "play")
    page.locator("dialog [value=guide]").click()
    assert mover([page])


def visitor_at(page):
    def evaluate(function, *args):
        return page.evaluate(f"(args) => ({function})(...args)", args)

    return Visitor(SimpleNamespace(evaluate=evaluate, click=page.mouse.click))


def draw(page):
    tap(page, action(page, "draw"))
    expect(page.locator(".co-column[data-state=target]").first).to_be_visible()


def test_a_kept_site_plays_a_whole_game_and_its_review_once_the_server_is_gone(tmp_path, device):
    page = device(service_workers="allow")
    page.context.add_init_script(SPY)
    with Node(tmp_path / "tables.db", "--root-path", "/games") as node:
        keep(page, root := f"{node.url}/games/")
        servers = node.http.get(f"/games/api/{PUZZLE}").json()
        is_kept(page)
    page.context.set_offline(True)
    page.goto(root)
    expect(page.locator(".server-away")).to_be_visible()
    expect(page.locator(".tile")).to_have_count(2)

    set_up_a_short_game(page)
    draw(page)
    shown, address = count_of(page), page.url
    page.add_init_script("Worker.prototype.postMessage = () => {}")  # The board does not wait for Python.
    page.reload()
    expect(page.locator(".co")).to_have_attribute("data-count", str(shown))

    page, closed = page.context.new_page(), page
    closed.close()
    page.goto(address)
    expect(page.locator(".co")).to_have_attribute("data-count", str(shown))
    visitor_at(page).play("[data-do=replay]", COLORETTO_CONTROLS)
    pages.press(page, "replay")
    expect(page.locator(".co-findings").first).to_be_visible(timeout=120_000)

    own = page.evaluate("askWorker", f"/api/{PUZZLE}")
    assert (own["record"], own["greedy"]) == (servers["record"], servers["greedy"])
    assert own["advice"]["choices"][0]["move"] == servers["advice"]["choices"][0]["move"]
    page.goto(f"{root}?page=games")
    expect(page.locator("a[href*='table=pocket-']")).to_have_count(1)
    page.goto(f"{root}mixer")
    expect(page.get_by_role("slider").first).to_be_visible()


def publish_next_release(folder):
    """The same site, under another name and with a mark on its page."""
    (listing,) = folder.glob("assets/release-*.json")
    old, pack = listing.stem, listing.with_suffix(".bin")

    def renewed(text):
        return text.replace(old, "release-next").replace("<body>", "<body data-next>")

    (folder / "assets/release-next.json").write_text(renewed(listing.read_text()))
    (folder / "assets/release-next.bin").write_bytes(
        gzip.compress(renewed(gzip.decompress(pack.read_bytes()).decode()).encode())
    )
    (folder / "index.html").write_text(renewed((folder / "index.html").read_text()))


def test_a_download_survives_an_interruption_and_an_update_and_can_be_undone(tmp_path, device):
    page = device(service_workers="allow")
    with static_host(tmp_path) as host:
        huetable("export", host.folder)
        (part,) = host.folder.glob("pocket/assets/networks*")
        part.write_bytes((whole := part.read_bytes())[:1000])
        keep(page, host.url)
        expect(page.locator(".keep")).to_contain_text("interrupted")
        part.write_bytes(whole)
        page.reload()
        pages.press(page, "open-keep")
        is_kept(page)
        pages.close_dialog(page)
        set_up_a_short_game(page)
        shown = count_of(page)

        publish_next_release(host.folder)
        page.reload()
        expect(page.locator("body[data-next] .co")).to_have_attribute("data-count", str(shown))
        draw(page)
        fetched = [re.sub(r".*/|-\w+\.bin", "", path) for path in host.requests if path.endswith(".bin")]
        assert sorted(name for name in set(fetched) if fetched.count(name) > 1) == ["networks.zip", "release"]

    page.goto(host.url)
    expect(page.locator("body[data-next] .known")).to_have_count(1)
    pages.press(page, "open-keep")
    pages.press(page, "unkeep")
    page.wait_for_function("async () => (await caches.keys()).every((name) => !name.includes('kept'))")
    assert json.loads(page.evaluate("localStorage['huetable.local.pocket']")) is None


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_an_exported_site_plays_a_whole_game_and_its_review_once_its_host_is_gone(engine, tmp_path):
    (home := tmp_path / "home").mkdir()
    with static_host(tmp_path) as host, getattr(drivers, engine)(home) as browser:
        huetable("export", host.folder)
        visitor = Visitor(browser)
        browser.open(host.url)
        visitor.press("[data-do=open-keep]")
        visitor.press("[data-do=keep]")
        visitor.find(".keep[data-state=kept]")
        host.stop()
        browser.open(host.url)
        visitor.press(".tile[data-game=coloretto] [data-do=play]")
        visitor.press("dialog [value=guide]")
        visitor.play("[data-do=replay]", COLORETTO_CONTROLS)
        visitor.press("[data-do=replay]")
        visitor.find(".co-findings")
