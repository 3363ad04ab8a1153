import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huetable.games.match.events import COLORS
from huetable.words.lexicon import knows, read
from huetable.words.lexicon.concepts import CULTURES, concepts, key, meanings, rows
from huetable.words.lexicon.parts import entry, parts
from huetable.words.spelling import simplified, traditional


def first(text):
    return read(text).colors[0]


def test_the_lexicon_has_three_thousand_concepts_and_no_head_twice():
    heads = Counter(cells[0].split("|")[0].casefold() for cells in rows())
    assert [head for head, count in heads.items() if count > 1] == []
    assert len(heads) >= 3000


def test_every_concept_has_words_in_four_languages_and_tags():
    for concept in concepts().values():
        english, simplified, traditional, persian = concept.words
        assert all(word and word == word.strip() for words in concept.words for word in words), concept
        assert not re.search("[\u0600-\u06ff\u4e00-\u9fff]", "".join(english)), concept
        assert not re.search("[\u0600-\u06ff]", "".join(simplified + traditional)), concept
        assert not re.search("[يك\u4e00-\u9fff]", "".join(persian)), concept
        assert concept.tags, concept


def test_every_concept_weighs_our_colors_out_of_ten_with_the_likeliest_first():
    for concept in concepts().values():
        assert set(concept.cultures) <= set(CULTURES), concept
        for weights in (concept.colors, *concept.cultures.values()):
            assert set(weights) <= set(COLORS), concept
            assert sum(weights.values()) == 10, concept
            assert list(weights.values()) == sorted(weights.values(), reverse=True), concept


@pytest.mark.parametrize(
    ("head", "spellings"),
    [
        ("banana", "BANANA, Bananas, ｂａｎａｎａ, banána, banana!, 香蕉, 香 蕉, موز, موزها, موز‌ها, مُـوز"),
        ("strawberry", "strawberries, 草莓, توت‌فرنگی, توت فرنگی, توتفرنگی, توت فرنگي"),
        ("fire truck", "firetruck, fire-trucks, 消防车, 消防車"),
        ("crow", "crows, 乌鸦, 烏鴉, کلاغ, كلاغ, کلاغ‌های"),
        ("tomato", "tomatoes, 西红柿, 西紅柿, 番茄"),
        ("wolf", "wolves"),
        ("french fries", "french fry"),
        ("goose", "geese"),
        ("snow", "snowy, snowing, برفی"),
        ("mud", "muddy"),
        ("rose", "rose, Roses"),
        ("bird", "birds, پرندگان"),
        ("ghost", "ghostly"),
        ("eggplant", "بادمجان, بادمجون, بادمجونا"),
        ("pistachio", "پسته‌ای, پسته ای"),
    ],
)
def test_a_word_is_found_in_any_language_spelling_or_inflection(head, spellings):
    for spelling in spellings.split(", "):
        assert entry(spelling).head == head, spelling


@pytest.mark.parametrize(
    ("phrase", "heads"),
    [
        ("banana elephant", ["elephant", "banana"]),
        ("bananaelephant", ["elephant", "banana"]),
        ("the elephant's bananas", ["banana", "elephant"]),
        ("elephant with a banana", ["elephant", "banana"]),
        ("toy fire truck", ["fire truck", "toy"]),
        ("大象的香蕉", ["banana", "elephant"]),
        ("烏鴉香蕉", ["banana", "crow"]),
        ("موز فیل", ["banana", "elephant"]),
        ("🍌", ["banana"]),
    ],
)
def test_a_phrase_falls_back_on_its_known_parts_with_the_head_first(phrase, heads):
    assert [concept.head for concept in parts(phrase).concepts] == heads
    assert knows(phrase)
    assert first(phrase) == first(heads[0])


@pytest.mark.parametrize(
    ("like", "compounds"),
    [
        ("flamingo", "flamingo feathers, flamingo costume, plastic flamingo, 火烈鸟羽毛, پر فلامینگو"),
        ("spinach", "spinach soup, bowl of spinach, spinach smoothie, 菠菜汁, آب اسفناج, سوپ اسفناج"),
        ("concrete", "concrete chair, concrete elephant, 混凝土椅子, صندلی بتنی"),
        ("emerald", "emerald ring, انگشتر زمرد"),
        ("lavender", "lavender flower, lavender field, lavender cake, 薰衣草田, گل اسطوخودوس"),
        ("milk", "milk bottle, jar of milk, 牛奶罐"),
        ("pink", "cherry yogurt, raspberry milkshake, 樱桃酸奶"),
    ],
)
def test_a_material_a_flavor_or_an_owner_gives_a_compound_its_color(like, compounds):
    for compound in compounds.split(", "):
        assert (first(compound), knows(compound)) == (first(like), True), compound


@pytest.mark.parametrize(
    ("text", "like"),
    [
        ("Wazowski", "Mike Wazowski"),
        ("snowdrifter", "snow"),
        ("هویجا", "هویج"),
        ("غورباغه", "قورباغه"),
        ("卡丘", "皮卡丘"),
    ],
)
def test_a_word_is_guessed_from_a_listed_one_that_it_is_part_of_or_sounds_like(text, like):
    assert (first(text), knows(text)) == (first(like), False)


@pytest.mark.parametrize("text", ["blorptastic banana", "魑魅香蕉", "موز ژپثظ", "大象光"])
def test_a_compound_is_not_known_by_one_part_of_it(text):
    assert parts(text).found
    assert not knows(text)


def test_a_flavored_ice_has_its_flavor_s_color():
    assert [first(f"{flavor}冰") for flavor in ("芒果", "菠菜", "茄子")] == list(
        map(first, ("芒果", "菠菜", "茄子"))
    )


def test_a_word_gives_the_same_colors_in_either_chinese_script():
    assert first("计程车") == first("計程車") == "yellow"
    listed = {word for concept in concepts().values() for word in concept.words[1] + concept.words[2]}
    for word in [*sorted(listed)[::5], "背包客", "锻炼", "钟情", "烟熏鲑鱼", "泰迪", "鲨鱼夹"]:
        assert read(simplified(word)) == read(word) == read(traditional(word)), word


def test_a_color_word_means_its_color():
    assert [first(color) for color in COLORS] == list(COLORS)
    said = ["grey", "红色", "藍", "آبی", "light blue", "深绿色", "purple banana", "紫色的大象", "#ff0", "🟤"]
    meant = ["gray", "red", "blue", "blue", "sky", "teal", "purple", "purple", "yellow", "brown"]
    assert [first(text) for text in said] == meant
    assert set(read("green").colors[:2]) == {"lime", "teal"}


def test_a_listed_word_outweighs_the_color_in_it():
    assert first("黄瓜") in ("lime", "teal")
    assert first("goldfish") == "orange"


def test_the_script_of_a_clue_chooses_the_culture():
    assert (first("wedding"), first("婚礼"), first("婚禮")) == ("white", "red", "red")


def test_without_its_color_a_word_gets_the_nearest():
    assert read("banana").colors[:2] == ("yellow", "gold")


@pytest.mark.parametrize(
    "text",
    ["qzxvk", "blorptastic", "however", "rampant", "抽象", "如果", "魑魅魍魉", "ژپثظ", "می‌کنه", "?", ""],
)
def test_an_unknown_word_is_a_guess(text):
    assert not knows(text)


def test_a_misspelled_word_is_guessed_from_the_word_that_it_resembles():
    assert (first("bannana"), first("strawbery"), knows("bannana")) == ("yellow", "red", False)


def test_a_guess_does_not_depend_on_how_the_word_is_typed():
    assert read("qzxvk") == read(" ＱZXVK! ")
    assert read("魑魅魍魉") == read("魑魅魍魎")


@settings(deadline=None, derandomize=True)
@given(st.text(max_size=60) | st.text("cats of 的子小鱼色‌هامی🍌", max_size=10))
def test_any_text_ranks_all_fifteen_colors(text):
    assert sorted(read(text).colors) == sorted(COLORS)


@pytest.mark.parametrize(
    "pair",
    [
        "rib spine",
        "toe foot",
        "oxygen air",
        "Link Zelda",
        "surfboard surfing",
        "bleeding blood",
        "پراید پیکان",
        "柔道 空手道",
        "عمه خاله",
        "ماله بیلچه",
        "metaphor simile",
        "bail collateral",
        "adapter converter",
        "مینا لعاب",
        "来世 后世",
    ],
)
def test_things_that_only_share_a_color_are_in_different_rows(pair):
    one, other = (set(meanings()[key(word)]) for word in pair.split())
    assert one.isdisjoint(other)


@pytest.mark.parametrize(
    ("word", "heads"),
    [
        ("چادر", ["chador", "tent"]),
        ("کرم", ["worm", "face cream", "cream color"]),
        ("آیفون", ["iPhone", "door intercom"]),
        ("主播", ["news anchor", "streamer"]),
        ("Shell", ["seashell", "Shell Oil"]),
        ("Tide", ["tide", "Tide detergent"]),
        ("Target", ["target", "Target (store)"]),
    ],
)
def test_a_word_s_common_senses_are_listed_with_the_likeliest_first(word, heads):
    listed = [concept.head for concept in meanings()[key(word)]]
    assert listed[0] == heads[0]
    assert set(heads) <= set(listed)
