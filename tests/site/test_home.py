"""The home page, and what a device remembers."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.site.tables import person
from tests.support import pages, seats
from tests.support.pages import press


def store(page, site, values):
    page.goto(f"{site.url}/healthz")
    page.evaluate("values => Object.assign(localStorage, values)", values)


def test_one_person_starts_any_game_in_two_clicks(site, device):
    page = device()
    for game, players in [("match", 3), ("master", 4), ("coloretto", 4)]:
        page.goto(site.url)
        press(page.locator(f".tile[data-game={game}]"), "play")
        if game == "coloretto":
            page.get_by_role("radio", name="Classic").check()
            page.locator("[name=seats]").select_option("4")
            page.locator("[name=level]").select_option("easy")
            page.reload()  # The choice is remembered.
            press(page.locator(f".tile[data-game={game}]"), "play")
        page.get_by_role("button", name="Play with bots").click()
        expect(page.locator(pages.BOARD)).to_be_visible()
        table = seats.Seat(site, pages.code_of(page), None).state["table"]
        assert (table["game"], len(table["players"]), table["in_progress"]) == (game, players, True)
    assert [player.get("bot") for player in table["players"]] == [None, "easy", "easy", "easy"]
    assert table["options"] == {"rules": "classic"}
    page.go_back()
    page.locator(".tile[data-game=mixer] .primary").click()
    expect(page).to_have_url(f"{site.url}/mixer/")


def test_a_table_for_friends_needs_a_name_which_is_offered_again(site, device):
    page = device("zh-Hans")
    page.goto(site.url)
    press(page.locator(".tile").first, "play")
    for name in (" ", "x" * 41):
        page.locator("[name=name]").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".problem")).to_have_text("请输入 1 到 \u206840\u2069 个字符的名字。")
    page.locator("[name=name]").fill(" 小明 ")
    page.locator("[value=friends]").dblclick()
    expect(person(page, "小明")).to_be_visible()
    page.goto(site.url)
    expect(page.locator(".known")).to_have_count(1)
    press(page.locator(".tile").first, "play")
    expect(page.locator("[name=name]")).to_have_value("小明")


def test_a_code_is_taken_however_it_is_typed_and_a_wrong_one_is_explained(site, device):
    code, _ = seats.open_table(site)
    persian = code.lower().translate(str.maketrans("23456789", "۲۳۴۵۶۷۸۹"))
    page = device()
    page.goto(f"{site.url}/t/BBB%25BB")
    expect(page.locator(".problem")).to_have_text("There is no table with that code.")
    page.locator("[name=code]").fill(f" {persian[:3]}-{persian[3:]} ")
    page.keyboard.press("Enter")
    expect(person(page, "Bob")).to_be_visible()
    assert page.url == f"{site.url}/t/{code}"


def test_your_tables_lead_back_to_your_seat_until_you_leave(site, device):
    page = device()
    first = pages.open_table(page, site, "match")
    pages.open_table(page, site, "coloretto")
    page.goto(site.url)
    expect(page.locator(".known b")).to_have_text(["Coloretto", "Color Match"])
    page.locator(".known", has_text=first).click()
    expect(person(page, "Ann")).to_contain_text("You")
    press(pages.open_menu(page), "leave")
    press(page, "confirm")
    expect(page.locator(".known b")).to_have_text(["Coloretto"])


def test_the_language_theme_and_silence_that_were_chosen_are_kept(site, device):
    page = device(color_scheme="dark")
    page.goto(site.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.locator("[name=theme]").select_option("light")
    page.locator("[name=language]").select_option("zh-Hant")
    press(page, "mute")
    page.reload()
    expect(page.locator("html[lang=zh-Hant][data-theme=light]")).to_be_attached()
    expect(page.locator("[data-do=mute]")).to_have_accessible_name("開啟音效")


def test_what_version_1_stored_still_opens(site, device):
    code, tokens = seats.open_table(site, "match")
    text = (Path(__file__).parent / "fixtures/storage-1.json").read_text(encoding="utf-8")
    stored = json.loads(text.replace("CODE", code).replace("TOKEN", tokens[1]))
    page = device()
    store(page, site, {key: json.dumps(value) for key, value in stored.items()})
    page.goto(site.url)
    expect(page.locator("html[lang=fa][data-theme=dark]")).to_be_attached()
    expect(page.locator("[data-do=mute]")).to_have_accessible_name("وصل صدا")
    page.locator(".known").click()
    expect(person(page, "Bob")).to_contain_text("شما")


def test_damaged_storage_stops_nothing(site, device):
    page = device()
    tables = [None, 7, {"code": "X", "tokens": "y", "seen": 1}, {"code": "X", "tokens": [], "seen": "?"}]
    damaged = {"tables": json.dumps({"tables": tables}), "name": "[1]", "language": "{", "theme": "null"}
    store(page, site, {f"huetable.{key}": value for key, value in damaged.items()})
    pages.open_table(page, site)
    page.goto(site.url)
    expect(page.locator(".known")).to_have_count(1)


def test_with_storage_blocked_a_refresh_still_keeps_the_seat(site, device):
    page = device()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    pages.open_table(page, site)
    page.reload()
    expect(person(page, "Ann")).to_contain_text("You")
