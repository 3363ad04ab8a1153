"""Persian color names, and the spellings that sound like them."""

import re

from huetable.words.referee.alphabet import Vocabulary
from huetable.words.referee.finding import Finding, any_of, by_name
from huetable.words.spelling import HALF_SPACE, PERSIAN, Folded, fold
from huetable.words.verdict import NamedColor


def _plain(words: str) -> str:
    return fold(words).replace(HALF_SPACE, "")


def _names(names: dict[NamedColor, str]) -> dict[str, NamedColor]:
    return {_plain(name): color for name, color in by_name(names).items()}


#: Few words hold these by chance, so they count anywhere but in `_INNOCENT`.
_ANYWHERE = _names(
    {
        "red": "قرمز سرخ زرشکی",
        "orange": "نارنجی",
        "yellow": "زرد",
        "green": "سبز",
        "lime": "مغزپسته‌ای",
        "teal": "فیروزه‌ای",
        "blue": "لاجوردی سرمه‌ای سورمه‌ای کبود",
        "purple": "بنفش ارغوانی",
        "pink": "سرخابی گلبهی",
        "brown": "قهوه‌ای قهوه‌یی قهوای",
        "black": "سیاه",
        "gray": "خاکستری نوک‌مدادی",
        "white": "سفید سپید",
        "silver": "نقره‌ای نقره‌یی نقرای نقره‌فام نقره‌گون نقره‌رنگ سیمگون",
        "gold": "طلایی طلائی",
    }
)
#: These count only as a word, with `_BEFORE` and `_AFTER`: not in آبیاری or گلابی.
_ALONE = _names(
    {
        "red": "عنابی جگری",
        "yellow": "خردلی",
        "lime": "لیمویی",
        "green": "یشمی زیتونی",
        "blue": "آبی نیلی نیلگون",
        "purple": "یاسی بادمجانی",
        "pink": "صورتی",
        "brown": "بژ خرمایی کرم‌رنگ خاکی‌رنگ",
        "black": "مشکی سیه",
        "gray": "طوسی توسی",
        "silver": "سیمین",
        "gold": "زرین",
    }
)
_BEFORE = any_of(_plain("چشم مو لباس رنگ پیراهن کلاه"))
#: Compounds, then the comparative, the plural, and the endings for "a", "my", "is" and the like.
_AFTER = (
    any_of(_plain("رنگ پوش فام پوست چرده روز بخت چشم آسمانی نفتی کاربنی روشن تیره کمرنگ پررنگ")) + "?"
    "(?:ترین|تر)?(?:ها|ان)?(?:یی|ای|ی|ام|ات|اش|ی?مان|ی?تان|ی?شان|یم|یت|یش|ه|ا?ست|اند|م|ش)?"
)
_INNOCENT = any_of(
    _plain("""
    آزرد آسیاها زردشت سرخس سرخوش سرخورد سرخود سرخط سرخر(?![گون]) سرخوان سرخدمت سرخیابان پسرخ اسپید
    ابیات ابیانه ابیطالب
    درصورتی بصورتی به‌صورتی صورتی‌که کم‌آبی بی‌آبی پرآبی""")
)
_LETTERS = re.compile(f"[{PERSIAN}]+")

_NAMES = Vocabulary(
    letters=_LETTERS,
    colors=_ANYWHERE | _ALONE,
    patterns=[
        re.compile(f"({any_of(' '.join(_ANYWHERE))})"),
        re.compile(f"^{_BEFORE}?({any_of(' '.join(_ALONE))}){_AFTER}$"),
    ],
    innocent=re.compile(_INNOCENT),
)

#: Persian has several letters for one sound, so غرمز is said as قرمز is.
_ONE_LETTER_A_SOUND = str.maketrans("ذضظصثطغحع", "زززسستقها")
_SAID = {name.translate(_ONE_LETTER_A_SOUND): color for name, color in _NAMES.colors.items()}
_SOUNDS = Vocabulary(
    letters=_LETTERS,
    colors=_SAID,
    patterns=[re.compile(f"^({any_of(' '.join(_SAID))})(?:ها|رنگ)?$")],
    innocent=re.compile(_INNOCENT.translate(_ONE_LETTER_A_SOUND)),
)
#: The vowels, which are not written, differ from the color's.
_SAID_OTHERWISE = re.compile(rf"\b{any_of('سیاح صیاح')}")
#: The ending of قهوه‌ای is part of the word, whatever follows it.
_BEFORE_AN_ENDING = re.compile(f"(?<=ه){HALF_SPACE}(?=[ای])")


def find_name(folded: Folded) -> Finding | None:
    return _NAMES.find(folded.without(_BEFORE_AN_ENDING))


def find_homophone(folded: Folded) -> Finding | None:
    return _SOUNDS.find(folded.without(_SAID_OTHERWISE).translated(_ONE_LETTER_A_SOUND))
