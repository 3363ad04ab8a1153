"""Letting phones join, with a computer and a phone that each have a browser and a network namespace."""

import json
import os
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import zxingcpp
from playwright.sync_api import Error, expect

from tests.site.tables import scan
from tests.support import pages
from tests.support.browser import CHROMIUM, CHROMIUM_FLAGS, Devices, assert_accessible
from tests.support.node import wait_until
from tests.support.pages import press
from tests.support.wifi import COMPUTER, wifi

LOCAL, SHARED = SimpleNamespace(url="http://127.0.0.1:8000"), SimpleNamespace(url=f"http://{COMPUTER}:8000")


@pytest.fixture(scope="module")
def home():
    if sys.platform != "linux":
        pytest.skip("Network namespaces are Linux's.")
    with wifi() as (computer, phone):
        yield SimpleNamespace(computer=computer, phone=phone)


@pytest.fixture
def page_on(chromium, tmp_path):
    """Each page has a new browser: one that sees its host's addresses change drops requests in flight."""
    launched = []

    def launch(host):
        program = host.wrap(CHROMIUM, tmp_path / f"chromium-{len(launched)}")
        launched.append(Devices(chromium.browser_type.launch(executable_path=program, args=CHROMIUM_FLAGS)))
        return launched[-1].open()

    yield launch
    for devices in launched:
        devices.browser.close()
    assert [error for devices in launched for error in devices.errors] == []


@pytest.fixture
def second_network(home):
    home.computer.ip("address add 10.1.2.3/24 dev wifi")
    yield
    home.computer.ip("address delete 10.1.2.3/24 dev wifi")


@pytest.fixture
def no_network(home):
    home.computer.ip("link set wifi down")
    yield
    home.computer.ip("link set wifi up")


@pytest.fixture(scope="module")
def server(home, tmp_path_factory):
    """Started as a double click starts it. `opened` is where it sent the browser."""
    opened = tmp_path_factory.mktemp("server") / "opened"
    env = os.environ | {"BROWSER": f"sh -c 'echo \"$0\" > {opened}' %s"}
    with home.computer.serving(opened.with_name("tables.db"), env=env) as server:
        server.opened = wait_until(lambda: opened.exists() and opened.read_text().strip())
        yield server


@pytest.fixture
def owner(home, server, page_on):
    page = page_on(home.computer)
    page.goto(server.opened)
    expect(page.locator(".tile").first).to_be_visible()
    yield page
    ask(page, allowed=False)


def ask(page, **wish):
    script = "async (body) => (await fetch('/api/site/phones', {method: 'PUT', body})).json()"
    return page.evaluate(script, json.dumps(wish))


def test_a_button_lets_a_phone_in_by_the_qr_code_and_another_shuts_it_out(home, owner, page_on):
    phone, television = page_on(home.phone), owner.context.new_page()
    code = pages.open_table(owner, LOCAL)
    pages.watch(television, LOCAL, code, tv=True)
    assert home.computer.listening() == {"127.0.0.1:8000"}
    with pytest.raises(Error, match="CONNECTION_REFUSED"):
        page_on(home.phone).goto(SHARED.url)

    press(owner, "let-phones")
    expect(owner.locator("[name=link]")).to_have_value(link := f"{SHARED.url}/t/{code}")
    expect(television.locator(".tv-join")).to_contain_text(COMPUTER)
    assert scan(owner.locator(".qr")) == scan(television.locator(".qr")) == link
    assert home.computer.listening() == {"127.0.0.1:8000", f"{COMPUTER}:8000"}
    assert_accessible(owner)
    pages.join(phone, SHARED, code)
    expect(phone.locator(".loopback")).to_have_count(0)
    assert ask(phone, allowed=False)["code"] == "not_owner"
    metrics = "fetch('/metrics').then((answer) => answer.status)"
    assert (owner.evaluate(metrics), phone.evaluate(metrics)) == (200, 404)

    press(owner, "stop-phones")
    expect(phone.locator("[data-live=false]")).to_be_attached()
    expect(owner.locator("[name=link]")).to_have_value(owner.url)
    assert home.computer.listening() == {"127.0.0.1:8000"}

    press(owner, "let-phones")
    pages.start(owner, phone)


def test_someone_else_who_comes_from_loopback_has_no_button_and_is_refused(home, server, owner, page_on):
    """As every visitor does through a proxy or a tunnel that the server knows nothing of."""
    other = page_on(home.computer)
    other.goto(f"{server.opened}x")
    pages.open_table(other, LOCAL)
    expect(other.locator(".loopback")).to_contain_text("Whoever started Huetable")
    expect(other.locator("[data-do=let-phones]")).to_have_count(0)
    assert ask(other, allowed=True)["code"] == "not_owner"
    assert home.computer.listening() == {"127.0.0.1:8000"}
    other.goto(server.links[-1])
    assert ask(other, allowed=True)["url"] == f"{SHARED.url}/"


def test_a_teacher_lets_phones_open_a_lesson(home, owner, page_on):
    owner.goto(f"{LOCAL.url}/mixer/#lessons")
    owner.fill("#colors", "teal")
    press(owner, "let-phones")
    expect(owner.locator("[data-do=stop-phones]")).to_be_visible()
    phone = page_on(home.phone)
    phone.goto(scan(owner.locator(".qr")))
    assert phone.url.startswith(f"{SHARED.url}/mixer/#lesson=")
    expect(phone.locator("main button").first).to_be_visible()


def test_the_owner_chooses_among_networks(home, second_network, owner):
    code = pages.open_table(owner, LOCAL)
    press(owner, "let-phones")
    owner.get_by_text("A phone cannot open it?").click()
    owner.locator("[name=address]").select_option("10.1.2.3")
    expect(owner.locator("[name=link]")).to_have_value(f"http://10.1.2.3:8000/t/{code}")
    assert home.computer.listening() == {"127.0.0.1:8000", "10.1.2.3:8000"}
    assert ask(owner, allowed=True, address="0.0.0.0")["code"] == "no_network"


def test_the_owner_is_told_when_there_is_no_network(home, no_network, owner):
    pages.open_table(owner, LOCAL)
    press(owner, "let-phones")
    expect(owner.locator(".phones .problem")).to_contain_text("not on a network")
    assert home.computer.listening() == {"127.0.0.1:8000"}


def test_lan_listens_everywhere_and_prints_a_qr_code_and_a_busy_port_is_passed_over(
    home, server, tmp_path, page_on
):
    env = os.environ | {"BROWSER": "true", "PYTHONIOENCODING": "cp1252"}
    with home.computer.serving(tmp_path / "tables.db", "--lan", env=env) as second:
        assert home.computer.listening() == {"127.0.0.1:8000", "0.0.0.0:8001"}
        assert second.links == [url := f"http://{COMPUTER}:8001/"]
        assert page_on(home.phone).goto(f"{url}api/site").json() == {"url": url, "loopback": False}
    halves = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}
    lines = [
        [halves[char] for char in line] for line in second.printed.splitlines() if "█" in line or "▀" in line
    ]
    image = np.concatenate([np.array(line, np.uint8).T for line in lines])
    assert zxingcpp.read_barcode(image.repeat(4, 0).repeat(4, 1)).text == url


def test_the_port_is_the_one_that_the_browser_knows(home, server, tmp_path):
    def started(database):
        return home.computer.serving(tmp_path / database, env=os.environ | {"BROWSER": "true"})

    with started("other.db"), started("tables.db") as first:
        assert first.links[0] == "http://127.0.0.1:8002/"
    with started("tables.db") as again:
        assert again.links[0] == first.links[0]
