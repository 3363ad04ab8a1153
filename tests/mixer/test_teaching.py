"""The course, a teacher's own lessons and the class book, in Chromium."""

import base64
import csv
import json
import random

from playwright.sync_api import expect

from tests.mixer.playing import (
    FIXTURES,
    LESSON,
    check,
    color,
    counts,
    match_by_eye,
    says,
    slide,
    sliders,
    stored,
)
from tests.support.browser import assert_accessible
from tests.support.pages import code_of, press, start, take_seat


def paste(page, text):
    """All at once, as a paste is: `fill` has the page read the list again after every line."""
    put = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', {bubbles: true})); }"
    page.locator("#colors").evaluate(put, text)


def test_a_teacher_makes_a_lesson_and_a_learner_hands_in_a_result(mixer):
    teacher = mixer("#lessons")
    teacher.fill("#title", "<i>Week 3</i>")
    teacher.fill("#colors", "Name\tHex\n=Sun\t#FF8000\nSea\tteal")
    teacher.get_by_label("Sliders").select_option("both")
    teacher.get_by_label("Attempts").select_option("1")
    teacher.get_by_label("Hide the targets").uncheck()
    teacher.reload()  # The draft is kept.
    expect(teacher.locator(".qr")).to_be_visible()
    says(teacher, "main", "Only this computer can open this link")
    requests = []

    def over_plain_http(page):
        page.add_init_script("delete Navigator.prototype.clipboard")
        page.on("request", lambda request: requests.append((request.method, "?" in request.url)))

    learner = mixer("#" + teacher.input_value("#link").split("#")[1], before=over_plain_http)
    says(learner, ".target", "=Sun#FF8000")
    check(learner, (255, 128, 0))
    learner.click("#next")
    learner.get_by_role("link", name="Lessons").click()
    learner.get_by_role("link", name="Continue").click()
    says(learner, ".mode", "CMY")
    check(learner, (0, 0, 0))
    learner.click("#next")
    expect(learner.get_by_role("button", name="Copy result")).to_have_count(0)
    learner.get_by_label("Your name").fill("=Sara")
    learner.reload()
    says(learner, "h2", "<i>Week 3</i>")
    title, code, *rest = learner.input_value("#result").splitlines()
    says(teacher, "main", code)
    assert [title, *rest] == [
        "Color Mixer: <i>Week 3</i>",
        "Name: =Sara",
        "1 of 2 matched",
        "A match is Delta E 1976 of 5.0 or less. Attempts at each target: 1.",
        "1. =Sun (RGB): ✓ Matched on check 1, Delta E 0.00 [#FF8000 #FF8000]",
        f"2. Sea (CMY): ✗ Missed, closest Delta E {color((0, 128, 128)).delta_e('white', method='76'):.2f}"
        " [#008080 #FFFFFF]",
    ]
    learner.get_by_role("button", name="Copy result").click()
    says(learner, "[role=status]", "Copied.")
    assert set(requests) == {("GET", False)}

    teacher.get_by_role("link", name="Show on a projector").click()
    says(teacher, ".projector", "Scan the code to mix 2 colors")
    expect(teacher.locator(".chip, .swatch")).to_have_count(0)
    teacher.go_back()
    teacher.get_by_role("link", name="Paste results").click()
    teacher.fill("#results", learner.input_value("#result"))
    teacher.reload()
    says(teacher, ".gradebook tbody", "=Sara1✓ 0.00")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Save as CSV").click()
    assert (
        download.value.path().read_text(encoding="utf-8-sig").splitlines()[1].startswith('"\'=Sara",1,0,1,')
    )

    teacher.get_by_label("New class").fill("5B")
    teacher.keyboard.press("Enter")
    teacher.get_by_role("link", name="Open its class book").click()
    teacher.reload()
    says(teacher, "#hardest", "SeaMuch too light: 1 of 1")

    learner.get_by_text("Start over", exact=True).click()
    learner.get_by_role("button", name="Erase my checks").click()
    counts(learner, matched=0, attempts=1)


def test_a_lesson_with_a_fault_gets_its_reason_instead_of_a_link(mixer):
    page = mixer("#lessons")
    page.get_by_label("Sliders").select_option("cmy")
    page.get_by_label("Tolerance").select_option("0.5")
    for text, reason in [
        ("red\n\nblurple", "Line 3, “blurple”: “blurple” is not understood as a color."),
        ("#33CC66\n#5A7C81", "Line 2, “#5A7C81”: CMY cannot make it exactly."),
        ("red\n" * 101, "a lesson has 100 targets at most"),
    ]:
        paste(page, text)
        says(page, "#faults", reason)
        expect(page.locator("#link")).to_have_count(0)
    paste(page, "Gold\tD4AF3\nNavy C100 M80 Y0 K50")
    says(page, ".question", "“D4AF3” looks like a color’s value")
    says(page, "#preview .rows", "#001A80 · CMYFrom CMYK, by the idealized model")
    expect(page.locator("#link")).to_have_count(0)
    paste(page, "80, 20, 60\n50, 80, 20")
    page.get_by_role("radio", name="#33CC66").check()
    expect(page.locator("#link")).to_have_count(0)
    page.get_by_role("button", name="The same for the rest").click()
    says(page, "#preview .rows", "#8033CC · CMY")
    expect(page.locator("#link")).to_be_visible()


def test_a_link_gets_a_qr_code_only_when_it_fits_in_one(mixer):
    page = mixer("#lessons")
    chance = random.Random(1)
    paste(page, "\n".join(f"#{chance.randbytes(3).hex()}, Color {index}" for index in range(100)))
    expect(page.locator(".qr")).to_be_visible()
    paste(page, "\n".join(f"#F00, label {chance.randbytes(30).hex()}" for _ in range(100)))
    says(page, "main", "too long for a QR code")
    page.get_by_role("link", name="Try the lesson").click()
    says(page, ".bench h2", "Round 1 of 100")


def test_a_damaged_link_says_so(mixer):
    says(mixer(f"#lesson={LESSON['link'][:-20]}"), "[role=alert]", "link is damaged")


def test_a_lesson_of_the_course_explains_has_it_mixed_asks_and_counts_as_done(mixer):
    page = mixer("#lessons")
    page.get_by_role("link", name="Start", exact=True).click()
    says(page, "main", "Hue is which color it is")
    page.click("#try")
    assert sliders(page) == (0, 100, 100)
    check(page, (20, 100, 100))
    says(page, "#status", "Leans far toward red. Raise Hue.")
    page.get_by_role("button", name="RGB").click()
    says(page, "#status", "Raise Green.")
    for _ in range(5):
        match_by_eye(page)
        page.click("#next")
    page.get_by_role("button", name="Green").click()
    says(page, "#question", "Not that one")
    page.get_by_role("button", name="Navy").click()
    page.get_by_role("link", name="Primaries of light").click()
    says(page, "main", "Lesson 2 of 10")
    page.get_by_role("link", name="Lessons").click()
    page.select_option("[name=language]", "zh-Hans")
    says(page, "#course-count", "共 10 课，已完成 1 课")


def test_a_lesson_in_paint_is_made_from_a_picture_that_is_sent_nowhere(mixer):
    page = mixer("#lessons")
    picture = page.evaluate("""() => {
        const pen = document.createElement("canvas").getContext("2d");
        for (const [left, color] of [[0, "#3d933e"], [150, "#00ffff"]]) {
            pen.fillStyle = color;
            pen.fillRect(left, 0, 150, 150);
        }
        return pen.canvas.toDataURL().split(",")[1];
    }""")
    requests = []
    page.on("request", lambda request: requests.append((request.method, "?" in request.url)))
    page.set_input_files("#picture", FIXTURES / "lesson-1.json")
    says(page, "main", "cannot open that file as a picture")
    page.set_input_files(
        "#picture", {"name": "a.png", "mimeType": "image/png", "buffer": base64.b64decode(picture)}
    )
    page.locator("canvas").click(position={"x": 250, "y": 20})
    for key in ["ArrowLeft"] * 20 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#colors")).to_have_value("#00FFFF\n#3D933E")
    page.get_by_label("Sliders").select_option("paint")
    expect(page.get_by_text("The nearest that these paints make")).to_have_count(1)
    page.get_by_role("link", name="Try the lesson").click()
    counts(page, attempts=3)
    check(page, (0, 0, 0, 0, 0))
    expect(page.get_by_role("slider")).to_have_count(5)
    says(page, "#status", "Too light. Too dull.")
    assert set(requests) == {("GET", False)}

    page.go_back()
    page.get_by_role("button", name="start another").click()
    expect(page.locator("#colors")).to_have_value("")
    page.locator("#kept").get_by_role("button", name="Open").click()
    expect(page.locator("#colors")).to_have_value("#00FFFF\n#3D933E")


def test_a_lesson_set_as_homework_fills_the_class_book(mixer, site, device):
    teacher, pupil = mixer("#lessons"), device()
    teacher.get_by_role("link", name="Set as homework").first.click()
    start(teacher)
    late = site.http.post(f"/api/tables/{code_of(teacher)}/players", json={"name": "Ann", "wait": True})
    take_seat(pupil, site, code_of(teacher), late.json()["token"])
    teacher.get_by_label("New class").fill("5B")
    teacher.keyboard.press("Enter")
    says(pupil, ".target", "Change the hue")
    slide(pupil, (120, 100, 0))
    press(pupil, "mix")
    says(pupil, ".why", "Much too dark")
    expect(pupil.locator(".delta")).to_be_hidden()
    delta = color((255, 213, 0)).delta_e(color((120, 100, 0)), method="76")
    says(teacher, ".gradebook tbody", f"{delta:.2f}")
    assert_accessible(teacher)
    teacher.get_by_role("link", name="Open its class book").click()
    says(teacher, "#hardest", "Change the hueMuch too dark: 1 of 1")
    says(teacher, ".gradebook tbody", f"{delta:.1f}")


def test_a_class_book_merges_spellings_and_saves_one_csv(mixer):
    book = json.loads((FIXTURES / "classes-1.json").read_text(encoding="utf-8"))
    page = mixer("#classes", before=stored(book, "classes"))
    says(page, ".class-head", "Too early to tell1 pupil")
    page.get_by_text("One pupil with two names?").click()
    page.get_by_role("button", name="Separate").click()
    says(page, ".class-head", "2 pupils")
    page.get_by_label("This name").select_option("Sara")
    page.get_by_label("is the same pupil as").select_option("Sarah")
    page.get_by_role("button", name="Merge").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the class as CSV").click()
    _, *rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert rows == [["Sarah", "Too early to tell", "", "21.5", "7.7", "21.5", "7.66", ""]]
