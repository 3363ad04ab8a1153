"""The mixer's weight, and the work that a slider's step takes: `python -m bench.mixer`."""

import gzip
import tempfile
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, Response, sync_playwright

from tests.support.browser import CHROMIUM
from tests.support.node import Node

STEPS = 300
SCREENS = {
    "Classic": "",
    "Classic, after a check and with the math open": "#classic",
    "By eye": "#eye",
    "Paint": "#paint",
}

# A step a frame. The swatch must have its new color before the frame in which the slider moved is painted.
_DRAG = """async (steps) => {
    const range = document.querySelector("[type=range]");
    const swatch = document.querySelectorAll(".swatch-color")[1];
    let late = 0;
    for (let step = 0; step < steps; step++) {
        await new Promise(requestAnimationFrame);
        const before = swatch.style.background;
        range.value = 1 + (range.valueAsNumber + 3) % range.max;
        range.dispatchEvent(new Event("input", {bubbles: true}));
        await Promise.resolve();
        late += swatch.style.background === before;
    }
    await new Promise(requestAnimationFrame);
    return late;
}"""


def gzipped_weight(responses: Iterable[Response]) -> int:
    """Bytes of script and style, each file gzipped by itself."""
    code = [one for one in responses if one.request.resource_type in ("script", "stylesheet")]
    return sum(len(gzip.compress(one.body())) for one in code)


def weigh(browser: Browser, url: str, locale: str) -> int:
    responses: list[Response] = []
    with browser.new_context(locale=locale, service_workers="block") as context:
        page = context.new_page()
        page.on("response", lambda response: responses.append(response))
        page.goto(url)
        page.wait_for_selector("#check")
        return gzipped_weight(responses)


def drag(browser: Browser, url: str) -> tuple[float, int]:
    """Main-thread processor time a step, in milliseconds, and the steps that missed their frame."""
    with browser.new_context(viewport={"width": 360, "height": 740}, service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("[type=range]")
        if url.endswith("#classic"):
            page.click("#check")
            page.get_by_text("Show the math").click()
        session = context.new_cdp_session(page)
        session.send("Performance.enable")

        def seconds() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(float(metric["value"]) for metric in metrics if metric["name"] == "ThreadTime")

        start = seconds()
        late = page.evaluate(_DRAG, STEPS)
        return 1000 * (seconds() - start) / STEPS, late


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Node(Path(folder, "tables.db")) as node,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        url = f"{node.url}/mixer/"
        for locale in ("en", "zh-CN", "zh-TW", "fa"):
            print(f"Classic page, {locale}: {weigh(browser, url, locale) / 1000:.1f} KB")
        for name, fragment in SCREENS.items():
            milliseconds, late = drag(browser, url + fragment)
            print(f"{name}: {milliseconds:.1f} ms a step, {late} of {STEPS} steps late")
        browser.close()


if __name__ == "__main__":
    main()
