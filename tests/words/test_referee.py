import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huetable.words.referee import has_color, judge


def each(clues):
    return pytest.mark.parametrize("clue", [clue.strip() for clue in clues.split(",")])


@pytest.mark.parametrize(
    ("color", "names"),
    [
        ("red", "red crimson scarlet 红 紅 赤 قرمز سرخ"),
        ("orange", "orange 橙 橘色 نارنجی"),
        ("yellow", "yellow blond blonde 黄 黃 زرد"),
        ("green", "green 绿 綠 سبز"),
        ("lime", "chartreuse لیمویی"),
        ("teal", "teal turquoise cyan 青 فیروزه‌ای"),
        ("sky", "azure"),
        ("blue", "blue indigo 蓝 藍 آبی سرمه‌ای"),
        ("purple", "purple violet 紫 بنفش ارغوانی"),
        ("pink", "pink magenta 粉 صورتی"),
        ("brown", "brown beige 棕 褐 咖啡色 قهوه‌ای"),
        ("black", "black 黑 سیاه مشکی"),
        ("gray", "gray grey 灰 خاکستری طوسی"),
        ("white", "white 白 سفید سپید"),
        ("silver", "silver 银 銀 نقره‌ای"),
        ("gold", "gold golden 金 طلایی"),
    ],
)
@pytest.mark.parametrize("mode", ["strict", "names"])
def test_a_color_name_is_refused_in_every_language(color, names, mode):
    for name in names.split():
        verdict = judge(name, mode)
        assert (verdict.reason, verdict.part, verdict.color) == ("color_name", name, color)


@each("""reds, reddish, redder, redness, bluish, blues, whiten, greyed, yellowing, purplish, silvery, oranges,
    Blueberry, goldfish, redhead, redwood, redeye, infrared, bloodred, evergreen, marigold, Greenland,
    Snow White, Red Cross, red-hot, Red's, it's pink, 红柿子, 青花鱼, 黄瓜, 面粉, 明白, 現金, 赤道, 褐藻,
    زردآلو, سرخپوست, سرخرگ, سرخ رنگ, فرابنفش, سیاه‌چاله, سبزی, آبی‌ها, آبیها, آبی‌رنگ, چشم‌آبی, قرمزترین,
    صورتیه, قهوه‌ایها, مشکی‌پوش""")
def test_inflections_and_compounds_count(clue):
    assert judge(clue, "names").reason == "color_name"


@each("""RED, rEd, ｒｅｄ, 𝐫𝐞𝐝, ⓡⓔⓓ, ʀᴇᴅ, réd, re\u0301d, r\u200bed, r\u200ced, bl\u00adue, r\u0435d,
    r e d, r.e.d, r-e-d, r_e_d, re d, b l u e b e r r y, gol dfish, r3d, b1ue, p1nk, reeeed, greeeen, red™,
    ⾦, 咖 啡 色, آبي, آبى, ابی, مشكي, سياه, قِرمِز, قـــرمز, ﻗﺮﻣﺰ, ق ر م ز, قر‌مز, قهوه ای, قهوهای, طلائی""")
def test_case_width_spacing_and_letter_forms_hide_nothing(clue):
    assert judge(clue, "names").reason == "color_name"


@each("""hundred, bored, credit, steal, sacred, hatred, starred, Fred, bread, ready, reading, reduce, redo,
    redraw, Reddit, stingray, tank, Titanic, Pakistan, cucumber, aquarium, cyanide, marooned, Whitney, weight,
    tea leaf, pin king, top ink, big ray, fire department, c.r.e.d.i.t, hund\u00adred, R2-D2,
    آبیاری, آزرده, گلابی, آفتابی, مرغابی, روسیه, سرخس, سرخوش, سر‌خوش, پسرخاله, ابیات, کم‌آبی, تمشکی, صورت,
    در صورتی که, قهوه ایرانی, سیاح, 五星旗, 角色, 绯闻, 玉米色拉, 本土色彩, crime color""")
def test_letters_that_only_happen_to_spell_a_color_are_legal(clue):
    assert judge(clue).legal


@each("sky, lime, rose, navy, lavender, peach, amber, 咖啡, 橘子, 天空, قهوه, طلا, نقره, نارنج, خاکستر, آب")
def test_a_thing_that_only_lends_its_name_to_a_shade_is_legal(clue):
    assert judge(clue).legal


@each("rose-colored, lime color, Coffee Coloured, 咖啡色, 亞麻色, کرم‌رنگ, خاکی رنگ, یاسی, آبیآسمانی")
def test_the_shade_itself_is_a_color_name(clue):
    assert judge(clue, "names").reason == "color_name"


@pytest.mark.parametrize(
    ("clue", "part", "color"),
    [
        ("Blew", "Blew", "blue"),
        ("b-l-e-w", "b-l-e-w", "blue"),
        ("well read", "read", "red"),
        ("Isle of Wight", "Wight", "white"),
        ("鸿门宴", "鸿", "red"),
        ("鴻門宴", "鴻", "red"),
        ("长城", "城", "orange"),
        ("籃球", "籃", "blue"),
        ("皇帝", "皇", "yellow"),
        ("法律", "律", "green"),
        ("蜻蜓", "蜻", "teal"),
        ("毛巾", "巾", "gold"),
        ("غرمز", "غرمز", "red"),
        ("سورتی", "سورتی", "pink"),
    ],
)
def test_only_the_strict_referee_refuses_a_homophone(clue, part, color):
    verdict = judge(clue)
    assert (verdict.reason, verdict.part, verdict.color) == ("homophone", part, color)
    assert "`names`" in verdict.message
    assert judge(clue, "names").legal


@pytest.mark.parametrize(
    ("refused", "legal"),
    [
        ("效率", "率领"),
        ("效 率", "率領"),
        ("盛饭", "盛开"),
        ("不禁", "禁止"),
        ("仔细", "牛仔"),
        ("王子", "桌子"),
        ("孔子", "妻子"),
        ("電子", "餃子"),
        ("瓜子", "脑瓜子"),
        ("子宫", "狮子王"),
        ("恐怖分子", "饺子皮"),
    ],
)
def test_a_chinese_character_sounds_as_it_is_read_in_that_word(refused, legal):
    assert judge(refused).reason == "homophone"
    assert judge(legal).legal


@each("姊姊, 姊妹, 學姊, 歌仔戲, 歌仔戏, 綜藝, 綜合果汁, 蚵仔煎, 大乘佛經")
def test_a_chinese_clue_is_read_as_its_writer_would_say_it(clue):
    assert judge(clue).legal


@each("综艺, 学姊, 仔細, 花東縱谷, 內訌")
def test_that_can_also_make_it_a_homophone(clue):
    assert judge(clue).reason == "homophone"


@each("""اسب آبی, سگ آبی, نیلوفر آبی, اسب‌های آبی, اسب‌آبی, كولر آبي, پارک آبی, لاک‌پشت آبی,
    سیب‌زمینی سرخ‌کرده, مرغ سرخ شده, سرخ‌کن, خواجه نصیر طوسی""")
def test_a_word_spelled_like_a_color_that_means_something_else_is_a_homophone(clue):
    verdict = judge(clue)
    assert (verdict.reason, verdict.table_may_allow) == ("homophone", True)
    assert verdict.part in ("آبی", "آبي", "سرخ", "طوسی")
    assert judge(clue, "names").legal


@each("نهنگ آبی, پیراهن آبی, اسب آبی‌رنگ, اسب آبی زرد, گل سرخ, 鸿门宴 red, a very big 🟥 truck, #f00, blonde")
def test_the_table_may_never_allow_a_color(clue):
    assert not judge(clue, "names").legal
    assert not judge(clue).table_may_allow


@each("???, ..., -, ！？, ؟, ^_^, =, ~~")
def test_punctuation_alone_is_no_clue(clue):
    assert judge(clue).reason == judge(clue, "names").reason == "empty"
    assert judge(clue, "off").legal


@each("""Lord of the Rings, the lord of the rings, A Hard Day's Night, a tale of two cities,
    Beauty and the Beast, آلیس در سرزمین عجایب""")
def test_small_words_do_not_count_in_a_title(clue):
    assert judge(clue).legal


@each("轰炸, 爱情, 懒惰, 旅行, 音乐, 一百, 粽子, 回家, 分数, 翅膀, 祝贺, 仙鹤")
def test_another_tone_is_no_homophone_and_chi_and_he_have_none(clue):
    assert judge(clue).legal


@pytest.mark.parametrize(
    ("clue", "color"),
    [
        ("#ff0000", "red"),
        ("#00F", "blue"),
        ("＃ＦＦＦ", "white"),
        ("#۰۰۰", "black"),
        ("ffa500", "orange"),
        ("0x008000", "green"),
        ("#8b4513ff", "brown"),
        ("rgb(255, 192, 203)", "pink"),
        ("hsl(0 100% 50%)", None),
    ],
)
def test_a_color_code_is_refused(clue, color):
    verdict = judge(clue, "names")
    assert (verdict.reason, verdict.part, verdict.color) == ("color_code", clue, color)


@each("facade, decade, 123456, 1984, 1066AD, 500BCE, #1, #coffee, C#, $, ∞, 🍎, 🌈, ♡, 二○○八")
def test_other_signs_and_numbers_are_legal(clue):
    assert judge(clue).legal


@each("🟥, 🟩, 🔵, 🟤, ⚫, ⬜, ❤️, 💛, 🩷, 🩶, I ♥ NY")
def test_a_colored_square_circle_or_heart_is_refused(clue):
    assert judge(clue, "names").reason == "color_symbol"


def test_the_offending_part_is_given_as_it_was_typed():
    assert judge("my Ｂｌúｅbird").part == "Ｂｌúｅ"
    assert judge("a ❤️ b").part == "❤️"
    assert judge("گل سُـرخ").part == "سُـرخ"
    assert judge("ﬁne R.E.D!").part == "R.E.D"


@each("""fire truck, Statue of Liberty, jack-in-the-box, Coca-Cola Zero Sugar, U.S.S.R.,
    rock & roll band, 中华人民共和国人, 五 星 大 旗, 哆啦A梦, کتاب های من تو""")
def test_three_words_or_eight_chinese_characters_count_as_one(clue):
    assert judge(clue).legal


@pytest.mark.parametrize(
    "clue",
    [
        "a big fire truck",
        "one,two,three,four",
        "the big bad wolf of London",
        "一二三四五六七八九",
        "یک دو سه چهار",
        "big fire truck 车",
        "very-big-fire-truck",
        "very.big.fire.truck",
    ],
)
@pytest.mark.parametrize("mode", ["strict", "names"])
def test_anything_longer_does_not(clue, mode):
    assert judge(clue, mode).reason == "too_many_words"
    assert judge(clue, mode).table_may_allow


@pytest.mark.parametrize("mode", ["strict", "names", "off"])
def test_every_referee_refuses_what_is_empty_or_over_forty_characters(mode):
    for empty in ["", " \t\n", "\u3000", "\u200b\u200c", "\u3164", " " * 100]:
        assert judge(empty, mode).reason == "empty"
    assert judge("x" * 40, mode).legal
    assert judge("x" * 41, mode).reason == judge("红" * 16_000, mode).reason == "too_long"


@each("red, 鸿门宴, #f00, 🟥, as many words as you like")
def test_with_the_referee_off_anything_else_goes(clue):
    assert judge(clue, "off").legal


def test_a_name_has_a_color_by_its_name_and_not_by_its_sound():
    assert all(map(has_color, ["Violet", "Mr. Green", "Goldberg", "小红", "黃小明", "سپیده", "red_fox_99"]))
    assert not any(map(has_color, ["Fred", "Mildred", "Stan", "Rose", "Wight", "洪七公", "سارا", "❤️", ""]))


def test_a_capital_starts_a_word_in_a_name():
    assert all(map(has_color, ["MrRed", "TheRedBaron", "xXRedXx", "TealDeer", "BlUe"]))
    assert not any(map(has_color, ["AlFred", "McFreddy", "FRED", "JaRED", "DeShawn"]))


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.text(max_size=40) | st.text("redblu #0f3.\u200c\u0301ﷺ子率紅城𱍐سرخابیه\ud800", max_size=12))
def test_any_text_gets_a_verdict_whose_part_is_in_it(text):
    strict, names = judge(text), judge(text, "names")
    assert (strict.part or "") in text
    assert strict.legal == (strict.reason is None) == (strict.message is None)
    assert strict == names or (strict.reason == "homophone" and names.legal)


def test_the_chinese_readings_load_only_for_a_chinese_clue():
    script = (
        "import sys; from huetable.words import lexicon, referee;"
        "referee.judge('banana'); referee.has_color('سارا'); lexicon.knows('banana');"
        "print({'pypinyin'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
