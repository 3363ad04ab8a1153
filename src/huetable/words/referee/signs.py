"""Colors given without a word: codes, and colored shapes."""

import colorsys
import re

from huetable.words.referee.finding import Finding, by_name
from huetable.words.spelling import Folded
from huetable.words.verdict import NamedColor

_SHAPES = by_name(
    {
        "red": "🟥 🔴 ❤ ♥ ❣ 💔 ⭕ 🔺 🔻 ♦",
        "orange": "🟧 🟠 🧡 🔶 🔸",
        "yellow": "🟨 🟡 💛",
        "green": "🟩 🟢 💚",
        "sky": "🩵",
        "blue": "🟦 🔵 💙 🔷 🔹",
        "purple": "🟪 🟣 💜 💟",
        "pink": "🩷 💓 💕 💖 💗 💘 💝 💞",
        "brown": "🟫 🟤 🤎",
        "black": "⬛ ⚫ 🖤 ◼ ◾ ▪ ■ ● ⬤ 🔲",
        "gray": "🩶",
        "white": "⬜ ⚪ 🤍 ◻ ◽ ▫ 🔳",
    }
)
_SHAPE = re.compile(f"[{''.join(_SHAPES)}]")
_HEX = re.compile(
    r"""(?: (?:\#\ ?|(?<![a-z0-9])0x) (?P<marked> [0-9a-f]{8} | [0-9a-f]{6} | [0-9a-f]{3,4} )
        # With no mark, six digits must not look like a word ("facade"), a number or a year ("1066AD").
        | (?<![a-z0-9]) (?![0-9]{4}(?:ad|bc|ce)|[0-9]{3}bce)
          (?P<bare> (?=[a-f]{0,5}[0-9]) (?=[0-9]{0,5}[a-f]) [0-9a-f]{6}
                 | (?:aa|bb|cc|dd|ee|ff){3} | 000000 )
        ) (?![a-z0-9])""",
    re.VERBOSE,
)
_FUNCTION = re.compile(r"(?<![a-z])(rgb|hsl|hsv|hwb|cmyk|(?:ok)?l(?:ab|ch))a? ?\( ?[0-9.][^)]*\)?")
#: The hue, in degrees, at which each color ends. Red lies between pink and orange.
_HUES: dict[NamedColor, int] = {
    "orange": 42, "yellow": 68, "green": 160, "teal": 190, "blue": 258, "purple": 305, "pink": 345,
}  # fmt: skip


def find_shape(folded: Folded) -> Finding | None:
    found = _SHAPE.search(folded.text)
    return Finding(folded.as_typed(*found.span()), _SHAPES[found[0]]) if found else None


def find_code(folded: Folded) -> Finding | None:
    if found := _HEX.search(folded.text):
        digits = found["marked"] or found["bare"]
        channels = bytes.fromhex(digits if len(digits) >= 6 else "".join(2 * digit for digit in digits))
        return Finding(folded.as_typed(*found.span()), _name_of(*channels[:3]))
    if found := _FUNCTION.search(folded.text):
        numbers = [min(int(number), 255) for number in re.findall("[0-9]{1,3}", found[0])]
        in_bytes = found[1] == "rgb" and len(numbers) >= 3 and "%" not in found[0]
        return Finding(folded.as_typed(*found.span()), _name_of(*numbers[:3]) if in_bytes else None)
    return None


def _name_of(red: int, green: int, blue: int) -> NamedColor:
    """The basic color that most people would call this one."""
    turn, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.18:
        return "black"
    if saturation < 0.12:
        return "white" if value > 0.88 else "gray"
    hue = (turn * 360 - 15) % 360 + 15
    name: NamedColor = next((name for name, end in _HUES.items() if hue < end), "red")
    if name == "orange" and value < 0.7:
        return "brown"
    return "pink" if name == "red" and saturation < 0.45 else name
