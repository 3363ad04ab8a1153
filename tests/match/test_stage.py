"""Color Match's reveal and ending, on a small phone and on a television."""

from playwright.sync_api import expect

from tests.boards.recorded import reads
from tests.match.board import NAMES, first_move, off_screen, says
from tests.support import pages, seats
from tests.support.browser import assert_accessible

SMALL_PHONE = {"width": 360, "height": 560}
TELEVISIONS = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
ROWS = ["orange orange orange orange orange", "yellow yellow purple silver red"]

#: The top of each card, the size of its name, and whether that fits on it.
CARDS = """(cards) => cards.map((card) => {
    const name = card.querySelector(".card-name");
    const top = card.closest("li").getBoundingClientRect().top;
    return [top, parseFloat(getComputedStyle(name).fontSize), name.offsetWidth <= card.offsetWidth];
})"""
#: The paints along a line across the picture, at this share of its height.
PAINTS = """(image, share) => {
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [0.08, 0.26, 0.44, 0.62, 0.8].map((x) =>
        `rgb(${canvas.getImageData(x * width, share * height, 1, 1).data.slice(0, 3).join(", ")})`);
}"""


def as_in_rows(state):
    if state["view"]["phase"] != "play":
        return first_move(state)
    color = ROWS[len(state["view"]["rows"]) - 1].split()[state["seat"]]
    return {**state["legal"][0], "color": color}


def test_a_lost_game_ends_on_a_small_phone_with_a_rapport_a_picture_and_a_best_to_beat(word_table, device):
    table = word_table("match", 5, hand=15, questions=2)
    table.run_until(lambda view: view["rows"][0]["cards"], as_in_rows)
    page = table.open(device(viewport=SMALL_PHONE))
    says(page, ".match-rapport", "50%")
    expect(page.locator(".match-rapport")).to_be_in_viewport(ratio=1)
    tops, sizes, fitting = zip(*page.locator(".match-row [data-card]").evaluate_all(CARDS), strict=True)
    assert (len(tops), len(set(tops)), min(sizes) >= 12, all(fitting)) == (5, 1, True, True)

    table.run_to("over")
    says(table.show(page), ".match-rapport", "55%")
    reads(page.locator(".match-highlights strong"), ["Ann Brown and Bob", "banana"])
    expect(page.locator("[data-do=rematch]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".wins")).to_have_count(0)

    last_row = page.locator(".match-line").last.locator(".card")
    paints = last_row.evaluate_all("cards => cards.map((card) => getComputedStyle(card).backgroundColor)")
    page.context.set_offline(True)
    pages.press(page, "picture")
    with page.expect_download() as download:
        pages.press(page, "save-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    assert page.locator("dialog img").evaluate(PAINTS, 0.72) == paints
    assert_accessible(page)
    page.context.set_offline(False)

    table.seats = seats.start(table.seats)
    table.run_to("over")
    says(table.show(page), ".match-best", "A new best! It was 55%")


def test_a_code_typed_on_a_television_leads_to_a_stage_that_fills_it(site, word_table, device):
    table = word_table("match", 5, hand=15, questions=2)
    table.run_until(lambda view: view["rows"][0]["played"] == [0, 1, 2], as_in_rows)
    page = device(viewport=TELEVISIONS[0])
    page.goto(site.url)
    page.locator("[name=code]").fill(table.seats[0].code)
    page.keyboard.press("Enter")
    pages.press(page, "become-tv")
    reads(page.locator(".tv .match-slot[data-due=true] bdi"), NAMES[3:5])

    for phase, part, share in [("play", ".match-clue", 0.2), ("reveal", ".match-row .card", 0.25)]:
        table.run_to(phase, as_in_rows)
        for screen in TELEVISIONS:
            table.show(page).set_viewport_size(screen)
            assert page.locator(part).first.bounding_box()["height"] > share * screen["height"]
            assert off_screen(page) == []
    assert page.locator(".match-stage").bounding_box()["width"] > 0.95 * TELEVISIONS[1]["width"]

    table.run_to("over")
    expect(table.show(page).locator(".qr")).to_be_in_viewport(ratio=1)
    assert off_screen(page) == []
