"""What a chat app gets when it fetches a link."""

import re
import struct

from huetable.server.previews import preview_tags
from tests.support.seats import open_table


def preview_of(text):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', text))


def test_an_invitation_has_a_title_and_a_small_picture_of_the_size_that_it_names(site):
    preview = preview_of(site.http.get("/t/BBBBBB").text)
    assert preview["title"] == "Come and play on Huetable"
    assert preview_of(site.http.get("/").text)["title"].startswith("Huetable")
    assert preview["image"] == f"{site.url}/preview.png"
    picture = site.http.get(preview["image"])
    assert picture.headers["content-type"] == preview["image:type"]
    assert struct.unpack(">II", picture.content[16:24]) == (
        int(preview["image:width"]),
        int(preview["image:height"]),
    )
    assert len(picture.content) < 100_000


def test_a_table_and_a_code_that_is_none_get_the_same_page(site):
    code, _ = open_table(site)
    real, unknown = site.http.get(f"/t/{code}"), site.http.get("/t/BBBBBB")
    assert (real.status_code, real.content) == (unknown.status_code, unknown.content)


def test_the_pictures_address_stays_text():
    tags = preview_tags('http://a"><b>/', invitation=True)
    assert preview_of(tags)["image"] == "http://a&quot;&gt;&lt;b&gt;/preview.png"
