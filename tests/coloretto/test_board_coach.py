"""Coloretto's coach in the pages: hints, the tutor, the review, puzzles and the rating."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.boards.recorded import open_record, plain, reads, record_of, told
from tests.coloretto.board import action
from tests.support import pages, seats
from tests.support.browser import assert_accessible
from tests.support.pages import press


def make(page, move):
    if "column" in move:
        page.locator(f'[data-column="{move["column"]}"]').click()
    if move["type"] != "place":
        action(page, move["type"]).click()


def against_a_bot(site):
    (person,) = seats.sit(site, names=["Ann"], rounds=1)
    person.do(type="add_bot", level="beginner")
    person.do(type="start")
    return person


def test_a_hint_for_a_joker_makes_that_the_main_button_and_leaves_the_prompt_alone(site, device):
    def suggest_a_joker(socket):
        server = socket.connect_to_server()

        def pass_on(text):
            if (asked := json.loads(text))["type"] != "hint":
                return server.send(text)
            return socket.send(
                json.dumps({**asked, "seq": 0, "move": {"type": "joker", "seat": 0, "column": 1}})
            )

        socket.on_message(pass_on)

    first, _ = seats.start(seats.sit(site))
    page = device()
    page.route_web_socket(re.compile("/socket$"), suggest_a_joker)
    pages.take_seat(page, site, first.code, first.token)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".co-actions .primary")).to_have_attribute("data-action", "joker")
    reads(page.locator(".co-prompt"), ["Take column 2 with a joker?"])
    page.locator('[data-column="0"]').click()
    reads(page.locator(".co-prompt"), ["Take column 1?"])


def test_a_game_is_rated_and_reviewed_from_ones_own_seat_but_one_with_a_hint_is_not_rated(site, device):
    person, page = against_a_bot(site), device()
    pages.take_seat(page, site, person.code, person.token)
    seats.finish_against_bots(person)
    expect(page.locator(".co-rating")).to_contain_text("Your rating:")
    rating = page.evaluate("JSON.parse(localStorage['huetable.coloretto.rating']).rating")
    expect(page.locator(".co-result [data-do=to-review]")).to_be_in_viewport(ratio=1)
    press(page, "to-review")
    expect(page.get_by_role("heading", name="Your decisions")).to_be_in_viewport()
    expect(page.locator("[name=whose]")).to_have_value(str(person.state["seat"]))

    person.do(type="start")
    legal = person.until(lambda state: state["legal"])["legal"]
    page.get_by_role("link", name="To the table").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".co-choices .co-chance")).to_have_count(len(legal))
    expect(page.locator(".co-choices span").first).not_to_be_empty()
    assert_accessible(page)
    seats.finish_against_bots(person)
    expect(page.locator(".co-rating")).to_contain_text("not rated")
    page.goto(site.url)
    press(page.locator(".tile[data-game=coloretto]"), "play")
    reads(page.locator(".co-setup p"), [f"Your rating is {rating}."], part=True)


def next_blunder(person):
    """Plays on, game after game, until the person has a blunder to make."""
    for _ in range(200):
        if person.until(lambda state: state["legal"] or state["over"])["over"]:
            person.do(type="start")
            continue
        person.send(type="hint")
        best, *_, worst = person.next("hint")["advice"]["choices"] * 2
        if worst["grade"] == "blunder":
            return worst["move"]
        person.move(best["move"])
    return pytest.fail("No position had a blunder.")


def test_the_tutor_asks_before_a_blunder_and_the_player_has_the_last_word(site, device):
    person, page = against_a_bot(site), device()
    blunder, seq = next_blunder(person), person.state["seq"]
    page.goto(site.url)
    press(page.locator(".tile[data-game=coloretto]"), "play")
    page.locator("details:has(.co-setup)").evaluate("fold => { fold.open = true }")
    page.get_by_role("switch", name="tutor").check()
    with page.expect_websocket() as opened:
        page.goto(f"{site.url}/t/{person.code}#seat={person.token}")
    opened.value.wait_for_event("framereceived", lambda text: '"advice"' in text)
    make(page, blunder)
    expect(page.get_by_role("dialog", name="Are you sure?")).to_contain_text("your chances fall")
    press(page, "think-again")
    assert person.synced()["seq"] == seq
    make(page, blunder)
    press(page, "play-anyway")
    person.until(lambda state: state["seq"] > seq)


def test_a_mistake_in_a_review_is_tried_again_on_the_table(site, device):
    # Ann takes the last column of the game, and passes over the one that would win it.
    story = "red blue plus2, 0 draw, plus2, 0 place 2, 1 take 0, 0 take 1"
    page = open_record(device(), site, record_of("coloretto", 2, told(story), rounds=1))
    page.reload()
    page.route("**/api/review", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Review", exact=True).click()
    expect(page.locator(".co-review [role=status]")).to_contain_text("could not be finished")
    press(page, "review")
    expect(page.locator(".co-report").get_by_role("img")).to_have_accessible_name(re.compile("Grade .?[C-E]"))

    # The replay is at its first move, and each line's label is still its end.
    reads(page.locator(".co-lane p b"), ["50%", "50%"])
    page.get_by_text("The same as a table").click()
    for seat, line in enumerate(page.locator(".co-plot polyline").all()):
        drawn = [100 * (1 - float(point.split(",")[1])) for point in line.get_attribute("points").split()]
        listed = page.locator(f".co-review-rows td:nth-of-type({seat + 1})").all_text_contents()
        steps = [[int(share) for share in re.findall(r"\d+", plain(cell))] for cell in listed]
        paired = [share for step in steps[:-1] for share in (step[0], step[-1])]
        assert [paired[0], *paired[2:], *steps[-1]] == pytest.approx(drawn, abs=0.6)
    assert_accessible(page)

    press(page.locator(".co-mistakes li", has_text=re.compile("chose to .take column .2")), "retry")
    expect(page.locator(".co-actions")).to_be_in_viewport()
    make(page, {"type": "take", "column": 1})
    reads(page.locator(".co-verdict p b"), ["Blunder"])
    expect(page.locator('[data-hinted="true"]')).to_have_count(0)
    press(page, "try-again")
    make(page, {"type": "take", "column": 2})
    reads(page.locator(".co-verdict p"), ["It ends the game, and you win."], part=True)
    press(page, "to-review")
    expect(page.locator(".co-report")).to_be_in_viewport()


def test_a_days_three_puzzles_score_first_tries_and_end_in_a_result_that_gives_nothing_away(site, device):
    page = device()
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    page.goto(site.url)
    page.evaluate("""localStorage["huetable.coloretto.bots"] = '{"options": {"rules": "classic"}}'""")

    def opened(act, difficulty):
        with page.expect_response(
            re.compile(rf"puzzle\?day=.*rules=classic&difficulty={difficulty}")
        ) as answer:
            act()
        expect(page.locator(".co-actions")).to_be_visible()
        return site.http.get(answer.value.url).json()

    make(page, opened(page.get_by_role("link", name="Coloretto puzzles").click, "easy")["greedy"])
    press(page, "try-again")
    press(page, "rules")
    expect(page.locator(".co-rules")).to_contain_text("classic rules")
    for act, difficulty in ((page.reload, "medium"), (lambda: press(page, "next-puzzle"), "hard")):
        make(page, opened(act, difficulty)["advice"]["choices"][0]["move"])
        expect(page.locator('.co-verdict[data-sound="true"] p')).to_be_focused()
    press(page, "next-puzzle")
    press(page, "share")
    assert page.evaluate("shared").splitlines()[1:] == [
        "❌✅✅ 2 of 3 at the first try.",
        f"{site.url}/?page=puzzle",
    ]
    expect(page.locator("[data-counted=true] small")).to_have_text("○●●")
    assert_accessible(page)
    page.goto(site.url)
    expect(page.locator(".daily:has([data-done=true]) .streak")).to_contain_text("1")


def stored(page, key):
    return page.evaluate(f"JSON.parse(localStorage['huetable.coloretto.{key}'] ?? null)")


def test_a_game_whose_end_is_never_seen_is_rated_and_its_mistakes_are_drilled(site, device):
    person, page = against_a_bot(site), device()
    pages.take_seat(page, site, person.code, person.token)
    expect(page.locator(".co-columns")).to_be_visible()
    page.goto("about:blank")
    person.move(next_blunder(person))
    seats.finish_against_bots(person)
    page.goto(site.url)
    page.wait_for_function(f"() => localStorage['huetable.coloretto.rating']?.includes('{person.code}/1')")
    expect(page.locator("a[href*='replay?']").first).to_be_visible()

    page.goto(f"{site.url}/?page=progress")
    expect(page.locator(".co-trend[data-name=rating] h2 b")).to_contain_text(
        str(stored(page, "rating")["rating"])
    )
    page.locator("[data-do=drill]").wait_for()
    assert_accessible(page)
    with page.expect_response("**/api/advice") as answer:
        press(page, "drill")
    advice = site.http.post("/api/advice", content=answer.value.request.post_data).json()
    make(page, advice["choices"][-1]["move"])
    press(page, "show-best")
    expect(page.locator(".co-comes-back")).to_have_text("It comes back tomorrow.")
    press(page, "to-progress")
    reads(page.locator(".co-drills .muted"), ["Coming back later: 1. Learned: 0."])
