"""The mixer's weight, and the work that a slider's step takes: `python -m bench.mixer`."""

import gzip
import shutil
import statistics
import tempfile
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, Response, sync_playwright

from bench.rig.node import Node

STEPS = 300
SCREENS = {"Classic": "", "Classic, with the math open": "#classic", "By eye": "#eye", "Paint": "#paint"}

# Each step starts a frame with an input event. A message posted then arrives once that frame is painted.
_STEP_TIMES = """async (steps) => {
    const range = document.querySelector("[type=range]");
    const swatch = document.querySelectorAll(".swatch-color")[1];
    const times = [];
    for (let step = 0; step < steps; step++) {
        await new Promise(requestAnimationFrame);
        const [start, before] = [performance.now(), swatch.style.background];
        range.value = 1 + (range.valueAsNumber + 3) % range.max;
        range.dispatchEvent(new Event("input", {bubbles: true}));
        await Promise.resolve();
        if (swatch.style.background === before) throw new Error("The swatch missed its frame.");
        await new Promise((painted) => {
            const {port1, port2} = new MessageChannel();
            port1.onmessage = painted;
            port2.postMessage(0);
        });
        times.push(performance.now() - start);
    }
    return times;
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


def step_times(browser: Browser, url: str, slowdown: int) -> list[float]:
    with browser.new_context(viewport={"width": 360, "height": 740}, service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("[type=range]")
        if url.endswith("#classic"):
            page.click("#check")
            page.get_by_text("Show the math").click()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        times: list[float] = page.evaluate(_STEP_TIMES, STEPS)
        return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Node(Path(folder, "tables.db")) as node,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        url = f"{node.url}/mixer/"
        for locale in ("en", "zh-CN", "zh-TW", "fa"):
            print(f"Classic page, {locale}: {weigh(browser, url, locale) / 1000:.1f} KB")
        for slowdown in (1, 4):
            for name, fragment in SCREENS.items():
                times = step_times(browser, url + fragment, slowdown)
                median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                print(
                    f"{name}, processor slowed {slowdown}x: median {median:.1f} ms, p95 {p95:.1f} ms a step"
                )
        browser.close()


if __name__ == "__main__":
    main()
