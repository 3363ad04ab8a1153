"""Behind real Caddy over HTTPS, with the recipe in deploy/."""

import os
import re
import ssl
import subprocess
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from huetable.server.run import IDLE_SECONDS
from tests.support import pages
from tests.support.docs import ROOT
from tests.support.node import Node, free_port, wait_until

# Caddy keeps to loopback, signs with an authority of its own, and asks no system to trust that.
CONFIG = """
{{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    auto_https disable_redirects
    storage file_system {folder}
}}
import {recipe}
"""


def answers(http):
    with suppress(httpx.TransportError):
        return http.get("/healthz").status_code == 200


@contextmanager
def caddy_before(node, folder, scheme="https"):
    url = f"{scheme}://localhost:{free_port()}"
    (folder / "Caddyfile").write_text(
        CONFIG.format(folder=f'"{folder}"', recipe=f'"{ROOT}/deploy/Caddyfile"')
    )
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    env |= {"HUETABLE_DOMAIN": url, "HUETABLE_UPSTREAM": f"127.0.0.1:{node.port}"}
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=env) as caddy:
        try:
            trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            if scheme == "https":
                wait_until(lambda: caddy.poll() or any(folder.glob("certificates/**/localhost.crt")))
                trust.load_verify_locations(folder / "pki/authorities/local/root.crt")
            with httpx.Client(base_url=url, verify=trust, trust_env=False) as http:
                wait_until(lambda: answers(http))
                yield SimpleNamespace(url=url, http=http)
        finally:
            caddy.kill()


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    folder = tmp_path_factory.mktemp("caddy")
    with Node(folder / "tables.db", "--proxy", "127.0.0.1") as node, caddy_before(node, folder) as site:
        yield site


def test_friends_meet_and_start_a_game_over_https(proxied, device):
    host, guest = (device(ignore_https_errors=True) for _ in range(2))
    sockets = []
    guest.on("websocket", lambda socket: sockets.append(socket.url))
    code = pages.open_table(host, proxied)
    assert host.input_value("[name=link]") == f"{proxied.url}/t/{code}"
    pages.join(guest, proxied, code)
    pages.start(host, guest)
    assert {url.partition(":")[0] for url in sockets} == {"wss"}


@pytest.mark.parametrize("path", ["/metrics", "/%6detrics", "/games/metrics"])
def test_the_metrics_stay_private(proxied, path):
    assert proxied.http.get(path).status_code == 403


def test_caddy_lets_go_of_an_idle_connection_before_the_server_does():
    command = ["caddy", "adapt", "--config", ROOT / "deploy/Caddyfile"]
    config = subprocess.check_output(command, env=os.environ | {"HUETABLE_DOMAIN": "localhost"})
    (nanoseconds,) = re.findall(rb'"idle_timeout":(\d+)', config)
    assert int(nanoseconds) / 1e9 <= IDLE_SECONDS - 1


def test_a_stopped_server_shows_the_offline_page_and_not_caddys_error(tmp_path, device):
    page = device("zh-Hant", service_workers="allow")
    with Node(tmp_path / "tables.db") as node, caddy_before(node, tmp_path, "http") as site:
        page.goto(site.url)
        page.evaluate("navigator.serviceWorker.ready")
        wait_until(lambda: page.evaluate("caches.match('offline').then(Boolean)"))
        node.kill()
        assert site.http.get("/").status_code == 502
        page.goto(f"{site.url}/t/BCD234")
        expect(page.get_by_role("heading")).to_have_text("無法連線")


def test_nobody_who_comes_through_a_proxy_can_let_phones_join_even_if_it_is_not_declared(site, tmp_path):
    with caddy_before(site, tmp_path) as undeclared:
        assert undeclared.http.get("/api/site").json() == {"url": None, "loopback": True}
        refused = undeclared.http.put("/api/site/phones", json={"allowed": False})
        assert (refused.status_code, refused.json()["code"]) == (403, "not_owner")
