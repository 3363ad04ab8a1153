"""Color Race in Chromium."""

import csv
import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.mixer.playing import painted, says, slide, sliders
from tests.race.test_table import LESSON
from tests.support.browser import DESKTOP, assert_accessible
from tests.support.pages import add_bots, code_of, join, open_table, press, start, unfold, watch


def test_a_teacher_races_a_lesson_and_keeps_the_results(site, device):
    teacher = device(viewport=DESKTOP)
    teacher.goto(f"{site.url}/mixer/#lessons")
    teacher.fill("#colors", "Pumpkin, #FF7518\nLagoon, teal, CMY")
    teacher.locator(".columns").get_by_role("link", name="Race it").click()
    says(teacher, ".lobby", "2 targets from a lesson")
    pupil, television = device("fa"), device(viewport=DESKTOP)
    join(pupil, site, code_of(teacher), "=سارا")
    add_bots(teacher, 6, "hard")
    assert_accessible(teacher)
    watch(television, site, code_of(teacher), tv=True)
    start(teacher, pupil, television)

    says(television, ".race", "Pumpkin6 of 7 handed in")
    assert "FF7518" not in pupil.locator("main").aria_snapshot()
    slide(pupil, (0, 0, 200))
    says(pupil, ".rounds-head", "۶")
    pupil.reload()
    expect(pupil.get_by_role("slider").last).to_have_value("200")
    assert_accessible(pupil)
    press(pupil, "mix")
    expect(pupil.locator(".why")).to_be_visible()
    delta_on_the_phone = pupil.locator(".delta strong").text_content()
    says(television, ".race-answer", "#FF7518")
    says(television, ".race-mosaic li:last-child", "0=سارا")
    teacher.get_by_label("Name only the top five").check()
    expect(television.locator(".race")).not_to_contain_text("سارا")
    expect(pupil.locator(".race-mosaic")).to_contain_text("سارا")
    assert_accessible(pupil)

    press(teacher, "next")
    says(teacher, ".race", "Lagoon6 of 7 handed in")
    says(television, ".rounds-roll [data-done=false]", "=سارا")
    expect(teacher.locator(".bar .code")).to_have_text(code_of(teacher))
    expect(teacher.locator(".bar .code")).to_be_in_viewport(ratio=1)
    assert sliders(pupil) == (0, 0, 0)
    press(teacher, "close-round")
    press(teacher, "next")
    teacher.get_by_text("Everyone’s results").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Save as CSV").click()
    headings, *_, last = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert headings[:4] == ["Name", "Points", "1. Pumpkin: Delta E", "1. Pumpkin: Points"]
    assert float(last[2]) == float(delta_on_the_phone.strip("\u2066\u2069").replace("٫", "."))
    assert (last[:2], last[3:]) == (["'=سارا", "0"], ["0", "", ""])
    assert_accessible(teacher)

    press(teacher, "lobby")
    unfold(teacher, "setup")
    teacher.get_by_role("button", name="Use random targets").click()
    says(pupil, ".lobby", "کلاس")
    expect(pupil.locator(".lobby")).not_to_contain_text("از یک درس")
    press(teacher, "replay")
    expect(teacher.locator(".replay-stage [type=range]")).to_have_attribute("max", "3")


def test_a_guided_race_against_bots_fits_a_small_phone_and_can_be_won(site, device):
    page = device(viewport={"width": 360, "height": 560})
    open_table(page, site, "race", way="guide")
    for tip in ("Slide until both halves look alike", "Start with the strongest"):
        says(page, ".guide", tip)
        expect(page.locator("[data-do=mix]")).to_be_in_viewport(ratio=1)
        slide(page, painted(page))
        press(page, "mix")
        says(page, ".race-earned", "200 points")
        press(page, "next")
    says(page, ".rounds-finale h3", "Ann wins!")


def test_a_teacher_sets_homework_alone_and_the_sheet_fills_by_itself(site, device):
    options = {"targets": LESSON, "leader_mixes": False, "pace": "own"}
    teacher, pupil = device(viewport=DESKTOP), device(viewport={"width": 360, "height": 560})
    teacher.goto(
        f"{site.url}/#new={quote(json.dumps({'game': 'race', 'name': 'Teacher', 'options': options}))}"
    )
    start(teacher)
    says(teacher, ".race-desk", "Nobody has come yet")
    says(teacher, ".race-desk .code", code_of(teacher))
    join(pupil, site, code_of(teacher), "Ann")
    says(pupil, ".rounds-head", "Target 1 of 2")
    slide(pupil, (200, 100, 30))
    expect(pupil.locator("[data-do=mix]")).to_be_in_viewport(ratio=1)
    press(pupil, "mix")
    says(pupil, ".race-earned", "168 points")
    says(teacher, ".gradebook tbody", "Ann168")
    assert_accessible(pupil)
    pupil.reload()
    says(pupil, ".rounds-head", "Target 2 of 2")
    slide(pupil, (97, 50, 50))
    press(pupil, "mix")
    press(pupil, "go-on")
    says(pupil, ".race-summary", "368 of 400 points")
    says(teacher, ".race-desk", "1 of 1 have finished")
    assert_accessible(teacher)
    press(teacher, "finish")
    press(teacher, "confirm")
    says(pupil, ".race-summary", "This homework is closed.")
    press(teacher, "replay")
    teacher.locator("[data-go=last]").click()
    says(teacher, ".gradebook tbody", "Ann368")
