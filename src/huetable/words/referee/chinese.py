"""Chinese color names, and the characters that are read like them."""

import re

from huetable.words.referee.finding import Finding, any_of, by_name
from huetable.words.spelling import HAN, Folded, simplified
from huetable.words.verdict import NamedColor

#: These count wherever they stand.
_CHARACTERS = by_name(
    {
        "red": "红 赤",
        "orange": "橙",
        "yellow": "黄",
        "green": "绿",
        "teal": "青",
        "blue": "蓝",
        "purple": "紫",
        "pink": "粉",
        "brown": "棕 褐",
        "black": "黑",
        "gray": "灰",
        "white": "白",
        "silver": "银",
        "gold": "金",
    }
)
#: A thing such as 咖啡 only lends its name to a shade, but 咖啡色 is the shade's own name.
_SHADES = by_name(
    {
        "red": "朱色 绯色 绛色 丹色 胭脂色 砖色 西瓜色",
        "orange": "橘色 桔色 橘子色 杏色 琥珀色 珊瑚色",
        "yellow": "柠檬色 奶油色",
        "green": "碧色 翠色 橄榄色 抹茶色 翡翠色 薄荷色 莱姆色",
        "blue": "靛色 黛色 海军色",
        "purple": "藕色 藕荷色 茄色 薰衣草色 丁香色",
        "pink": "桃色 玫瑰色 玫色 肉色 裸色 樱花色 鲑鱼色",
        "brown": "咖啡色 咖色 茶色 栗色 驼色 赭色 土色 铜色 米色 卡其色 巧克力色 麦色 焦糖色 亚麻色",
        "black": "墨色 乌色 玄色",
        "white": "象牙色 乳色 珍珠色",
        "gold": "香槟色",
    }
)
#: On their own these are colors, but not in a word such as 绯闻, a rumor.
_ALONE = by_name({"red": "绯 绛 彤", "blue": "靛", "brown": "赭 卡其"})
_COLORS = _CHARACTERS | _SHADES | _ALONE
#: In 玉米色拉, corn salad, and 本土色彩, local flavor, 色 starts the next word.
_NAME = re.compile(
    f"{any_of(' '.join(_CHARACTERS))}|{any_of(' '.join(_SHADES))}(?![拉彩素])|^{any_of(' '.join(_ALONE))}$"
)

#: The syllable and tone of each of `_CHARACTERS` but 赤 and 褐.
_SOUNDS: dict[str, NamedColor] = {
    "hong2": "red", "cheng2": "orange", "huang2": "yellow", "lv4": "green", "qing1": "teal",
    "lan2": "blue", "zi3": "purple", "fen3": "pink", "zong1": "brown", "hei1": "black",
    "hui1": "gray", "bai2": "white", "yin2": "silver", "jin1": "gold",
}  # fmt: skip

_NOT_HAN = re.compile(f"[^{HAN}]+")


def find_name(folded: Folded) -> Finding | None:
    characters = folded.without(_NOT_HAN)
    found = _NAME.search(simplified(characters.text))
    return Finding(characters.as_typed(*found.span()), _COLORS[found[0]]) if found else None


def find_homophone(folded: Folded) -> Finding | None:
    characters = folded.without(_NOT_HAN)
    if not characters.text:
        return None
    from huetable.words.referee.pinyin import readings  # Its dictionaries take 50 MB.

    # Where the script does not tell how the writer says it, the clue has the benefit of the doubt.
    for index, (syllable, *others) in enumerate(zip(*readings(characters.text), strict=True)):
        if syllable in _SOUNDS and set(others) <= {syllable}:
            return Finding(characters.as_typed(index, index + 1), _SOUNDS[syllable])
    return None
