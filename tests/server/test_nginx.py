"""Behind real nginx at a sub-path, set up as the hosting page says."""

import shutil
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.docs import example
from tests.support.node import Node, free_port, wait_until

CONFIG = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    server {{ listen 127.0.0.1:{port}; location / {{ return 404; }} {locations} }}
}}
"""


def status(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).status_code


@pytest.fixture(scope="module", params=["", "/"], ids=["path passed on", "path stripped"])
def proxied(request, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    with Node(folder / "tables.db", "--root-path", "/games", "--proxy", "127.0.0.1") as node:
        locations = example("hosts/hosting", "nginx").replace(
            "http://127.0.0.1:8000", node.url + request.param
        )
        (folder / "nginx.conf").write_text(CONFIG.format(port=port, locations=locations))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                url = f"http://127.0.0.1:{port}/games"
                wait_until(lambda: status(f"{url}/healthz") == 200)
                yield SimpleNamespace(url=url)
            finally:
                nginx.terminate()


def test_friends_meet_and_start_a_game_and_nothing_is_asked_for_outside_the_path(proxied, device):
    host, guest, asked = device(), device(), []
    for page in (host, guest):
        page.on("request", lambda request: asked.append(request.url))
    code = pages.open_table(host, proxied)
    assert host.url == f"{proxied.url}/t/{code}"
    pages.join(guest, proxied, code)
    pages.start(host, guest)
    guest.goto(f"{proxied.url}/mixer")
    expect(guest.get_by_role("slider")).to_have_count(3)
    assert guest.url == f"{proxied.url}/mixer/"
    assert [url for url in asked if url.startswith("http") and not url.startswith(proxied.url)] == []


def test_a_chat_app_finds_an_invitations_picture(proxied):
    page = httpx.get(f"{proxied.url}/t/BBBBBB", trust_env=False).text
    assert f'"og:image" content="{proxied.url}/preview.png"' in page
    assert status(f"{proxied.url}/preview.png") == 200


def test_the_metrics_stay_private(proxied):
    assert status(f"{proxied.url}/metrics") == 403
