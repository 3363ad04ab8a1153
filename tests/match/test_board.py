"""Color Match, as it is played in a browser."""

import re

from playwright.sync_api import expect

from tests.boards.recorded import plain, reads
from tests.match.board import (
    NAMES,
    announced,
    colors_in,
    first_move,
    give_clue,
    off_screen,
    play,
    play_on_pages,
    says,
    tab_to,
)
from tests.support import pages
from tests.support.browser import assert_accessible

TELEVISION = {"width": 1280, "height": 720}


def one_stray(state):
    """Seat 2 alone plays another card in the last row."""
    view = state["view"]
    stray = state["seat"] == 2 and view["phase"] == "play" and len(view["rows"]) == view["questions"]
    return state["legal"][-1] if stray else first_move(state)


def asks(state):
    return state["view"]["phase"] == "clue"


def frozen(table, device):
    """A page with motion, whose clock runs only when the test says so."""
    page = device(reduced_motion="no-preference")
    page.clock.install()
    table.open(page).clock.pause_at(page.evaluate("Date.now()") / 1000 + 600)
    return page


def test_three_people_win_a_whole_game_in_three_languages_and_deal_again(word_table, device):
    table = word_table("match", 3, questions=3)
    phones = [table.open(device(language), seat) for seat, language in enumerate(["en", "zh-Hans", "fa"])]
    hand, removed = table.view["hand"], table.view["removed"]
    assert [colors_in(phones[1], part) for part in (".match-hand", ".match-removed")] == [hand, removed]

    play_on_pages(table, phones)

    for phone, verdict in zip(phones, ["Everyone wins!", "大家都赢了", "همه بردید!"], strict=True):
        says(phone, ".match-status h2", verdict)
        assert colors_in(phone, ".match-tableau") == [color for color in hand[:3] for _ in phones]
    pages.press(phones[0], "rematch")
    for phone in phones:
        expect(phone.locator(".match-hand .card")).to_have_count(10)


def test_a_lost_game_says_how_close_it_came_and_shows_the_card_that_lost_it(word_table, device):
    table = word_table("match", 3)
    table.run_to("over", one_stray)
    page = table.open(device())
    says(page, ".match-status h2", "So close!")
    says(page, ".match-status p", "4 of 5 rows matched. The table was just one card away from winning.")
    says(page, ".match-tableau [data-stray=true]", NAMES[2])
    assert colors_in(page, "[data-stray=true]") == [table.view["rows"][-1]["cards"][2]]


def test_no_page_holds_a_face_down_card_not_even_its_owners(word_table, device):
    table = word_table("match", 2, hand=15, questions=2, deck="none", custom=[["Anything"]])
    owner, television = table.open(device()), table.television(device(viewport=TELEVISION))
    table.run_to("play")
    table.heard(0, lambda: play(owner, "teal"))
    table.run_to("reveal")
    for page in (owner, television):
        expect(page.locator(".match-stage[data-revealing=true] .card-back")).to_have_count(2)
        assert not re.search(r"\bteal\b", page.content(), re.IGNORECASE)
        assert colors_in(page, ".match") == []

    table.heard(0, owner.locator("[name=reveal]").click)
    for page in (owner, television):
        assert colors_in(table.show(page), ".match-row") == ["teal", "red"]


def test_a_row_turns_card_by_card_and_nothing_tells_the_outcome_before_the_last(word_table, device):
    table = word_table("match", 3, questions=1)
    table.run_to("reveal", one_stray)
    page = frozen(table, device)
    table.run_to("over")
    table.show(page)

    seen = []
    while page.locator(".match-stage").count():
        turned = len(colors_in(page, ".match-row"))
        told = "One card off" in page.locator(".match").text_content()
        seen += [(turned, told)] if (turned, told) not in seen else []
        assert not page.get_by_text("Deal again").is_visible()
        page.clock.run_for(250)
    assert seen == [(0, False), (1, False), (2, False), (3, True)]
    expect(page.get_by_role("button", name="Deal again")).to_be_visible()


def test_the_reveal_can_be_skipped(word_table, device):
    table = word_table("match", 2, questions=1)
    table.run_to("reveal")
    page = frozen(table, device)
    table.run_to("over")
    page.get_by_role("button", name="Skip ahead").dispatch_event("click")
    says(page, ".match-status h2", "Everyone wins!")


def test_a_game_is_finished_by_keyboard_alone_and_every_move_is_announced(word_table, device):
    table = word_table("match", 2, hand=15, questions=1, deck="none", custom=[["Fruit"]])
    page = table.open(device())
    tab_to(page, "[name=clue]")
    expect(page.locator(":focus")).to_have_accessible_description(re.compile("^Fruit"))
    page.keyboard.type("cherry")
    table.heard(0, lambda: page.keyboard.press("Enter"))

    tab_to(page, "[name=card]")
    page.keyboard.press("ArrowRight")
    table.heard(1, lambda: table.seats[1].send(type="move", seq=0, move=table.seats[1].state["legal"][0]))
    expect(table.show(page).get_by_role("radio", name="Orange")).to_be_focused()
    table.heard(0, lambda: page.keyboard.press("Enter"))

    expect(page.locator(".match-status h2")).to_be_focused()
    tab_to(page, "[name=reveal]")
    page.keyboard.press("Enter")
    story = [
        "Your turn: give a clue",
        "Ann Brown gave the clue “cherry”.",
        "Your turn: play a color",
        "Bob played a card face down.",
        "Ann Brown played a card face down.",
        "Your turn: reveal row 1",
        "Ann Brown turned a row over.",
        "“cherry”. Orange: Ann Brown. Red: Bob. No match",
        "Not this time 0 of 1 row matched. The table was just one card away from winning. "
        "Rapport 0%: Perfect strangers.",
    ]
    reads(announced(page), story)


def test_seven_players_fit_a_phone_in_persian_and_the_longest_game_fits_a_television(word_table, device):
    table = word_table("match", 7, hand=15, questions=15, redraw=True, edition="international")
    phone = table.open(device("fa", color_scheme="dark"))
    give_clue(phone, "زردآلو")
    says(phone, ".match-ruling", "«زرد» نام یک رنگ است")
    assert_accessible(phone)
    table.run_to("play")
    assert_accessible(table.show(phone))
    first, second = (phone.locator(".match-slot").nth(seat) for seat in (0, 1))
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
    assert plain(second.locator(".match-space").inner_text()) == "۲"

    phone.goto("about:blank")  # Drawing a hundred moves would only take time.
    table.run_until(lambda view: len(view["rows"]) == 15 and view["rows"][13]["cards"], one_stray)
    table.open(phone)
    television = table.television(device(viewport=TELEVISION))
    for phase in ("reveal", "over"):
        table.run_to(phase)
        expect(television.locator(".match")).to_have_attribute("data-phase", phase)
        assert off_screen(television) == []
        assert_accessible(table.show(phone))
    assert_accessible(television)


def test_the_asker_may_redraw_once_and_the_card_shows_the_editions_topics(site, word_table, device):
    table = word_table("match", 2, redraw=True, edition="international", level=5, deck="anniversary")
    page, deck = table.open(device("zh-Hant")), site.http.get("/api/prompts/zh-Hant").json()
    table.heard(0, page.locator("[name=redraw]").click)
    topics = deck[table.view["rows"][0]["card"]]
    reads(page.locator(".match-prompt li"), topics, part=True)
    reads(page.locator("#match-topic"), topics[4:])
    expect(page.locator("[name=redraw]")).to_have_count(0)


def test_the_row_says_who_is_offline_while_it_waits_for_them(word_table, device):
    table = word_table("match", 3)
    page = table.open(device())
    table.seats[1].close()
    reads(page.locator(".match-slot:has(.match-away) bdi"), ["Bob"])


def test_blank_cards_take_any_word_and_what_players_write_stays_text(word_table, device):
    markup = "<img src=x> { $a }"
    table = word_table("match", 2, deck="none", blanks=1, custom=[[markup]], referee="off", questions=2)
    table.run_to("over", lambda state: {**first_move(state), **({"text": markup} if asks(state) else {})})
    page = table.open(device())
    reads(page.locator(".match-said strong"), [markup, markup])
    topics = sorted(page.locator(".match-said small").all_inner_texts())
    assert topics == [markup, "Blank card: any word will do"]


def test_the_rules_one_tap_away_are_this_tables(word_table, device):
    page = device()
    for game, options, there, not_there in [
        ("match", {}, ["5 will be drawn", "topic for their seat", "sounds like one"], "replace the card"),
        (
            "match",
            {"hand": 15, "level": 2, "redraw": True, "referee": "off", "deck": "anniversary", "blanks": 2},
            ["all 15 colors", "on topic 2", "replace the card", "referee is off", "57 cards", "2 blank"],
            "will be drawn",
        ),
        (
            "master",
            {"referee": "names"},
            ["team marker", "gold card", "sound-alikes are fine"],
            "reveal their",
        ),
    ]:
        pages.press(word_table(game, 4, **options).open(page), "rules")
        rules = plain(page.locator(".match-rules").inner_text())
        assert ([words for words in there if words not in rules], not_there in rules) == ([], False)


def test_a_guided_game_explains_each_step_and_hints_carry_a_newcomer_through(site, device):
    page = device()
    pages.open_table(page, site, "match", NAMES[0], way="guide")
    says(page, ".guide", "You all win or lose together")
    page.get_by_role("button", name="Got it").click()
    says(page, ".guide", "Name something on the highlighted topic")
    page.locator("[name=hint]").click()
    page.locator("[name=suggestion]").click()
    page.keyboard.press("Enter")
    for row, tip in enumerate(["Which color does the clue bring", "played only once", None], start=1):
        says(page, ".match[data-phase=play] .match-stage h3", f"Question {row} of 3")
        reads(page.locator(".guide-tip"), [tip] if tip else [], part=True)
        page.locator("[name=hint]").click()
        play(page, page.locator("label:has(.match-hinted) input").get_attribute("value"))
    says(page, ".guide", "Now the rows are turned over")
    assert_accessible(page)
    page.locator("[name=reveal]").click()
    says(page, ".match-status h2", "Everyone wins!")
