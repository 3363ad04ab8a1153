"""Twelve people and a television, through four games at one table.

Everyone has a socket, which makes their moves. Those whose screens matter to the story have a page as well.
"""

from playwright.sync_api import expect

from tests.mixer.playing import says
from tests.site.tables import NAMES, crowded, own_socket, seated
from tests.support import pages, seats
from tests.support.pages import press

TELEVISION = {"width": 1280, "height": 720}


def everyone(seat):
    table = seat.synced()["table"]
    return {each["name"]: each for each in table["players"] + table["line"] if not each.get("left")}


def all_move(people, **move):
    for seat in people:
        seat.move({**move, "seat": seat.synced()["seat"]})


def dealt(host, people, button):
    """Gives the sockets of those who get a seat."""
    before = people[0].synced()["version"]
    press(host, button)
    for seat in people:
        seat.until(lambda state: state["table"]["in_progress"] and state["version"] > before)
    return [seat for seat in people if seat.state["seat"] is not None]


def assert_scoreboard(television, seat, rows):
    best = sorted(
        everyone(seat).values(), key=lambda each: (-each.get("points", 0), -each.get("wins", 0), each["id"])
    )
    expect(television.locator(".scoreboard bdi")).to_have_text([each["name"] for each in best[:rows]])
    expect(television.locator(".scoreboard li").last).to_be_in_viewport(ratio=1)
    expect(television.locator(".tv-join .code")).to_be_in_viewport(ratio=1)


def test_a_race_color_crowd_and_two_games_of_color_match(site, device):
    people = crowded(site, "race", 11, targets=[{"color": [128, 128, 128], "mode": "rgb"}])
    ann, code = people[0], people[0].code
    host, television, late = seated(device(), site, ann), device(viewport=TELEVISION), device()
    pages.watch(television, site, code, tv=True)

    # Lee comes in the race's first round, and mixes in it.
    dealt(host, people, "start")
    all_move(people[:5], type="mix", sliders=[50, 50, 50])
    pages.join(late, site, code, "Lee")
    press(late, "mix")
    people.append(own_socket(late, site))
    for amount, seat in enumerate(people[5:11]):
        all_move([seat], type="mix", sliders=[20 * amount] * 3)
    press(host, "next")
    ann.until(lambda state: state["over"])
    assert [each["games"] for each in everyone(ann).values()] == [1] * 12

    # Twelve are too many for Color Match, so the lobby suggests Color Crowd.
    press(host, "lobby")
    expect(television.locator(".gathering .player")).to_have_count(12)
    glyphs = television.locator(".gathering .avatar path")
    assert len(set(glyphs.evaluate_all("paths => paths.map((path) => path.getAttribute('d'))"))) == 12
    host.locator(".game-picker [value=match]").click()
    expect(television.locator(".bench-list .player")).to_have_count(5)
    press(host, "roomier")
    expect(host.locator("h1")).to_have_text("Color Crowd")
    assert len(dealt(host, people, "start")) == 12
    all_move([ann], type="clue", text=seats.CLUE)
    all_move(people[:9], type="play", color="yellow")
    all_move(people[9:], type="play", color="lime")
    says(television, "[data-crowd=true]", "Yellow9")
    press(host, "finish")
    press(host, "confirm")
    ann.until(lambda state: state["over"])
    assert_scoreboard(television, ann, 8)

    # Cy goes home.
    people.pop(2).do(type="remove", player=2)
    says(late, ".notices", "Cy has left the table")

    chosen = {"game": "match", "options": {"questions": 1}}
    site.http.put(f"/api/tables/{code}/game", json=chosen, headers={"Authorization": f"Bearer {ann.token}"})
    expect(host.locator("h1")).to_have_text("Color Match")
    first = dealt(host, people, "start")
    assert first == people[:7]

    # Lee sits out, and plays along under the name that the table has.
    says(late, "[data-banner=sitting-out]", "number 4 in line")
    seats.step(
        first, lambda state: seats.any_move({"legal": [m for m in state["legal"] if m["type"] == "clue"]})
    )
    late.locator(".match-along label").first.click()
    late.locator(".match-along [type=submit]").click()
    says(late, ".match-sealed", seats.CLUE)
    while first[0].state["view"]["phase"] != "reveal":
        seats.step(first)
    television.locator("[data-spotlight]").wait_for()
    expect(television.locator(".bar .code")).to_be_in_viewport(ratio=1)
    seats.finish(first)
    press(late, "chat")
    late.locator(".chat input").fill("Our turn!")
    late.keyboard.press("Enter")
    says(television, ".bubbles", "Lee Our turn!")

    second = dealt(host, people, "rematch")
    assert set(people) - set(first) < set(second)

    # Lee's phone dies in mid-game, and another one takes its place.
    hand = people[-1].state["view"]["hand"]
    late.close()
    second.remove(people[-1])
    people.pop().close()
    borrowed = device()
    pages.watch(borrowed, site, code)
    press(borrowed, "thats-me")
    borrowed.locator(".claimable button", has_text="Lee").click()
    press(host, "grant")
    press(host, "confirm")
    says(borrowed, ".notices", "You have your place back")
    expect(borrowed.locator(".match-hand .card")).to_have_count(len(hand))
    second.append(own_socket(borrowed, site))
    assert second[-1].state["view"]["hand"] == hand
    for seat in second:
        seat.synced()
    seats.finish(second)

    press(host, "lobby")
    assert_scoreboard(television, ann, 11)
    says(television, ".scoreboard h2", "After 4 games")
    assert set(everyone(ann)) == set(NAMES) - {"Cy"}
    borrowed.goto(site.url)
    says(borrowed, "[data-do=all-games]", "3")
