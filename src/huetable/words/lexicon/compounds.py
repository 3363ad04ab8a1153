"""Which part of a compound gives it its color: a fire ant is an ant, but a stone wall is stone."""

from collections.abc import Sequence
from typing import NamedTuple

from huetable.words.lexicon.concepts import Concept, Culture, Weights, key
from huetable.words.lexicon.inflections import stems
from huetable.words.lexicon.shades import blend

#: How much a modifier counts beside its head: as a rule, and when it colors the head.
_LIGHT, _HEAVY = 0.4, 3.0
#: Parts, portions, containers, preparations and likenesses take the color of what they are of.
_CARRIERS = frozenset(
    key(word)
    for words in (
        """feather fur hair hide skin scale tail wing leg foot paw claw ear nose face head body shell
        petal cub beam ray peel slice piece chunk cube bar stick flake pile heap drop stain spot
        powder dust paste puree cup mug glass bottle jar can pot bowl plate bag sack box basket bucket
        tube bunch bouquet juice soup sauce syrup jam jelly smoothie congee soap field patch bush
        logo uniform costume suit doll toy sticker""",
        """毛 皮 壳 鳞 尾 尾巴 翅膀 腿 爪 耳朵 鼻子 脸 头 瓣 花瓣 穗 崽 宝宝 片 块 条 丝 粒 丁 段 球 堆 团 串
        管 棒 滴 渍 末 泥 蓉 杯 瓶 罐 碗 盘 袋 盒 箱 桶 汁 汤 羹 粥 酱 饼 糕 冻
        冰 冰沙 干 酥 派 味 田 园 林 丛 玩偶 公仔""",
        """پر پوست دم بال پا گوش خرطوم گلبرگ بچه توله تکه تیکه برش قاچ حبه قطره لکه پودر گرد خمیر پوره
        لیوان فنجان استکان بطری قوطی کاسه ظرف کیسه جعبه دسته آب رب شربت لواشک مزرعه دشت بوته عروسک""",
    )
    for word in words.split()
)
#: These color whatever they are said of, as most materials and gems do.
_TINTS = {"blood", "burnt", "fog", "midnight", "moss", "mud", "rock", "rotten", "sand", "snow", "soot"}
_TINTS |= {"chocolate", "unripe", "withered", "roasted"}
_DYED = {"cotton", "glass", "lace", "linen", "plastic", "rubber", "silk", "velvet", "wax", "wool"}
#: Tags of what gives a flavor, and of what comes in flavors.
_FLAVORS = {"food", "spice", "flower", "drink"}
_FLAVORED = {"drink", "dessert", "candy", "dairy"}
_MILKY = {"milk", "milkshake", "ice cream", "yogurt", "cream", "milk tea"}


class Part(NamedTuple):
    #: As it stands in the phrase, folded.
    word: str
    concept: Concept


def is_carrier(word: str) -> bool:
    """
    >>> is_carrier("feathers"), is_carrier("汁"), is_carrier("truck")
    (True, True, False)
    """
    word = key(word)
    return word in _CARRIERS or not _CARRIERS.isdisjoint(stems(word))


def is_material(concept: Concept) -> bool:
    return not concept.tags.isdisjoint({"material", "gem"}) or concept.head in _TINTS


def colors_of(parts: Sequence[Part], culture: Culture) -> Weights:
    """The colors of a compound, from its parts with the head first."""
    head, *modifiers = parts
    shares = [(head.concept.weights(culture), 1.0)]
    for _, modifier in modifiers:
        weights = modifier.weights(culture)
        if head.concept.head in _MILKY and "fruit" in modifier.tags:
            weights = blend(({"pink" if color == "red" else color: n}, 1) for color, n in weights.items())
        shares.append((weights, _HEAVY if _gives_its_color(modifier, head) else _LIGHT))
    return blend(shares)


def _gives_its_color(modifier: Concept, head: Part) -> bool:
    if modifier.head in _DYED or ("adjective" in modifier.tags and not is_material(modifier)):
        return False
    return (
        is_material(modifier)
        or is_carrier(head.word)
        or head.concept.head in _CARRIERS
        # The head only says what kind of thing it is, as in "lavender flower".
        or head.concept.head in modifier.tags
        or not (_FLAVORS.isdisjoint(modifier.tags) or _FLAVORED.isdisjoint(head.concept.tags))
    )
