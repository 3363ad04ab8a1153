"""Lists of cards, and the ways to save and read them."""

import csv
import io

import pytest

from huetable.words.card_lists import ListSettings, read_cards
from huetable.words.card_lists.errors import ListError

ENGLISH = [["Grandma’s café"], ["A pet", "Salt, pepper"], ["A toy", 'The "best" day', "1984", "Rain", "Luck"]]
SIMPLIFIED = [["零食", "我们学校"], ["春节"], ["宠物", "奶奶的厨房", "暑假", "童年", "梦想"]]
TRADITIONAL = [["零食", "我們學校"], ["春節"], ["寵物", "許功蓋的廚房", "暑假", "童年", "夢想"]]
PERSIAN = [["خوراکی", "مدرسه ما"], ["نوروز"], ["اسباب\u200cبازی", "آشپزخانه", "تابستان", "کودکی", "رویا"]]
TABLE = [["Fruit", "Beach", "Party"], ["Pets", "School", "Winter"]]
BODY = "Fruit,Beach,Party\nPets,School,Winter\n"


def saved(cards, separator=",", ending="\r\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **options).writerows(cards)
    return text.getvalue()


def read(data, **settings):
    return read_cards(data.encode() if isinstance(data, str) else data, ListSettings(**settings))


def refusal(data, **settings):
    with pytest.raises(ListError) as raised:
        read(data, **settings)
    return raised.value
