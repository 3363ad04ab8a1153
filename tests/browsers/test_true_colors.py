"""What a browser's forced dark mode and a system's high contrast do to the pixels of a game's colors."""

import base64

import numpy as np
import pytest

from tests.mixer.playing import stored

COLORED = """.card, .color-chip, .co-pile-face, .match-marker, .swatch-color, .slider [type=range],
    .race-mosaic li, #control"""
#: A white patch with no protection, which shows that the browser does repaint.
_ADD_CONTROL = """document.body.appendChild(Object.assign(document.createElement("p"), { id: "control" }));
    document.styleSheets[0].insertRule(`#control {
        position: fixed; bottom: 0; width: 20px; height: 20px; background: #fff; color-scheme: light }`)"""
#: The mean color of the middle of each element, in the screenshot. High contrast moves things by parts of a
#: pixel, which would change the mean of a thin band across the sun on Coloretto's large yellow cards.
_SAMPLE = """async (elements, png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(image, 0, 0);
    return elements.filter((one) => one.checkVisibility()).map((one) => [one, one.getBoundingClientRect()])
        .filter(([, box]) => box.height > 8 && box.bottom <= image.height).map(([one, box]) => {
            const { x, y, width, height } = box, band = one.matches(".co .card") ? height / 2 : 4;
            const { data } = pen.getImageData(x + width / 4, y + (height - band) / 2, width / 2, band);
            return [0, 1, 2].map((channel) =>
                4 * data.reduce((sum, byte, at) => at % 4 === channel ? sum + byte : sum, 0) / data.length);
        });
}"""


def pixels(page):
    png = base64.b64encode(page.screenshot()).decode()
    return np.array(page.locator(COLORED).evaluate_all(_SAMPLE, png))


@pytest.mark.parametrize("game", ["coloretto", "master", "race", "mixer"])
def test_a_games_colors_stay_true_when_the_browser_forces_its_own(device, show, game):
    # The phone is dark, as it is whenever Chrome darkens pages, and our theme is light.
    page = device(viewport={"width": 420, "height": 1400}, color_scheme="dark")
    stored('"light"', "theme")(page)
    show(page, game).evaluate(_ADD_CONTROL)
    true = pixels(page)
    assert len(true) > 3

    def repainted():
        return np.flatnonzero(abs(pixels(page) - true).max(axis=1) > 6).tolist()

    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert repainted() == [len(true) - 1]
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    page.emulate_media(forced_colors="active")
    assert repainted() == [len(true) - 1]
