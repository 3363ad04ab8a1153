"""The cards as people see them, with each kind of dichromacy too."""

import json
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from coloraide import Color

from huetable.games.coloretto.events import CARDS
from huetable.games.match.events import COLORS

WEB = Path(__file__).parents[2] / "web"
COLORETTO = CARDS[:7]
DICHROMACIES = ["protan", "deutan", "tritan"]

#: Each symbol as a 24 × 24 bitmap, about its size on a phone.
DRAW = """(symbols) => Object.fromEntries(Object.entries(symbols).map(([color, symbol]) => {
    const canvas = new OffscreenCanvas(24, 24).getContext("2d");
    canvas.fill(new Path2D(symbol), "evenodd");
    const { data } = canvas.getImageData(0, 0, 24, 24);
    return [color, [...Array(24 * 24).keys()].filter((pixel) => data[4 * pixel + 3] > 127)];
}))"""


def exported(module, name):
    deno = shutil.which("deno", path=Path(sys.executable).parent) or "deno"
    script = f"console.log(JSON.stringify((await import('./src/{module}')).{name}))"
    return json.loads(subprocess.check_output([deno, "eval", script], cwd=WEB))


@pytest.fixture(scope="module")
def palette():
    return exported("board/palette.ts", "PALETTE")


def seen(paint, eyesight):
    """By the models of Viénot (protan, deutan) and Brettel (tritan), at full severity."""
    color = Color(paint)
    return color if eyesight == "usual" else color.filter(eyesight, out_space="srgb").clip()


def closer_than(least, colors, palette, eyesight):
    paints = {color: seen(palette[color]["paint"], eyesight) for color in colors}
    return [(a, b) for a, b in combinations(colors, 2) if paints[a].delta_e(paints[b], method="2000") < least]


@pytest.mark.parametrize("eyesight", DICHROMACIES)
def test_the_simulation_catches_colors_that_only_usual_sight_tells_apart(eyesight):
    pair = {
        "protan": ("#fb8b1e", "#c4962a"),
        "deutan": ("#f99bc4", "#b4bac4"),
        "tritan": ("#007f7b", "#1a66e0"),
    }
    palette = {paint: {"paint": paint} for paint in pair[eyesight]}
    assert closer_than(15, pair[eyesight], palette, "usual") == []
    assert closer_than(7, pair[eyesight], palette, eyesight) == [pair[eyesight]]


@pytest.mark.parametrize(("eyesight", "least"), [("usual", 20), *((kind, 12) for kind in DICHROMACIES)])
def test_no_two_colors_of_coloretto_look_alike(palette, eyesight, least):
    assert closer_than(least, COLORETTO, palette, eyesight) == []


@pytest.mark.parametrize(("eyesight", "least"), [("usual", 15), *((kind, 7) for kind in DICHROMACIES)])
def test_no_two_colors_of_color_match_look_alike(palette, eyesight, least):
    assert closer_than(least, COLORS, palette, eyesight) == []


@pytest.mark.parametrize(("eyesight", "least"), [("usual", 4.5), *((kind, 4) for kind in DICHROMACIES)])
def test_every_name_and_symbol_stands_out_from_its_card(palette, eyesight, least):
    contrasts = {
        c: seen(hue["ink"], eyesight).contrast(seen(hue["paint"], eyesight)) for c, hue in palette.items()
    }
    assert {color: contrast for color, contrast in contrasts.items() if contrast < least} == {}


@pytest.mark.parametrize(
    ("module", "name", "colors"),
    [
        ("board/symbols.ts", "SYMBOLS", [*COLORS, "green"]),
        ("games/coloretto/outlines.ts", "PICTURES", COLORETTO),
    ],
)
def test_with_no_color_at_all_every_symbol_has_a_shape_of_its_own(device, module, name, colors):
    shapes = {color: set(pixels) for color, pixels in device().evaluate(DRAW, exported(module, name)).items()}
    assert set(shapes) == set(colors)
    assert min(map(len, shapes.values())) > 100
    overlap = {
        (a, b): len(shapes[a] & shapes[b]) / len(shapes[a] | shapes[b]) for a, b in combinations(shapes, 2)
    }
    assert {pair: share for pair, share in overlap.items() if share > 0.75} == {}
