"""Coloretto at a live table."""

import re

from playwright.sync_api import expect

from huetable.games.record import read_record
from tests.boards.recorded import plain, reads
from tests.coloretto.board import action, count_of, deal, full_columns, moved, mover, numbers, take, tap
from tests.support import pages, seats
from tests.support.browser import DESKTOP, assert_accessible


def take_for_what_it_shows(page, by):
    column, score = full_columns(page).last, page.locator('[data-me="true"] .co-score')
    (gain,), (before,) = numbers(column.locator(".co-gain")), numbers(score)
    take(page, column, by)
    assert numbers(score) == [before + gain + (2 if by == "joker" else 0)]


def test_two_people_play_a_whole_game_each_in_their_own_language(site, device):
    screens = [device("zh-Hans"), device("fa", color_scheme="dark")]
    television = device("zh-Hant", {"width": 1280, "height": 720})
    code = deal(site, screens, rounds=2, column_limit=3)
    pages.watch(television, site, code, tv=True)
    expect(television.locator(".co-column")).to_have_count(3)
    expect(television.locator("[data-action]")).to_have_count(0)
    television.goto("about:blank")

    takes_joker, checked, draws = {screens[0]}, set(), 3
    while page := mover(screens):
        if page.locator('[data-state="target"]').count():
            if draws == 0 and page not in checked:
                assert_accessible(page)
                checked.add(page)
            tap(page, page.locator('[data-state="target"]').last)
        elif action(page, "pass").count():
            tap(page, action(page, "pass"))
        elif draws or not full_columns(page).count():
            draws = max(draws - 1, 0)
            tap(page, action(page, "draw"))
        else:
            take_for_what_it_shows(page, "joker" if page in takes_joker else "take")
            takes_joker.discard(page)

    final = read_record(site.http.get(f"/api/tables/{code}/record").text).replay()
    pages.watch(television, site, code, tv=True)
    for page in (*screens, television):
        expect(page.locator(".co-result")).to_be_visible()
        assert numbers(page.locator(".co-sheet td[data-total]")) == final.scores()
        won = page.locator('.co-player[data-won="true"]').evaluate_all(
            "(all) => all.map((p) => +p.dataset.seat)"
        )
        assert won == final.winners()
    assert_accessible(screens[1])
    assert_accessible(television)
    assert television.evaluate("document.documentElement.scrollHeight <= innerHeight")


#: Keeps every line that the live region is given, of which the page itself keeps only the last few.
LISTEN = """() => {
    window.heard = [];
    const keep = (changes) => changes.forEach((c) => c.addedNodes.forEach((n) => heard.push(n.textContent)));
    new MutationObserver(keep).observe(document.querySelector(".co [role=log]"), { childList: true });
}"""


def test_a_classic_game_is_finished_by_keys_and_names_alone_and_every_move_is_announced(site, device):
    page = device(viewport=DESKTOP)
    code = deal(site, [page], bots=4, rules="classic", side="gray", golden_joker=True)
    mover([page])
    first = count_of(page)
    page.evaluate(LISTEN)
    draw = page.get_by_role("button", name="Draw", exact=True)
    draw.focus()
    while mover([page]):
        expect(draw).to_be_focused()
        if (target := page.get_by_role("button", name="Place here.")).count():
            moved(page, lambda: page.keyboard.press(target.first.get_attribute("aria-keyshortcuts")))
        elif (worth := page.get_by_role("button", name=re.compile("Worth .* to"))).count():
            page.keyboard.press(worth.first.get_attribute("aria-keyshortcuts"))
            expect(worth.first).to_have_attribute("aria-pressed", "true")
            moved(page, lambda: page.keyboard.press("t"))
        else:
            moved(page, lambda: page.keyboard.press("Enter"))

    expect(page.get_by_role("heading", name=re.compile("wins? with a score"))).to_be_focused()
    record = site.http.get(f"/api/tables/{code}/record").json()
    moves = [event for event in record["events"][first:] if "seat" in event]
    verbs = {"draw": "drew", "place": "put", "take": "took"}
    heard = re.findall(r"^(\w+) (drew|put|took) ", plain("\n".join(page.evaluate("heard"))), re.MULTILINE)
    assert heard == [(record["names"][move["seat"]], verbs[move["type"]]) for move in moves]


def test_shortcuts_go_by_the_physical_key_and_leave_typing_alone(site, device):
    screens = [device("fa"), device("fa")]
    deal(site, screens)
    page = mover(screens)
    page.locator("[data-do=chat]").click()
    page.locator("input:visible").last.press("d")
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert count_of(page) == 3
    moved(page, lambda: page.locator("body").dispatch_event("keydown", {"key": "ی", "code": "KeyD"}))
    moved(page, lambda: page.locator("body").dispatch_event("keydown", {"key": "۲", "code": "Digit2"}))
    expect(page.locator('[data-column="1"] .card')).to_have_count(2)


def test_one_device_keeps_passing_for_one_player_and_a_double_tap_moves_once(site, device):
    page = device()
    pages.open_table(page, site)
    pages.share_device(page, "Bob")
    pages.start(page)
    # A second tap this soon would otherwise be the next player's.
    tap(page, action(page, "draw"))
    column = page.locator('[data-column="0"]')
    pages.double_tap(column, column.locator(".card").nth(1))
    expect(column).to_have_attribute("aria-pressed", "false")

    take(page)
    still_in = plain(page.locator(".co-turn").text_content())
    for passes in (False, True):
        tap(page, action(page, "draw"))
        tap(page, page.locator('[data-state="target"]').first)
        if not passes:
            expect(action(page, "pass")).to_be_visible()
            action(page, "keep-passing").click()
        reads(page.locator(".co-latest"), ["passed."], part=True)
        reads(page.locator(".co-turn"), [still_in])


def test_the_last_one_in_sorts_with_one_tap_a_card_and_the_other_is_told_what_happened(site, device):
    early, last = seats.start(seats.sit(site, rounds=1))
    waiter, sorter = device(), device()
    for page, seat in ((waiter, early), (sorter, last)):
        pages.take_seat(page, site, seat.code, seat.token)
    take(waiter)
    action(waiter, "keep-passing").click()
    expect(action(waiter, "keep-passing")).to_have_attribute("aria-pressed", "true")
    waiter.reload()
    expect(action(waiter, "keep-passing")).to_have_attribute("aria-pressed", "true")
    tap(sorter, action(sorter, "draw"))
    action(sorter, "keep-drawing").click()
    for placed in range(3):
        expect(sorter.locator(".co-deck")).to_contain_text(str(61 - placed))
        if placed == 2:
            action(sorter, "keep-drawing").click()
        tap(sorter, sorter.locator('[data-state="target"]').first)
    action(sorter, "draw").wait_for()
    take(sorter)
    reads(waiter.locator(".co-recap"), ["drew 3 cards, and took"], part=True)


#: The parts that are off the screen, cut short, or under another part.
HIDDEN = """() => [...document.querySelectorAll(".co-gain, .co-drawn .card, .co-prompt, .co-actions .button")]
    .filter((part) => {
        const { x, width, top, bottom } = part.getBoundingClientRect();
        return [top + 3, bottom - 3].some((y) => !part.contains(document.elementFromPoint(x + width / 2, y)));
    }).map((part) => part.className)"""


def test_five_players_fit_a_small_phone_and_the_sheet_tells_their_names_apart(site, device):
    names = ["Christina", "Christopher", "Cy", "Dee", "Eve"]
    first, *_ = seats.start(seats.sit(site, names=names))
    page = device(viewport={"width": 360, "height": 560})
    pages.take_seat(page, site, first.code, first.token)
    tap(page, action(page, "draw"))
    assert page.evaluate(HIDDEN) == []
    page.get_by_role("button", name="Scores").click()
    assert page.evaluate(HIDDEN) == []
    heads = page.locator(".co-sheet bdi")
    whole = "(all) => all.map((n) => n.scrollWidth <= n.clientWidth && n.scrollHeight <= n.clientHeight + 2)"
    assert heads.evaluate_all(whole) == [True] * 5
    expect(page.locator('.co-sheet [data-me="true"] bdi')).to_have_text(names[first.state["you"]])
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".co-because")).not_to_be_empty()
    page.evaluate("scrollTo(0, 0)")
    assert page.locator(".co-panel").bounding_box()["y"] >= 550  # Below the table.


def test_a_hint_marks_a_move_that_can_be_made_and_cards_travel_unless_motion_is_reduced(site, device):
    screens = [device(reduced_motion="no-preference"), device()]
    deal(site, screens)
    for screen in screens:
        screen.evaluate("""() => {
            const animate = Element.prototype.animate;
            window.travelled = [];
            Element.prototype.animate = function (...details) {
                travelled.push(this.dataset.card ?? this.dataset.kind);
                return animate.apply(this, details);
            };
        }""")
    page = mover(screens)
    tap(page, action(page, "draw"))
    drawn = page.locator(".co-drawn .card").get_attribute("data-card")
    mover(screens)
    page.get_by_role("button", name="Hint").click()
    hinted = page.locator('.co-column[data-hinted="true"]')
    expect(hinted).to_have_attribute("data-state", "target")
    number = int(hinted.get_attribute("data-column")) + 1
    reads(page.locator(".co-latest"), [f"Coach: place on column {number}."])
    tap(page, hinted)
    mover(screens)
    expect(page.locator('[data-hinted="true"]')).to_have_count(0)
    assert [screen.evaluate("travelled") for screen in screens] == [[drawn, drawn], []]


def test_the_guided_game_explains_each_step_as_it_comes(site, device):
    page = device()
    pages.open_table(page, site, way="guide")
    tip = page.locator(".guide-tip")
    mover([page])
    expect(tip).to_contain_text("Collect pairs")
    assert_accessible(page)
    tap(page, action(page, "draw"))
    expect(tip).to_contain_text("Tap a column to put your card there")
    tap(page, page.locator('[data-state="target"]').first)
    mover([page])
    if full_columns(page).count():
        page.locator(".co-round").click()
        full_columns(page).first.click()
        expect(tip).to_contain_text("Take makes these cards yours")


def test_the_guided_game_gives_the_goal_first_even_when_another_player_starts(site, device):
    _, second = seats.start(seats.sit(site, names=["Ann Lee", "Ann Ng"]))
    page = device("zh-Hans")
    page.goto(f"{site.url}/t/{second.code}?guide#seat={second.token}")
    reads(page.locator(".co-turn"), ["轮到 Ann"], part=True)  # A Latin name is set off by a space.
    expect(page.locator(".guide-tip")).to_contain_text("目标是凑对子")


def test_the_rules_are_this_tables_own(site, device):
    page = device()
    for options, said, points in [
        (
            {"column_limit": 4, "scoring": "fresh"},
            ["holds 4 cards", "jokers go back"],
            [1, 3, -1, -3, -6, -10],
        ),
        ({"rules": "classic", "side": "gray", "golden_joker": True}, ["golden joker"], [1, 4, 8, 7, 6, 5]),
    ]:
        deal(site, [page], bots=1, **options)
        pages.press(page, "rules")
        for words in said:
            reads(page.locator(".co-rules"), [words], part=True)
        assert numbers(page.locator(".co-rules .co-scoring tr").last.locator("td")) == points
    assert_accessible(page)
