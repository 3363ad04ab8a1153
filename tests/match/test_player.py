import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from huetable.bots.match.player import choose, clue_words
from huetable.games.match import MASTER, MATCH
from huetable.games.match.events import COLORS, Clue, Keep, Markers, Play, Prompt, Redraw, Remove, Swap
from huetable.games.match.master import swapped, team
from huetable.words import lexicon, prompts
from huetable.words.lexicon import themes
from huetable.words.lexicon.concepts import concepts, table
from huetable.words.referee import judge

MARKERS = Markers(("red1", "red2", "blue1", "blue2"))


def after(state, *events):
    for event in events:
        state = state.apply(event)
    return state


def move(state, seat, rng=None):
    return choose(state.view(seat), state.legal(seat), rng)


def play_out(state, seed):
    rng = Random(seed)
    while not state.over:
        odds = state.odds()
        state = state.apply(rng.choice(list(odds)) if odds else move(state, state.waiting()[0]))
    return state


def asked(topic, **options):
    return after(MATCH.start(2, {"hand": 15, "deck": "none", "custom": [[topic]], **options}), Prompt(1000))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {}),
        (7, {"deck": "anniversary", "edition": "international", "redraw": True, "blanks": 2}),
        (3, {"hand": 5}),
        (4, {"hand": 15, "questions": 15, "deck": "none", "custom": [["水果"], ["qzxvk"]]}),
    ],
)
def test_bots_win_color_match_with_new_clues_that_are_legal_in_every_language(seats, options, seed):
    end = play_out(MATCH.start(seats, options), seed)
    assert end.winners() == list(range(seats))
    assert len({row.clue for row in end.rows}) == len(end.rows)
    for row in end.rows:
        words = clue_words(row.clue)
        assert list(words) == ["en", "zh-Hans", "zh-Hant", "fa"]
        assert all(judge(word).legal for word in words.values())
        assert {lexicon.read(word).colors[0] for word in words.values()} == set(row.colors)


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_in_color_master_a_team_of_bots_matches_whenever_it_shares_a_color(seats):
    end = play_out(MASTER.start(seats, {}), seed=seats)
    assert len({row.clue for row in end.rows}) == len(end.rows)
    for number, row in enumerate(end.rows):
        spent = {earlier.cards[seat] for earlier in end.rows[:number] for seat in row.players}
        assert row.matched or spent >= set(COLORS)


def test_a_bot_plays_the_likeliest_color_that_it_still_holds():
    start = MATCH.start(2, {"hand": 14})
    for removed, expected in [("red", "yellow"), ("yellow", "gold")]:
        state = after(start, Remove((removed,)), Prompt(0), Clue(0, "香蕉"))
        assert move(state, 0).color == move(state, 1).color == expected


def test_the_askers_card_does_not_sway_a_bot():
    state = after(asked("anything"), Clue(0, "qzxvk"))
    assert len({move(state.apply(Play(0, color)), 1) for color in COLORS}) == 1


def test_a_clue_fits_the_printed_topic():
    for card in range(0, 57, 7):
        state = after(MATCH.start(2, {"hand": 15, "deck": "anniversary"}), Prompt(card))
        assert move(state, 0).text in prompts.topic(card, 1).clues


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("fruit", ["Fruits", "Grandma's favorite fruit", "水果", "میوه‌ها"]),
        ("animal", ["Animals we like", "我喜欢的动物", "我喜歡的動物", "حیوانات"]),
        ("kitchen", ["Found in our kitchen", "厨房里的东西", "وسایل آشپزخانه"]),
    ],
)
def test_a_clue_fits_a_topic_that_players_wrote_in_any_language(tag, written):
    for topic in written:
        for seed in range(5):
            assert tag in concepts()[move(asked(topic), 0, Random(seed)).text].tags, topic


@pytest.mark.parametrize(
    ("theme", "written"),
    [
        ("Harry Potter", ["harry potter", "Life at Hogwarts", "哈利·波特", "هري پاتر"]),
        ("Christmas", ["Christmas with Uncle Bob", "聖誕節", "کریسمس"]),
        ("Something round", ["round things", "圓圓的東西", "چیزهای گرد"]),
        ("In the fridge", ["Things in my fridge", "refrigerator", "我的冰箱", "یخچال ما"]),
    ],
)
def test_a_well_known_topic_gets_its_own_clues_however_it_is_worded(theme, written):
    clues = {concept.head for concept in themes.matches(theme).same}
    for topic in written:
        assert {move(asked(topic), 0, Random(seed)).text for seed in range(5)} <= clues, topic


def test_a_topic_of_two_ideas_gets_a_clue_that_fits_both():
    for seed in range(10):
        clue = concepts()[move(asked("Italian food"), 0, Random(seed)).text]
        assert "food" in clue.tags
        assert clue in themes.matches("Italy").same


def test_every_theme_lists_concepts_of_several_colors():
    for *names, clues in table("themes.tsv"):
        assert len(names) == 3
        assert len({concepts()[head].color for head in clues.split("|")}) >= 3, names


def test_every_listed_clue_is_legal_in_every_language():
    words = [word for concept in themes.familiar() for word in concept.names().values()]
    assert [word for word in words if not judge(word).legal] == []


def test_bots_play_the_printed_cards_without_the_pinyin_dictionaries():
    script = (
        "import sys; from huetable.bots.match.player import choose;"
        "from huetable.games.match.events import Prompt; from huetable.games.match import MATCH;"
        "state = MATCH.start(2, {'hand': 15}).apply(Prompt(0));"
        "print(bool(choose(state.view(0), state.legal(0)).text), 'pypinyin' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "False"]


def test_for_a_topic_that_it_cannot_read_a_bot_says_an_everyday_word():
    assert all(
        concepts()[move(asked("qzxvk"), 0, Random(seed)).text] in themes.familiar() for seed in range(9)
    )


def test_a_bot_varies_its_clues_yet_the_same_view_gives_the_same_move():
    state = asked("Fruit")
    assert len({move(state, 0, Random(seed)) for seed in range(30)}) >= 5
    assert len({move(state, 0) for _ in range(5)}) == 1


def test_a_bot_redraws_a_topic_that_it_has_no_clue_for():
    assert move(asked("qzxvk", redraw=True), 0) == Redraw(0)
    assert isinstance(move(asked("Fruit", redraw=True), 0), Clue)


def test_a_word_outside_the_lexicon_has_no_translation():
    assert clue_words("qzxvk") is None


def swap_due():
    """Seats 0 and 1 have matched once, and seat 1 asks next."""
    return after(MASTER.start(4, {}), MARKERS, Prompt(0), Clue(0, "snow"), Play(0, "white"), Play(1, "white"))


def test_a_bot_swaps_its_closest_rival_off_its_team():
    chosen = move(swap_due(), 1)
    assert isinstance(chosen, Swap)
    assert 0 not in team(swapped(MARKERS.markers, chosen.between), 1)


def test_a_bot_keeps_the_markers_when_its_teammate_is_the_one_far_behind():
    state = swap_due()
    assert choose(replace(state.view(1), scores=[0, 4, 4, 4]), state.legal(1)) == Keep(1)


@pytest.mark.parametrize("topic", ["Something purple", "紫色的东西", "یک چیز بنفش"])
def test_a_topic_that_asks_for_a_color_gets_a_thing_of_that_color(topic):
    assert lexicon.read(move(asked(topic), 0).text).colors[0] == "purple"
