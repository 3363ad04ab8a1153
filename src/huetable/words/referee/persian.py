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
        "yellow": "زرد بلوند موبور",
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
#: Words that are spelled like a color and mean something else: آبی "of water", سرخ "fried", طوسی "of Tus".
_OF_WATER = """اسب سگ سمور موش مار مرغ گاو پشت لاکپشت جانور جانوران نیلوفر اسفناج بلوط سنبل گیاه گیاهان
    پارک سرسره کولر آسیاب آسیا ساعت چرخ توربین نیروگاه برق سازه سد تفنگ موتور اسکی ورزش منابع راه مرز زیر"""
_GAP = f"[ {HALF_SPACE}-]*"
_MEANT_OTHERWISE = re.compile(
    rf"(?<![{PERSIAN}]){any_of(_plain(_OF_WATER))}(?:{_GAP}(?:های|ی))?[ {HALF_SPACE}-]+(ابی)(?!{_GAP}رنگ)"
    rf"|(سرخ){_GAP}(?:کرد[هن]|شده|کن(?:ها|ی)?\b)|(?:نصیر|نصیرالدین|شیخ|خواجه|اسدی){_GAP}(طوسی)"
)
#: The ending of قهوه‌ای is part of the word, whatever follows it.
_BEFORE_AN_ENDING = re.compile(f"(?<=ه){HALF_SPACE}(?=[ای])")


def find_name(folded: Folded) -> Finding | None:
    # A space in place of each of its letters leaves the rest where it was typed.
    rest = _MEANT_OTHERWISE.sub(lambda found: " " * len(found[0]), folded.text)
    return _NAMES.find(Folded(folded.typed, rest, folded.origins).without(_BEFORE_AN_ENDING))


def find_homophone(folded: Folded) -> Finding | None:
    if (found := _MEANT_OTHERWISE.search(folded.text)) and (group := found.lastindex):
        return Finding(folded.as_typed(*found.span(group)), _NAMES.colors[found[group]])
    return _SOUNDS.find(folded.without(_SAID_OTHERWISE).translated(_ONE_LETTER_A_SOUND))
