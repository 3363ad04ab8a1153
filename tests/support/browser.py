"""Phones and desktops in Chromium, and what every screen must get right."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
#: In order of preference. The shell has no windows, tabs or profiles, and opens a page for half the work.
_CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
# The first two load pages of their own for every context, which takes longer than most tests. The flag
# replaces Playwright's list, so the rest are those of its entries that keep Chromium quiet and predictable.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "ThirdPartyStoragePartitioning,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
#: It leads to loopback, but is no secure context to the browser.
HOME_NETWORK_NAME = "huetable.test"
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
    "--no-proxy-server",
    f"--disable-features={_FEATURES_OFF}",
    "--audio-buffer-size=8192",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
LOCALES = {"en": "en-US", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW", "fa": "fa-IR"}

# Only a limit for a machine that is busy with other tests: nothing here measures speed.
expect.set_options(timeout=30_000)

#: Tests click faster than anyone means to. To the page, each click comes a second after the last.
UNHURRIED = """if (!("lateness" in window)) {
    window.lateness = 0;
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get() {
        return get.call(this) + (this.type === "click" ? this.late ??= window.lateness += 1000 : 0);
    } });
}"""
_SMALL_TARGETS = """() => [...document.querySelectorAll("button, select, input, textarea, summary, a.button")]
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([control, box]) => control.checkVisibility() && box.width > 1)
    .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
    .map(([control]) => control.outerHTML.slice(0, 120))"""
#: iOS zooms in on them.
_SMALL_FIELDS = """() => [...document.querySelectorAll("select, input, textarea")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML.slice(0, 120))"""


class Devices:
    def __init__(self, browser):
        self.browser = browser
        self.errors = []
        self._contexts = []

    def open(self, language="en", viewport=PHONE, real_taps=False, **options):
        """Its storage and cache are empty. With `real_taps`, a quick second click is a double tap."""
        usual = {"locale": LOCALES[language], "reduced_motion": "reduce", "service_workers": "block"}
        context = self.browser.new_context(**{**usual, "viewport": viewport, **options})
        self._contexts.append(context)
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        context.on("console", self._heard)
        if not real_taps:
            context.add_init_script(UNHURRIED)
        return context.new_page()

    def _heard(self, message):
        # The browser also logs refusals and dropped connections, which pages handle and tests provoke.
        network = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        if message.type == "error" and not network:
            self.errors.append(message.text)

    def close(self):
        while self._contexts:
            self._contexts.pop().close()


def assert_accessible(page):
    """No serious axe finding, no touch target under 44 px or field under 16, and no sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    # The `region` rule walks every node, and its findings are never serious.
    options = {"resultTypes": ["violations"], "rules": {"region": {"enabled": False}}}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in serious] == []
    assert_fits(page)


def assert_fits(page):
    assert page.evaluate(_SMALL_TARGETS) == []
    assert page.evaluate(_SMALL_FIELDS) == []
    assert page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth") <= 0
