"""Color Master, as it is played in a browser."""

from itertools import pairwise

from playwright.sync_api import expect

from huetable.games.match.events import COLORS
from huetable.games.match.master import swapped, team
from tests.boards.recorded import NAMES as RECORDED
from tests.boards.recorded import open_record, plain, reads, record_of
from tests.match.board import (
    NAMES,
    announced,
    colors_in,
    first_move,
    off_screen,
    play_on_pages,
    says,
    tab_to,
)
from tests.support import pages
from tests.support.browser import assert_accessible

PLAIN = COLORS[:10]
MISSES = [f"{one} {other}" for one, other in pairwise([*PLAIN[:9], PLAIN[0]])]
#: It looks and plays in one step, since the bots may move the page on between two.
PLAY_UNTIL_A_SWAP = """() => {
    document.querySelector(".match-choice [type=submit][aria-disabled=false]")?.click();
    document.querySelector("[name=card]")?.click();
    return document.querySelector("[name=keep]");
}"""


def with_seat_0(state):
    """Every asker who can takes seat 0 onto their team, which makes for many swaps and a short game."""
    if state["view"]["phase"] != "swap":
        return first_move(state)
    markers = tuple(player["marker"] for player in state["view"]["players"])
    return max(
        state["legal"],
        key=lambda move: 0 in team(swapped(markers, move.get("between", (0, 0))), move["seat"]),
    )


def test_a_whole_game_with_swaps_is_played_on_a_page_and_another_shows_the_same_winners(word_table, device):
    table = word_table("master", 4)
    phones = [table.open(device())]

    play_on_pages(table, phones, with_seat_0)

    phones.append(table.open(device("zh-Hant"), 1))
    view = table.view
    for phone in phones:
        reads(phone.locator("[data-won=true] bdi"), [NAMES[seat] for seat in view["winners"]])
    rows = phones[0].locator(".match-sheet tbody tr").all()
    sheet = {row.locator("bdi").inner_text(): plain(row.locator(".match-total").inner_text()) for row in rows}
    assert sheet == {NAMES[seat]: str(score) for seat, score in enumerate(view["scores"])}


def test_only_legal_swaps_are_offered_and_one_is_made_by_keyboard(word_table, device):
    table = word_table("master", 4)
    table.run_to("swap")
    legal = [tuple(move["between"]) for move in table.seats[1].state["legal"] if move["type"] == "swap"]
    page = table.open(device(), 1)
    pickers = page.locator(".match-pickers button").all()
    offered = set()
    for seat, picker in enumerate(pickers):
        if picker.is_enabled():
            picker.click()
            offered |= {(seat, other) for other in range(seat + 1, 4) if pickers[other].is_enabled()}
            picker.click()
    assert offered == set(legal)

    before, (one, other) = [player["marker"] for player in table.view["players"]], legal[0]
    page.locator(".match-status h2").focus()
    for seat in (one, other):
        tab_to(page, f".match-pickers button:nth-child({seat + 1})")
        page.keyboard.press("Space")
    preview = plain(page.locator(".match-preview").inner_text())
    tab_to(page, "[name=swap]")
    table.heard(1, lambda: page.keyboard.press("Enter"))

    assert [table.view["players"][seat]["marker"] for seat in (one, other)] == [before[other], before[one]]
    row = table.view["rows"][-1]
    assert [seat for seat in range(4) if NAMES[seat] in preview] == row["players"]
    assert preview.endswith(f"Topic {row['topic']}.")
    told = f"Bob swapped the markers of {NAMES[one]} and {NAMES[other]}."
    expect(page.locator("[name=clue]")).to_be_focused()
    assert told in map(plain, announced(page).all_text_contents())


def test_a_match_pays_tokens_and_the_hand_marks_what_a_teammate_has_spent(word_table, device):
    table = word_table("master", 4)

    def spend_apart(state):
        """The first row matches, and in later ones each seat plays a color of its own."""
        view = state["view"]
        apart = view["phase"] == "play" and len(view["rows"]) > 1
        return state["legal"][-1 - state["seat"]] if apart else first_move(state)

    table.run_until(lambda view: len(view["rows"]) == 5, spend_apart)
    page, view = table.open(device()), table.view
    tokens = [player.locator("[data-token]").count() for player in page.locator(".match-player").all()]
    assert tokens == [int(seat in view["rows"][0]["players"]) for seat in range(4)]

    (teammate,) = set(view["rows"][-1]["players"]) - {0}
    spent = [color for color in view["hand"] if color in view["players"][teammate]["front"]]
    assert colors_in(page, ".match-hand li:has(.match-spent)") == spent != []


def game_of(reds, blues):
    """Seats 0 and 2 answer ten questions, and seats 1 and 3 the nine between. One color is a match."""
    events = [{"type": "markers", "markers": ["red2", "blue1", "red1", "blue3"]}]
    rows = [row for pair in zip(reds, [*blues, None], strict=True) for row in pair if row]
    for number, row in enumerate(rows):
        asker, colors = number % 4, row.split() * 2
        events += [{"type": "keep", "seat": asker}] if number else []
        events += [{"type": "prompt", "card": number}, {"type": "clue", "seat": asker, "text": "banana"}]
        events += [{"type": "play", "seat": asker % 2 + 2 * at, "color": colors[at]} for at in (0, 1)]
    return record_of("master", 4, events)


ENDINGS = {
    "Gold": ([*PLAIN[:9], "gold silver"], MISSES, [2], "The gold card, still in hand, decided it."),
    "Silver": ([*PLAIN[:9], "gold silver"], [*PLAIN[:8], "black gold"], [1], "The silver card"),
    "Tokens": ([*PLAIN[:9], "silver black"], [*PLAIN[:8], "gold black"], [3], "The lowest token total"),
    None: (PLAIN, PLAIN[:9], [1, 3], "and on gold, silver and tokens too: the win is shared."),
}


def test_the_result_says_which_tie_break_decided(site, device):
    page = device()
    for column, (reds, blues, winners, words) in ENDINGS.items():
        open_record(page, site, game_of(reds, blues), at_end=True)
        says(page, ".match-status p", words)
        reads(page.locator("th[data-decided=true]"), [column] if column else [])
        reads(page.locator("[data-won=true] bdi"), [RECORDED[seat] for seat in winners])


def test_six_players_fit_a_phone_and_a_television(word_table, device):
    table = word_table("master", 6)
    table.run_until(lambda view: (len(view["rows"]), view["phase"]) == (6, "swap"))
    phone = table.open(device("fa"))
    assert_accessible(phone)
    table.run_to("play")
    assert_accessible(table.show(phone))

    phone.goto("about:blank")
    table.run_until(lambda view: view["phase"] == "play" and max(cards_played(view)) == 9)
    television = table.television(device(viewport={"width": 1280, "height": 720}, color_scheme="dark"))
    expect(television.locator(".match-player")).to_have_count(6)
    assert off_screen(television) == []
    assert_accessible(television)
    table.run_to("over")
    assert off_screen(table.show(television)) == []
    assert_accessible(table.open(phone))


def cards_played(view):
    return [len(player["front"]) for player in view["players"]]


def test_a_guided_game_explains_the_goal_the_clue_the_card_and_the_swap(site, device):
    page = device()
    pages.open_table(page, site, "master", NAMES[0], way="guide")
    says(page, ".guide", "A race for points")
    page.get_by_role("button", name="Got it").click()
    says(page, ".guide", "Name something")
    page.locator("[name=clue]").fill("banana")
    page.keyboard.press("Enter")
    says(page, ".guide", "Choose the color that your teammates will play")
    page.wait_for_function(PLAY_UNTIL_A_SWAP, polling=100)
    says(page, ".guide", "you may swap two markers")
