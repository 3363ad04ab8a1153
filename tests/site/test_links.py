"""Links as chat apps pass them on. `web/src/site/addresses.test.ts` has the many ways in which they do."""

import pytest
from playwright.sync_api import expect

from tests.mixer.playing import LESSON, says
from tests.support import pages, seats


@pytest.mark.parametrize(
    ("arrived", "meant"),
    [
        ("/，八点开始", "/"),
        ("/)", "/"),
        ("/replay.", "/replay"),
        ("/replay/?table=BCD234", "/replay?table=BCD234"),
        ("/replay%3Ftable=BCD234", "/replay?table=BCD234"),
        ("/Mixer", "/mixer/"),
        ("/mixer/。", "/mixer/"),
        ("/mixer%23daily", "/mixer/#daily"),
    ],
)
def test_an_address_that_was_spoiled_on_its_way_leads_to_its_page(site, arrived, meant):
    assert site.http.get(arrived).headers["location"] == meant


@pytest.mark.parametrize("path", ["/nowhere", "/t/", "/mixer/no/where", "/assets/gone.js", "/apiary"])
def test_an_unknown_address_is_a_page(site, path):
    answer = site.http.get(path)
    assert (answer.status_code, answer.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert answer.headers["cache-control"] == "no-cache"


def test_the_api_keeps_its_errors_in_json(site):
    answers = [site.http.get("/api/nowhere"), site.http.get("/api"), site.http.post("/nowhere")]
    assert [answer.json()["code"] for answer in answers] == ["not_found"] * 3


def test_spoiled_links_open_their_table_seat_and_lesson(site, device):
    code, (token, _) = seats.open_table(site)
    page = device()
    page.goto(f"{site.url}/t/{code}，八点开始")
    expect(page.locator(".take-a-seat")).to_be_visible()
    assert page.url == f"{site.url}/t/{code}"

    page.goto(f"{site.url}/no/such/page")
    says(page, ".problem", "no page at this address")
    for typed in ("See you all at eight", f"你的座位：{site.url}/t/{code}#seat={token}。"):
        page.locator("[name=code]").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("form .problem, [data-do=start]")).to_be_visible()
    pages.connected(page)
    expect(page.locator("[data-do=start]")).to_be_visible()

    page.goto(f"{site.url}/mixer/%23lesson={LESSON['link']}。")
    says(page, ".target", "Pumpkin")
