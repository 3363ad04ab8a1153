"""From a list's bytes to its text."""

import pytest

from tests.cards.lists import ENGLISH, PERSIAN, SIMPLIFIED, TRADITIONAL, read, refusal, saved


@pytest.mark.parametrize("cards", [ENGLISH, SIMPLIFIED, TRADITIONAL, PERSIAN])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_reads_alike_with_a_byte_order_mark_or_without(cards, codec):
    assert read(saved(cards).encode(codec)).cards == cards
    assert read(("\ufeff" + saved(cards)).encode(codec)).cards == cards


@pytest.mark.parametrize(
    ("cards", "codec"),
    [
        (SIMPLIFIED, "gb18030"),
        (TRADITIONAL, "gb18030"),
        ([["𠮷野家", "生日🎂", "朋友"]], "gb18030"),
        ([["诸葛亮", "曹操", "貂蝉"], ["饕餮", "麒麟", "嫦娥", "哪吒"]], "gb18030"),
        (TRADITIONAL, "big5"),
        ([["冰箱裏的東西", "恒星", "我們的學校"]], "cp950"),
        ([["我哋嘅學校", "茶餐廳", "海洋公園"]], "big5hkscs"),
        ([*ENGLISH[1:], ["水果"]], "gb18030"),
        (ENGLISH, "cp1252"),
        ([["おやつ", "私たちの学校"], ["①冬休み"]], "cp932"),
        ([["간식", "우리 학교"], ["여름 방학"]], "cp949"),
        ([["Завтрак", "Наша школа"], ["Лето"]], "cp1251"),
        ([["Śniadanie", "Nasza szkoła"], ["Zwierzęta"]], "cp1250"),
        ([["Kahvaltı", "Doğum günü"], ["Kış"]], "cp1254"),
        ([["Café", "Crème brûlée", "Piñata"]], "mac-roman"),
    ],
)
def test_a_legacy_encoding_is_recognized(cards, codec):
    assert read(saved(cards).encode(codec)).cards == cards


def test_persian_in_windows_1256_gets_its_own_yeh_back():
    assert read(saved(PERSIAN, "،").replace("ی", "ي").encode("cp1256")).cards == PERSIAN
    assert read("مدرسة، حديقة، سيارة".encode("cp1256")).cards == [["مدرسة", "حديقة", "سيارة"]]


def test_an_encoding_that_is_given_is_obeyed():
    assert read(b"Fruit\n\xb0\xae", encoding="big5").cards == [["Fruit"], ["乾"]]
    assert read(b"Fruit\n\xb0\xae", encoding="gb18030").cards == [["Fruit"], ["爱"]]


def test_a_list_may_begin_as_a_bitmap_does():
    assert read("BMW\n水果").cards == [["BMW"], ["水果"]]


@pytest.mark.parametrize("codec", ["utf-8", "gb18030", "utf-16"])
def test_a_file_cut_in_the_middle_of_a_character_names_the_line(codec):
    error = refusal(saved(SIMPLIFIED).strip().encode(codec)[:-1])
    assert (error.code, error.line) == ("wrong_encoding", 3)


def test_letters_that_were_lost_in_saving_are_noticed():
    assert refusal(saved(SIMPLIFIED).encode("cp1252", "replace")).code == "lost_characters"
    assert read("Fruit,???").cards == [["Fruit", "???"]]
