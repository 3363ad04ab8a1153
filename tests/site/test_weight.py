"""What a phone downloads to sit down at a table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import pages, seats
from tests.support.browser import HOME_NETWORK_NAME

LIMIT = 100_000
#: Each language's word for "close", in the site's own messages.
CLOSE = {"en": "close = Close", "fa": "close = بستن", "zh-Hans": "close = 关闭", "zh-Hant": "close = 關閉"}


@pytest.mark.parametrize("game", ["coloretto", "match", "crowd", "race"])
def test_a_table_takes_at_most_100_kb_in_one_language_from_this_site_alone(site, device, game):
    host, _ = seats.sit(site, game)
    # As a phone has it: the server's own computer also loads the way to let phones join.
    root = site.url.replace("127.0.0.1", HOME_NETWORK_NAME)
    page = device("fa")
    urls = set()
    page.on("request", lambda request: urls.add(request.url))
    page.goto(f"{root}/t/{host.code}#seat={host.token}")
    expect(page.locator(".qr")).to_be_visible()  # A guest, who has it folded away, loads less.
    pages.start(page)

    assert [url for url in urls if not url.startswith(f"{root}/")] == []
    files = [
        site.http.get(url.removeprefix(root), headers={"Accept-Encoding": "gzip"})
        for url in urls
        if re.search(r"\.(js|css)$", url)
    ]
    weight = sum(file.num_bytes_downloaded for file in files)
    print(f"{game}: {weight} bytes in {len(files)} files")
    assert LIMIT / 4 < weight <= LIMIT
    assert all("immutable" in file.headers["cache-control"] for file in files)
    assert [code for code, line in CLOSE.items() if any(line in file.text for file in files)] == ["fa"]


def test_the_bundled_libraries_come_with_their_licenses(site):
    licenses = site.http.get("/licenses.txt").text
    assert [name for name in ("preact", "@fluent/bundle", "uqr") if f"## {name} " not in licenses] == []
