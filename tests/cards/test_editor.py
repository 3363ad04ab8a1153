"""Writing, pasting and uploading cards in the lobby, in Chromium."""

import json
from pathlib import Path

from playwright.sync_api import expect

from huetable.words.card_lists import read_cards
from tests.support import pages
from tests.support.browser import assert_accessible
from tests.support.node import wait_until

KEPT = (Path(__file__).parent / "fixtures/kept-1.json").read_text(encoding="utf-8")
KEPT_CARDS = json.loads(KEPT)["cards"]


class Editor:
    def __init__(self, page, site, kept=None):
        self.page, self.site = page, site
        self.code = pages.open_table(page, site, "match")
        if kept:
            page.evaluate("(kept) => localStorage.setItem('huetable.cards', kept)", kept)
        pages.unfold(page, "setup", "options-cards")
        self.box = page.locator(".cards-editor")
        self.problem = self.box.locator(".cards-problem")
        self.preview = self.box.locator(".cards-grid bdi")

    def press(self, name):
        self.box.get_by_role("button", name=name, exact=True).click()

    def write(self, *topics):
        self.press("Write a card")
        expect(self.box.get_by_role("textbox").first).to_be_focused()
        for topic in topics:
            self.page.keyboard.insert_text(topic)
            self.page.keyboard.press("Enter")
        self.press("Close")  # It adds the card as far as it is written.

    def upload(self, data, name="cards.csv"):
        self.box.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})

    def expect_on_table(self, cards):
        token = self.page.evaluate("JSON.parse(localStorage['huetable.tables']).tables[0].tokens[0]")
        path, headers = f"/api/tables/{self.code}/cards", {"Authorization": f"Bearer {token}"}
        wait_until(lambda: self.site.http.get(path, headers=headers).json() == cards)

    def stored(self):
        return json.loads(self.page.evaluate("localStorage['huetable.cards']"))


def test_cards_that_were_written_and_uploaded_are_played_alone_and_kept_for_the_next_table(site, device):
    page = device()
    editor = Editor(page, site)
    editor.write("<b>Fruit</b>", "Beach")
    editor.press("Paste or upload a list")
    editor.upload("主題一；主題二\r\n水果；我們學校\r\n".encode("big5"))
    expect(editor.preview).to_have_text(["水果", "我們學校"])
    editor.expect_on_table([["<b>Fruit</b>", "Beach"]])
    editor.press("Add this card")
    cards = [["水果", "我們學校"], ["<b>Fruit</b>", "Beach"]]
    editor.expect_on_table(cards)

    page.locator("[name=alone]").check()
    page.locator("[name=preset][value=gentle]").check()
    expect(page.locator("[name=preset][value=anniversary]")).to_be_disabled()
    for game in ("master", "match"):
        page.locator(f".game-picker [value={game}]").click()
        expect(page.locator(f".game-picker [value={game}]")).to_have_attribute("aria-pressed", "true")
    page.locator(".options-all > summary").click()
    page.locator("[name=level]").select_option("1")
    page.locator("[name=questions]").select_option("2")
    pages.add_bots(page)
    pages.start(page)
    topics = set()
    for question in (1, 2):
        expect(page.locator(".match-stage")).to_contain_text(f"Question \u2068{question}\u2069 of")
        topics.add(page.locator(".match-topic").inner_text())
        clue, hand = page.locator("[name=clue]"), page.locator(".match-choice")
        expect(clue.or_(hand)).to_be_visible()
        if clue.count():
            clue.fill("banana")
            clue.press("Enter")
        hand.locator("[name=card]").first.press("Space")
        hand.locator("[type=submit]").click()
    assert topics == {"水果", "<b>Fruit</b>"}
    page.get_by_role("button", name="Reveal").click()
    expect(page.locator(".afterwards")).to_be_attached()

    later = Editor(page, site)
    later.press("Use all")
    later.expect_on_table(cards)


def test_cards_kept_by_the_first_release_can_be_changed_deleted_restored_and_downloaded(site, device):
    page = device()
    editor = Editor(page, site, KEPT)
    editor.box.get_by_role("checkbox").first.check()
    editor.box.get_by_role("button", name="Change").first.click()
    editor.box.get_by_role("textbox").first.fill('=1+1, "two"')
    editor.press("Save")
    cards = [['=1+1, "two"', "Our school", "Summer"], *KEPT_CARDS[1:]]
    editor.expect_on_table(cards[:1])
    editor.press("Delete all")
    editor.expect_on_table([])
    editor.press("Undo")
    editor.expect_on_table(cards[:1])
    assert editor.stored() == {"version": 1, "cards": cards}
    with page.expect_download() as download:
        editor.press("Download as CSV")
    data = download.value.path().read_bytes()
    assert b"\"'=1+1" in data
    assert read_cards(data).cards == cards


def test_a_doubt_is_settled_in_the_preview_and_a_bad_file_is_explained(site, device):
    page = device()
    editor = Editor(page, site)
    editor.press("Paste or upload a list")
    editor.box.get_by_label("Your list").fill("Summer\nSalt, pepper; Sun")
    expect(editor.problem).to_contain_text("more than one kind of separator")
    editor.press("Semicolon ( ; )")
    editor.box.get_by_label("Row \u20681\u2069").uncheck()
    expect(editor.preview).to_have_text(["Salt, pepper", "Sun"])
    editor.box.get_by_label("Column \u20681\u2069").uncheck()
    expect(editor.preview).to_have_text(["Sun"])
    editor.press("Close")
    editor.press("Paste or upload a list")
    editor.upload(b"Fruit\n" * 501)
    expect(editor.problem).to_contain_text("more than \u2068500\u2069 cards")
    editor.upload(b"PK\x03\x04xl/workbook.xml", "cards.xlsx")
    expect(editor.problem).to_contain_text("spreadsheet cannot be read")
    editor.press("Paste instead")
    expect(editor.box.get_by_label("Your list")).to_have_value("Summer\nSalt, pepper; Sun")
    page.route("**/api/cards*", lambda route: route.abort())
    editor.upload(b"Fruit".ljust(256 * 1024 + 1))
    expect(editor.problem).to_contain_text("larger than \u2068256\u2069 KB")
    editor.upload(b"Fruit")
    expect(editor.problem).to_contain_text("could not be sent")
    page.unroute_all()
    editor.press("Try again")
    expect(editor.preview).to_have_text(["Fruit"])


def test_a_card_that_does_not_fit_on_a_full_table_is_kept(site, device):
    cards = [[f"Topic number {number}"] for number in range(500)]
    editor = Editor(device(), site, json.dumps({"version": 1, "cards": cards}))
    editor.press("Use all")
    editor.write("One more")
    expect(editor.problem).to_contain_text("at most \u2068500\u2069 cards")
    editor.expect_on_table(cards)
    assert editor.stored()["cards"] == [["One more"], *cards]


def test_what_a_later_release_kept_is_not_overwritten(site, device):
    later = {"version": 2, "decks": {"Friday": KEPT_CARDS}}
    editor = Editor(device(), site, json.dumps(later))
    editor.write("Fruit")
    editor.expect_on_table([["Fruit"]])
    expect(editor.problem).to_contain_text("cannot keep your cards")
    assert editor.stored() == later


def test_the_editor_is_accessible_in_persian_on_a_dark_phone(site, device):
    page = device("fa", color_scheme="dark")
    editor = Editor(page, site, KEPT)
    editor.press("چسباندن یا بارگذاری فهرست")
    editor.upload(f"موضوع\n{'خوراکی' * 30}، مدرسه".encode())
    expect(editor.preview).to_have_count(2)
    editor.box.locator("summary").click()
    assert_accessible(page)
    editor.box.locator(".cards-tools button").first.click()
    assert_accessible(page)


def test_a_card_being_typed_is_saved_by_changing_another_and_by_start(site, device):
    page = device()
    editor = Editor(page, site)
    editor.write("Fruit")
    page.locator("[name=alone]").check()
    expect(page.locator(".setup > summary")).to_contain_text("Only the table’s own card")
    pages.add_bots(page)
    editor.press("Write a card")
    editor.box.get_by_role("textbox").first.fill("Pets")
    editor.box.get_by_role("button", name="Fruit").first.click()
    editor.expect_on_table([["Pets"], ["Fruit"]])
    editor.box.get_by_role("textbox").first.fill("Fresh fruit")
    pages.start(page)
    editor.expect_on_table([["Pets"], ["Fresh fruit"]])
