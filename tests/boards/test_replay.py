"""Stepping through a finished game, its record as a file, and the coach's review."""

import json

import pytest
from playwright.sync_api import expect

from tests.boards.recorded import choose_file, open_record, played_out, reads, record_of, told
from tests.support.browser import assert_accessible
from tests.support.seats import finish, open_table, sit, start

SHORT = record_of(
    "coloretto", 2, told("red blue plus2, 0 draw, plus2, 0 place 2, 1 take 0, 0 take 2"), rounds=1
)


@pytest.fixture
def page(device):
    return device(viewport={"width": 500, "height": 700})


def test_a_tables_game_is_stepped_through_downloaded_and_opened_again(site, page):
    seats = start(sit(site, rounds=1))
    moves = finish(seats)
    code, scores = seats[0].code, [player["score"] for player in seats[0].state["view"]["players"]]
    for seat in seats:
        seat.close()
    page.goto(f"{site.url}/replay?table={code}")
    expect(page.get_by_role("link", name="To the table")).to_have_attribute("href", f"t/{code}")
    for _ in moves:
        expect(page.locator(".co-result")).to_have_count(0)
        page.get_by_role("button", name="Next move").click()
    reads(page.locator(".co-score"), scores)
    expect(page.locator(".co-result")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    saved = download.value.path().read_bytes()
    assert json.loads(saved) == site.http.get(f"/api/tables/{code}/record").json()
    reads(open_record(page, site, saved, at_end=True).locator(".co-score"), scores)


def test_arrows_step_and_play_runs_to_the_end(site, page):
    page.clock.install()
    open_record(page, site, SHORT)
    page.keyboard.press("ArrowRight")
    reads(page.locator(".co-drawn .card-name"), ["Bonus"])
    reads(page.locator(".announcer p"), ["Ann’s turn", "Ann drew Bonus."])
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".co-drawn .card")).to_have_count(0)
    page.get_by_role("button", name="Play", exact=True).click()
    for step in (1, 2, 3):
        expect(page.locator(f'.replay-stage:not([data-step="{step - 1}"])')).to_be_visible()
        page.clock.fast_forward(1500)
    reads(page.locator(".co-result h2"), ["Ann wins with a score of 4"])
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


@pytest.mark.parametrize(("game", "language"), [("match", "fa"), ("master", "zh-Hant")])
def test_a_word_game_shows_a_chosen_hand_at_the_same_move(site, device, game, language):
    page = open_record(device(language), site, played_out(game, 4))
    page.get_by_role("slider").fill("1")
    expect(page.locator(".match-hand")).to_have_count(0)
    page.locator(".replay-tools select").select_option(index=2)
    expect(page.locator(".match-hand .card").first).to_be_visible()
    expect(page.get_by_role("slider")).to_have_value("1")
    assert_accessible(page)
    page.get_by_role("slider").press("End")
    expect(page.locator(".match")).to_have_attribute("data-phase", "over")


def test_a_record_may_stop_anywhere_and_need_not_name_its_players(site, page):
    page.goto(f"{site.url}/replay")
    for game, seats in [("coloretto", 2), ("match", 3), ("master", 4)]:
        record = played_out(game, seats)
        for count in (0, 2):
            name = f"{game} after {count}"
            choose_file(page, {**record, "names": [name] * seats, "events": record["events"][:count]})
            expect(page.locator(".replay")).to_contain_text(name)
            page.get_by_role("slider").press("End")
    choose_file(page, {**record, "names": None})
    reads(page.locator(".replay-tools option").last, ["With Player 4’s hand"])


def test_files_as_editors_save_them_open_alike(site, page):
    page.goto(f"{site.url}/replay")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        name = f"<b>王 {encoding}"
        text = json.dumps({**SHORT, "names": [name, "Bob"]}, indent=2, ensure_ascii=False)
        choose_file(page, text.replace("\n", "\r\n").encode(encoding))
        reads(page.locator(".co-name"), [name, "Bob"])


def test_a_file_of_many_records_offers_each_and_one_bad_line_spoils_no_other(site, page):
    page.goto(f"{site.url}/replay")
    choose_file(page, "\r\n".join(['{"format": 1, "ev', "", json.dumps(SHORT), ""]).encode("utf-16"))
    expect(page.locator(".replay [role=alert]")).to_contain_text("damaged")
    page.get_by_label("Which game").select_option(index=1)
    reads(page.locator(".co-name"), ["Ann", "Bob"])
    expect(page.locator(".replay [role=alert]")).to_have_count(0)


def test_of_two_files_the_later_stays_open_though_the_earlier_is_answered_last(site, page):
    page.goto(f"{site.url}/replay")
    held = []
    page.route("**/api/replay", lambda route: route.fallback() if held else held.append(route))
    with page.expect_request("**/api/replay"):
        choose_file(page, {**SHORT, "names": ["Early", "Bob"]})
    choose_file(page, SHORT)
    reads(page.locator(".co-name"), ["Ann", "Bob"])
    with page.expect_request_finished():
        held[0].fallback()
    page.get_by_role("slider").press("End")
    reads(page.locator(".co-result h2"), ["Ann wins with a score of 4"])
    page.reload()
    reads(page.locator(".co-name"), ["Ann", "Bob"])


def test_a_bad_file_is_explained_and_the_open_game_stays(site, page):
    open_record(page, site, SHORT, at_end=True)
    out_of_turn = {**SHORT, "events": told("red blue plus2, 1 draw")}
    for content, words in [
        (b" \r\n", "This file is empty."),
        (b"\x89PNG\r\n\x1a\n", "This is not a game’s record"),
        (out_of_turn, "Event 4 of this record is damaged, or against the rules."),
        ({**SHORT, "format": 2}, "newer Huetable"),
        ({**SHORT, "game": "chess"}, "a game that Huetable does not have"),
        ({**SHORT, "options": {"rounds": 9}}, "options or number of players"),
        ({"format": 1, "game": "mixer", "seats": 1, "events": []}, "Color Mixer, which has no replay"),
        (b" " * (2**21 + 1), "too large"),
    ]:
        choose_file(page, content)
        reads(page.locator(".replay-problem b"), [words], part=True)
    page.context.set_offline(True)
    choose_file(page, SHORT)
    expect(page.locator(".replay [role=alert]")).to_contain_text("cannot be reached")
    reads(page.locator(".co-result h2"), ["Ann wins with a score of 4"])


def test_a_table_with_no_finished_game_says_so(site, device):
    page = device()
    page.goto(f"{site.url}/replay?table={open_table(site)[0]}")
    expect(page.locator(".replay [role=alert]")).to_have_text("No game has been finished at this table yet.")
    assert_accessible(page)
