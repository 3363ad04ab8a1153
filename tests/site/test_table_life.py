"""Chat, the timer, coming and going, and the next game."""

import json
import re

from playwright.sync_api import expect

from tests.site.tables import coloretto_turn, person, seated
from tests.support import pages, seats
from tests.support.pages import press


def chat_texts(seat):
    seat.synced()
    return [line.get("text") or line["reaction"] for line in seat.newest["chat"]["lines"]]


def test_chat_and_reactions_go_both_ways_until_the_host_turns_them_off(site, device):
    ann, bob = seats.sit(site, social=True)
    page = seated(device(), site, ann)
    bob.do(type="say", text="hello")
    expect(page.locator("[data-do=chat]")).to_have_accessible_name(re.compile("1.* unread"))
    press(page, "chat")
    page.locator("[name=text]").fill("hi")
    page.keyboard.press("Enter")
    expect(page.locator("[name=text]")).to_have_value("")
    press(page, "clap")
    expect(page.locator(".chat").get_by_role("img", name="Applause")).to_be_visible()
    assert chat_texts(bob) == ["hello", "hi", "clap"]
    page.keyboard.press("Escape")
    expect(page.locator("[data-do=chat]")).to_be_focused()
    expect(page.locator("[data-do=chat]")).to_have_accessible_name("Chat")

    page.locator(".house").evaluate(
        "(house) => house.querySelectorAll('input').forEach((box) => box.click())"
    )
    bob.until(lambda state: state["table"]["house"].items() >= {"chat": False, "hints": False}.items())
    expect(page.locator("[data-do=chat]")).to_have_count(0)


def test_the_enter_that_confirms_an_input_method_sends_nothing(site, device):
    ann, bob = seats.sit(site, social=True)
    page = seated(device("zh-Hans"), site, ann)
    press(page, "chat")
    page.locator("[name=text]").fill("你")
    keyboard = page.context.new_cdp_session(page)
    enter = {"type": "keyDown", "key": "Enter", "code": "Enter", "text": "\r"}
    # Safari has ended the composition by then, and leaves only the 229.
    keyboard.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 229})
    keyboard.send("Input.imeSetComposition", {"text": "hao", "selectionStart": 3, "selectionEnd": 3})
    keyboard.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 13})
    keyboard.send("Input.insertText", {"text": "好"})
    page.keyboard.press("Enter")
    expect(page.locator(".chat .line").last).to_contain_text("你好")
    assert chat_texts(bob) == ["你好"]


def test_color_match_is_silent_until_the_last_card_and_keeps_what_was_typed(site, device):
    table = seats.start(seats.sit(site, "match", questions=1))
    page = seated(device(), site, table[0])
    press(page, "chat")
    page.locator("[name=text]").fill("psst")
    page.keyboard.press("Enter")
    expect(page.locator(".chat")).to_contain_text("silent until the last card")
    expect(page.locator("[data-do=clap]")).to_be_disabled()
    for _ in ("clue", "card", "card"):
        seats.step(table)
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".chat .line")).to_have_text([re.compile("psst")])


def test_the_timer_counts_down_left_to_right_in_persian_digits(site, device):
    ann, bob = seats.sit(site)
    page = seated(device("fa"), site, ann)
    pages.unfold(page, "house")
    page.locator("[name=timer]").select_option("300")
    pages.start(page)
    assert bob.until(lambda state: state["progress"])["table"]["house"]["timer"] == 300
    clock = page.get_by_role("timer")
    expect(clock).to_have_text(re.compile("^\u2066۴\u2069:\u2066[۰-۵][۰-۹]\u2069$"))
    lefts = clock.evaluate("""(clock) => [...clock.childNodes].map((text) => {
        const range = new Range();
        range.selectNode(text);
        return range.getBoundingClientRect().left;
    })""")
    assert len(lefts) == 3
    assert lefts == sorted(lefts)


def test_the_host_passes_the_role_on_and_the_new_host_removes_them(site, device):
    ann, bob = (seated(device(), site, seat) for seat in seats.sit(site))
    press(person(ann, "Bob"), "person")
    press(ann, "pass-host")
    expect(ann.locator(".start")).to_contain_text("Bob")
    press(person(bob, "Ann"), "person")
    press(bob, "remove")
    press(bob, "confirm")
    expect(ann.locator(".notices")).to_have_text("You no longer have a seat at this table.")
    expect(ann.locator(".take-a-seat")).to_be_visible()
    expect(pages.players(bob)).to_have_count(1)
    expect(bob.locator("dialog")).to_have_count(0)


def test_a_table_goes_on_without_its_host_who_later_takes_their_seat_back(site, device):
    ann, bob = seats.sit(site)
    table = seats.start([ann, bob])
    while not ann.state["legal"]:
        seats.step(table)
    ann.close()
    page = seated(device(), site, bob)
    press(page, "become-host")
    press(page.locator("[data-banner=missed]"), "cover")
    bob.until(lambda state: state["legal"])

    seated(device(), site, ann)
    bob.until(lambda state: not any(player.get("covered") for player in state["table"]["players"]))


def test_a_finished_game_is_kept_and_followed_by_others_at_the_same_link_with_a_tally(site, device):
    ann, bob = seats.sit(site, rounds=1)
    page = seated(device(), site, ann)
    link = page.url
    seats.finish(seats.start([ann, bob]))
    with page.expect_download() as download:
        press(page, "download")
    record = site.http.get(f"/api/tables/{ann.code}/record").json()
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == record

    press(page, "rematch")
    for seat in (ann, bob):
        seat.until(lambda state: not state["over"])
    seats.finish([ann, bob])
    won = [player["wins"] for player in ann.state["table"]["players"] if player.get("wins")]
    wins = [re.compile(rf"^\D*{count}\D* win") for count in won]
    expect(page.locator(".afterwards h2")).to_contain_text("2")
    expect(page.locator(".wins")).to_have_text(wins)

    press(page, "lobby")
    page.locator(".game-picker [value=match]").click()
    pages.start(page)
    expect(page.locator(".match")).to_be_visible()
    press(pages.open_menu(page), "end")
    press(page, "confirm")
    expect(page.locator(".lobby .wins")).to_have_text(wins)
    assert page.url == link
    press(page, "replay")
    expect(page.locator(".replay .co")).to_be_visible()


def test_a_turn_sounds_unless_it_is_muted(site, device):
    page = device()
    page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    )
    table = mover, _ = coloretto_turn(page, site)

    def notes_in_a_round():
        page.evaluate("notes = 0")
        for _ in ("draw", "place", "draw", "place"):
            seats.step(table, lambda state: state["legal"][0])
            pages.catch_up(page, mover)
        assert pages.has_turn(page)
        return page.evaluate("notes")

    menu = pages.open_menu(page)
    press(menu, "mute")
    assert notes_in_a_round() == 0
    press(menu, "mute")
    assert notes_in_a_round() > 0


def test_focus_and_half_typed_text_survive_what_others_do(site, device):
    ann, _ = seats.sit(site)
    page = device()
    pages.watch(page, site, ann.code)
    page.locator("[name=name]").press_sequentially("Cy")
    ann.do(type="add_bot")
    ann.do(type="say", text="hello")
    pages.catch_up(page, ann)
    page.keyboard.type("rus\n")
    expect(person(page, "Cyrus")).to_contain_text("You")
