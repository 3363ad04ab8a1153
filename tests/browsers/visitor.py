"""Someone at one of `drivers`' browsers, who presses only what is on the screen and uncovered."""

from tests.support.browser import UNHURRIED

#: The first of the selectors that a finger could reach, and where. Else what the page says.
#: A page can move before the finger comes down, so it notes whether the press landed on anything else.
_REACH = """(selectors) => new Promise((resolve) => {
    const deadline = Date.now() + 60000;
    const aim = (selector) => {
        window.missed = true;
        document.body.addEventListener("click", ({ target }) => window.missed = !target.closest(selector), {
            capture: true,
            once: true,
        });
        return selector;
    };
    (function look() {
        const trouble = document.getElementById("trouble");
        if (trouble || Date.now() > deadline) return resolve((trouble || document.body).innerText);
        for (const selector of selectors) {
            for (const element of document.querySelectorAll(selector)) {
                for (const block of ["nearest", "center"]) {
                    element.scrollIntoView({ block, inline: "nearest" });
                    const box = element.getBoundingClientRect();
                    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
                    const reached = element.contains(document.elementFromPoint(x, y));
                    if (reached) return resolve([aim(selector), x, y]);
                }
            }
        }
        setTimeout(look, 30);
    })();
})"""


class Visitor:
    def __init__(self, browser):
        self.browser = browser

    def find(self, *selectors):
        self.browser.evaluate(f"() => {{ {UNHURRIED} }}")
        found = self.browser.evaluate(_REACH, selectors)
        assert isinstance(found, list), f"Nothing of {selectors} can be reached. The page says: {found}"
        return found

    def press(self, *selectors):
        assert any(self._hits(*self.find(*selectors)[1:]) for _ in range(10)), f"{selectors} keeps moving."

    def fill(self, selector, text):
        self.press(selector)
        self.browser.type(text)

    def read(self, selector):
        self.find(selector)
        text = self.browser.evaluate("(selector) => document.querySelector(selector).textContent", selector)
        return text.translate(dict.fromkeys(range(0x2066, 0x206A)))

    def play(self, end, controls, typing=None):
        """Presses the first of `controls` that there is, until `end` shows. `typing` is for fields."""
        for _ in range(500):
            selector, x, y = self.find(end, *controls)
            if selector == end:
                return
            if self._hits(x, y) and typing and selector in typing:
                self.browser.type(typing[selector])
        raise AssertionError(f"The game does not end, for all the pressing of {selector}.")

    def _hits(self, x, y):
        self.browser.click(x, y)
        return not self.browser.evaluate("() => window.missed")
