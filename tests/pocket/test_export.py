"""`huetable export`."""

import json
import re

from playwright.sync_api import expect

from tests.support import pages
from tests.support.browser import HOME_NETWORK_NAME, assert_accessible
from tests.support.command import huetable, refusal
from tests.support.static_host import static_host


def test_it_writes_over_its_own_files_and_no_others(tmp_path):
    first, again = (json.loads(huetable("export", tmp_path / "site", "--json").stdout) for _ in range(2))
    assert first == again == {"folder": str(tmp_path / "site"), "files": len(list(tmp_path.rglob("*.*")))}
    assert "would be overwritten" in refusal("export-mixer", tmp_path / "site")
    (tmp_path / "index.html").write_text("mine")
    assert "would be overwritten" in refusal("export", tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_it_has_its_licenses_and_is_under_12_mb_to_keep(tmp_path):
    huetable("export", tmp_path)
    licenses = (tmp_path / "licenses.txt").read_text(encoding="utf-8")
    names = ("Huetable", "Pyodide", "numpy", "msgspec", "coloraide", "preact", "culori")
    assert [name for name in names if f"## {name}" not in licenses] == []
    packs = [*tmp_path.rglob("*.bin"), *tmp_path.glob("assets/release-*.json")]
    assert 8e6 < sum(pack.stat().st_size for pack in packs) < 12e6


def test_it_offers_nothing_that_needs_a_server_and_fetches_python_for_nobody_who_has_not_asked(
    tmp_path, device
):
    page = device("fa")
    with static_host(tmp_path) as host:
        huetable("export", host.folder)
        page.goto(f"{host.url}index.html")
        expect(page.locator(".tile")).to_have_count(2)
        expect(page.locator("[name=code]")).to_have_count(0)
        pages.press(page.locator(".tile[data-game=coloretto]"), "play")
        expect(page.locator("[data-do=keep]")).to_contain_text(re.compile("۱[۱۲]"))
        assert_accessible(page)
        for address in ("?page=puzzle", "replay?table=pocket-BCD234", "?table=pocket-BCD234"):
            page.goto(host.url + address)
            expect(page.locator("[data-do=keep]")).to_be_visible()
        page.goto(f"{host.url}mixer/#lessons")
        expect(page.locator(".shelf-links").first.get_by_role("link")).to_have_count(
            1
        )  # No race, no homework.
        assert [path for path in host.requests if "/api/" in path or path.endswith(".bin")] == []


def test_plain_http_and_an_old_browser_are_told_why_not(site, device):
    plain, old = device(), device()
    plain.goto(site.url.replace("127.0.0.1", HOME_NETWORK_NAME))
    old.add_init_script("delete window.DecompressionStream")
    old.goto(site.url)
    for page, reason in ((plain, "https"), (old, "too old")):
        pages.press(page, "open-keep")
        expect(page.locator(".keep")).to_contain_text(reason)
        expect(page.locator(".keep button")).to_have_count(0)
