"""Typing a clue: the referee, input methods, and what the bots make of it."""

from playwright.sync_api import expect

from huetable.bots.match.player import clue_words
from huetable.words.prompts import topic
from tests.boards.recorded import reads
from tests.match.board import give_clue, off_screen, play, says
from tests.support import pages
from tests.support.browser import assert_accessible


def listen(page):
    """The text of each message that the page sends from its next load on."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    return sent


def test_the_referee_names_the_offending_part_while_typing_and_a_refusal_costs_nothing(word_table, device):
    table = word_table("match", 2)
    page = table.open(device())
    field = page.get_by_role("textbox", name="Your clue")
    for clue, ruling in {
        "hundred": "That clue is allowed.",
        "a big old truck": "A clue is one word",
        "#ff0000": "“#ff0000” is a color code.",
        "鸿门宴": "“鸿” sounds like a color: Red.",
        "Blueberry": "“Blue” names a color: Blue.",
    }.items():
        field.fill(clue)
        says(page, ".match-ruling", ruling)
    field.press("Enter")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_value("Blueberry")

    table.heard(0, lambda: give_clue(page, " fire truck "))
    assert table.view["rows"][0]["clue"] == "fire truck"


def test_an_input_methods_letters_are_not_judged_and_its_enter_sends_nothing(word_table, device):
    table, page = word_table("match", 2), device("zh-Hans")
    sent = listen(page)
    page.clock.install()
    table.open(page).locator("[name=clue]").focus()
    keyboard = page.context.new_cdp_session(page)

    def enter(code):
        keyboard.send(
            "Input.dispatchKeyEvent",
            {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": code},
        )

    keyboard.send("Input.imeSetComposition", {"text": "hong qi", "selectionStart": 7, "selectionEnd": 7})
    page.clock.run_for(1000)
    keyboard.send("Input.insertText", {"text": "红旗"})
    says(page, ".match-ruling", "“红”是颜色名")
    assert [text for text in sent if "hong" in text] == []

    page.locator("[name=clue]").fill("")
    keyboard.send("Input.imeSetComposition", {"text": "xiang", "selectionStart": 5, "selectionEnd": 5})
    enter(13)
    keyboard.send("Input.insertText", {"text": "香"})
    says(page, ".match-ruling", "这个线索可以用")
    assert [text for text in sent if "xiang" in text] == []
    enter(229)  # Safari ends the composition first.
    keyboard.send("Input.insertText", {"text": "蕉"})
    table.heard(0, lambda: enter(13))
    assert table.view["rows"][0]["clue"] == "香蕉"


def test_a_word_that_android_is_still_composing_is_judged(word_table, device):
    page = word_table("match", 2).open(device())
    page.locator("[name=clue]").focus()
    composition = {"text": "goldfish", "selectionStart": 8, "selectionEnd": 8}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    says(page, ".match-ruling", "“gold” names a color")


def test_bots_own_up_to_a_guess_and_each_player_reads_their_clue_in_their_own_language(word_table, device):
    table = word_table("match", 1, bots=1, hand=15, questions=2)
    english, persian = table.open(device()), table.open(device("fa"))
    english.locator("[name=clue]").fill("zxqvk")
    says(english, ".match-ruling", "the bots don’t know this word")
    give_clue(english, "zxqvk")
    english.get_by_role("button", name="Give it anyway").click()
    play(english, "teal")

    state = table.seats[0].until(lambda state: state["view"]["rows"][-1]["clue"] not in (None, "zxqvk"))
    words = clue_words(state["view"]["rows"][1]["clue"])
    reads(english.locator(".match-clue"), [words["en"]])
    reads(persian.locator(".match-clue"), [words["fa"]])

    play(english, "pink")
    english.locator("[name=reveal]").click()
    lines = english.locator(".match-line")
    expect(lines.first).to_contain_text("so they guessed")
    expect(lines.last).not_to_contain_text("guessed")


def test_the_table_allows_a_clue_that_each_reads_in_their_language_and_a_watcher_plays_along(
    word_table, device
):
    table = word_table("match", 2, hand=15, questions=1)
    asker, other, watcher = table.open(device("zh-Hant")), table.open(device(), 1), device("fa")
    pages.watch(watcher, table.site, table.seats[0].code)
    watcher.locator("[name=watcher]").fill("مریم")
    watcher.keyboard.press("Enter")

    asker.locator("[name=clue]").fill("籃球")
    expect(asker.locator("[name=words-fa]")).to_have_value("بسکتبال")
    asker.locator(".match-translations summary").click()
    asker.locator("[name=words-en]").fill("orange ball")
    expect(asker.locator("[name=words-en]")).to_have_attribute("aria-invalid", "true")
    expect(asker.locator("[name=appeal]")).to_have_count(0)
    asker.locator("[name=words-en]").fill("hoops")
    asker.locator("[name=appeal]").click()
    table.heard(0, other.locator("[name=allow]").click)
    reads(other.locator(".match-clue"), ["hoops 籃球"])
    expect(other.locator("[name=hint]")).to_have_count(0)

    play(watcher, "red")
    expect(watcher.locator(".match-sealed [data-card=red]")).to_be_visible()
    table.run_to("over")
    says(other, ".match-readers", "مریم")
    expect(watcher.locator(".match-room")).to_be_visible()
    assert_accessible(watcher)


def test_a_clue_that_a_sleeping_phone_cannot_read_stops_once_and_outlasts_a_reload(word_table, device):
    table = word_table("match", 2)
    asker, reader = table.open(device(viewport={"width": 360, "height": 560})), table.open(device("fa"), 1)
    asker.locator("[name=clue]").fill("the bananas")
    says(asker, ".match-translations summary", "The others will understand: banana")
    expect(asker.locator(".match-hand .card").last).to_be_in_viewport(ratio=1)

    reader.goto("about:blank")
    asker.locator("[name=clue]").fill("zxqvk")
    asker.reload()
    expect(asker.locator("[name=clue]")).to_have_value("zxqvk")
    says(asker, ".match-ruling", "no translation into Persian")
    asker.locator("[name=clue]").press("Enter")
    says(asker, ".match-ruling", "Someone here cannot read it")
    assert table.seats[0].synced()["view"]["phase"] == "clue"
    table.heard(0, lambda: asker.keyboard.press("Enter"))
    says(table.open(reader, 1), ".match-caveat", "ترجمه نشده")


def test_a_television_shows_every_language_and_a_row_keeps_its_sense(word_table, device):
    table = word_table("match", 2, questions=2)
    persian = table.open(device("fa", viewport={"width": 360, "height": 560}))
    chinese = table.open(device("zh-Hans"), 1)
    television = table.television(device(viewport={"width": 1280, "height": 720}))
    persian.locator("[name=clue]").fill("شیر")
    persian.locator("[name=sense]").nth(1).click()
    says(persian, ".match-translations summary", "شیر (حیوان)")
    expect(persian.locator(".match-hand .card").last).to_be_in_viewport(ratio=1)
    table.heard(0, lambda: persian.locator("[name=clue]").press("Enter"))
    row = table.view["rows"][0]
    topics = topic(row["card"], row["topic"]).text
    for text in (topics["en"], topics["zh-Hans"], topics["fa"], "lion", "狮子", "شیر"):
        expect(television.locator(".match-prompt")).to_contain_text(text)
    assert off_screen(television) == []

    table.run_until(lambda view: len(view["rows"]) == 2)
    table.heard(1, lambda: give_clue(chinese, "شیر"))
    reads(chinese.locator(".match-said strong"), ["狮子 شیر", "牛奶 شیر"])
