"""What the mixer's tests share."""

import json
import re
from pathlib import Path

from coloraide import Color
from playwright.sync_api import expect

from huetable.games.mixer import TARGETS

FIXTURES = Path(__file__).parent / "fixtures"
SMALL_PHONE = {"width": 360, "height": 640}
SOLUTIONS = [target.solution for target in TARGETS]
LESSON = json.loads((FIXTURES / "lesson-1.json").read_text(encoding="utf-8"))
PROGRESS = json.loads((FIXTURES / "progress-1.json").read_text(encoding="utf-8"))

SET_SLIDERS = """(ranges, values) => ranges.forEach((range, index) => {
    range.value = values[index];
    range.dispatchEvent(new Event("input", {bubbles: true}));
})"""


def color(srgb):
    return Color("srgb", [byte / 255 for byte in srgb])


def slide(page, values):
    page.locator("[type=range]").evaluate_all(SET_SLIDERS, list(values))


def check(page, *mixes):
    for values in mixes:
        slide(page, values)
        page.click("#check")


def sliders(page):
    return tuple(page.locator("[type=range]").evaluate_all("(all) => all.map((one) => one.valueAsNumber)"))


def painted(page, swatch="target"):
    """The bytes that a swatch is filled with."""
    fill = page.locator(f".{swatch} .swatch-color").evaluate("(box) => getComputedStyle(box).backgroundColor")
    return tuple(map(int, re.findall(r"\d+", fill)))


def match_by_eye(page):
    """Sets the sliders from the target's color alone, and checks."""
    srgb = painted(page)
    in_cmy = page.locator("[type=range]").first.get_attribute("max") == "100"
    check(page, [round(100 - byte / 2.55) for byte in srgb] if in_cmy else srgb)


def says(page, selector, words):
    """Waits for the words, whatever marks isolate the numbers and names in them."""
    pattern = "[\u2066-\u2069]*".join(r"\s+" if char == " " else re.escape(char) for char in words)
    expect(page.locator(selector)).to_contain_text(re.compile(pattern))


def counts(page, **counters):
    for name, value in counters.items():
        expect(page.locator(f"#{name}")).to_have_text(f"\u2066{value}\u2069")


def block_storage(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})")


def stored(value, key="mixer"):
    """For `before`: a device that already has this in storage."""
    text = json.dumps(value if isinstance(value, str) else json.dumps(value))
    return lambda page: page.add_init_script(f"localStorage['huetable.{key}'] ??= {text}")
