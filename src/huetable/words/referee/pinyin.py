"""How each character is read in its word."""

import re

from pypinyin import Style, lazy_pinyin

from huetable.words.referee.finding import any_of
from huetable.words.spelling import simplified

#: Words that pypinyin's phrase list lacks or reads otherwise, where the difference decides a verdict.
#: It takes 子 for the toneless suffix of 桌子 unless it knows better, and 率 for the "rate" of 效率.
#: A later entry overrides an earlier one.
_CORRECTIONS = [
    (
        "子",
        "zi3",
        """^子 分子 电子 原子 粒子 离子 质子 中子 光子 中微子 因子 精子 卵子 介子 端子 算子 恐怖份子
        男子 太子 公子 天子 皇子 世子 仙子 童子 圣子 才子 孝子 游子 浪子 臣子 骄子 赤子 母子 之子 诸子
        双子 独子 生子 养子 义子 继子 爱子 幼子 次子 教子 产子 送子 甲子 五子棋 棋子 绝绝子
        孔子 孟子 ^老子 庄子 墨子 荀子 列子 韩非子 鬼谷子 孙子兵法 西子 扬子 西门子 设拉子 贞子
        瓜子 莲子 松子 鱼子 葵花子 车厘子 覆盆子 五味子 决明子 枸杞子 菩提子 罗望子 被子植物 裸子植物
        子宫 子民 子爵 子夜 子午 子时 子怡 子丹 子龙 子文 子胥""",
    ),
    ("子", "zi", "妻子 色子 娘子 妃子 一家子 脑瓜子 脑袋瓜子 耳光子"),
    ("率", "shuai4", "率众 率团 率军 率兵 率部 率真 亲率 真率 粗率"),
    ("盛", "cheng2", "盛饭 盛汤 盛菜 盛粥 盛水 盛酒 盛满 盛器"),
    ("乘", "sheng4", "千乘 万乘 史乘"),
    ("禁", "jin1", "禁受 禁得 禁不 禁穿 不禁风 俊不禁"),
    ("仔", "zai3", "歌仔"),
    ("仔", "zi3", "仔鸡 仔猪 仔鱼 仔姜"),
    ("澄", "deng4", "澄沙"),
    ("枞", "zong1", "鸡枞 枞阳"),
]
#: The same for what is said otherwise in Taiwan, spelled in Simplified characters too.
_IN_TAIWAN = [
    ("姊", "jie3", "姊"),
    ("综", "zong4", "综"),
    ("仔", "zai3", "仔(?![细肩])"),
    ("乘", "sheng4", "大乘 小乘 上乘 下乘"),
    ("纵", "zong1", "纵贯 纵横 纵谷 纵走 纵队 纵轴 合纵"),
    ("讧", "hong2", "讧"),
    ("氰", "qing1", "氰"),
]
_MAINLAND, _TAIWAN = (
    [(char, syllable, re.compile(any_of(words))) for char, syllable, words in corrections]
    for corrections in (_CORRECTIONS, _CORRECTIONS + _IN_TAIWAN)
)


def readings(word: str) -> list[list[str]]:
    """How the writer of `word` says it: in one way, or two if it is written alike in both scripts.

    >>> readings("综艺"), readings("綜藝"), readings("姊")
    ([['zong1', 'yi4']], [['zong4', 'yi4']], [['zi3'], ['jie3']])
    """
    plain = simplified(word)
    if plain != word:
        return [read(plain, in_taiwan=True)]
    # Big5 holds the Traditional characters, and none that is only Simplified.
    could_be_traditional = b"?" not in word.encode("big5", "replace")
    return [read(word), read(word, in_taiwan=True)] if could_be_traditional else [read(word)]


def read(word: str, *, in_taiwan: bool = False) -> list[str]:
    """The syllable of each character of a word in Simplified Chinese. The neutral tone has no number.

    >>> read("孔子"), read("橘子")
    (['kong3', 'zi3'], ['ju2', 'zi'])
    """
    # Characters with no known reading come back run together, unless they are split up again.
    syllables = lazy_pinyin(word, Style.TONE3, errors=list)  # type: ignore[arg-type]
    for char, syllable, pattern in _TAIWAN if in_taiwan else _MAINLAND:
        for found in pattern.finditer(word):
            syllables[word.index(char, found.start())] = syllable
    return syllables
