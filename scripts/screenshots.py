"""Retakes the README's pictures and a link's preview, from the built site.

Run `python -m scripts.screenshots` where the tests run. It also needs `pngquant`.
"""

import base64
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

from tests.support import pages, seats
from tests.support.browser import CHROMIUM_FLAGS, Devices
from tests.support.node import Node

ROOT = Path(__file__).parents[1]
NAMES = ["Ann", "小明", "نیلوفر", "Sam", "Leo"]
ADDRESS = "https://games.example/"
PHONE = {"width": 360, "height": 640}
SCREEN = {"width": 1138, "height": 640}
#: Cards in Coloretto's columns.
FULL = 10

# The lobby's own cards and creatures, with no words to translate. Some apps crop it to the middle square.
PREVIEW = """() => {
    const put = (piece, style) => `<div style="position:absolute;${style}">${piece.outerHTML}</div>`;
    const card = (color) => document.querySelector(`.gathering [data-card=${color}]`);
    const fan = ["red", "orange", "yellow", "green", "blue"].map((color, at) => put(card(color),
        `--card:200px;left:500px;top:64px;transform-origin:50% 230%;rotate:${14 * at - 28}deg`));
    const seats = ["120px 150px", "1080px 150px", "190px 490px", "1010px 490px"].map((place, at) =>
        put(document.querySelectorAll(".avatar")[at], `font-size:52px;translate:${place};margin:-62px`));
    document.body.innerHTML = `<div class="cloth" style="position:relative;height:630px;--weave:none">
        ${fan.join("")}${seats.join("")}<style>.card-name { display: none } .card-art { margin: 7% }</style>
        <h1 style="position:absolute;inset:435px 0 auto;font-size:112px;text-align:center">Huetable</h1>
    </div>`;
}"""


def save(page: Page, path: str) -> None:
    picture = page.screenshot()
    (ROOT / path).write_bytes(subprocess.check_output(["pngquant", "--strip", "--nofs", "-"], input=picture))


def save_pair(devices: Devices, phone: Page, screen: Page, name: str) -> None:
    sheet = devices.open(viewport={"width": PHONE["width"] + SCREEN["width"] + 36, "height": 664})
    shots = [base64.b64encode(page.screenshot()).decode() for page in (phone, screen)]
    images = "".join(f'<img style="border-radius:16px" src="data:image/png;base64,{shot}">' for shot in shots)
    sheet.set_content(
        f'<body style="display:flex;gap:12px;margin:12px;align-items:start;background:#8a8896">{images}'
    )
    save(sheet, f"docs/images/{name}.png")


def seated(page: Page, site: Node, seat: seats.Seat, ready: str) -> Page:
    page.route("**/api/site", lambda route: route.fulfill(json={"url": ADDRESS}))
    pages.take_seat(page, site, seat.code, seat.token)
    page.locator(ready).first.wait_for()
    return page


def lobby(devices: Devices, site: Node) -> None:
    table = seats.sit(site, "coloretto", NAMES[:3])
    table[0].do(type="add_bot", level="normal")
    phone = devices.open(viewport=PHONE)
    phone.goto(site.url)
    phone.locator(".tile").first.wait_for()
    screen = seated(devices.open(viewport=SCREEN, bypass_csp=True), site, table[0], ".ticket .qr")
    expect(screen.locator("[name=link]")).to_have_value(f"{ADDRESS}t/{table[0].code}")
    save_pair(devices, phone, screen, "lobby")
    screen.set_viewport_size({"width": 1200, "height": 630})
    screen.evaluate(PREVIEW)
    save(screen, "web/src/site/public/preview.png")


def coloretto(devices: Devices, site: Node) -> None:
    table = seats.start(seats.sit(site, "coloretto", NAMES[:4]))
    while (view := table[0].state["view"])["round"] < 2 or view["drawn"] or laid_out(view) < FULL:
        seats.step(table, patient_move)
    mover = next(seat for seat in table if seat.state["legal"])
    other = next(seat for seat in table if seat is not mover)
    phone = seated(devices.open("fa", PHONE, color_scheme="dark"), site, other, ".co")
    save_pair(devices, phone, seated(devices.open(viewport=SCREEN), site, mover, ".co"), "coloretto")


def laid_out(view: dict[str, Any]) -> int:
    return sum(len(column["cards"]) for column in view["columns"])


def patient_move(state: dict[str, Any]) -> object:
    """Lets the columns fill before taking one."""
    wanted = "take" if laid_out(state["view"]) >= FULL else "draw"
    return next((move for move in state["legal"] if move["type"] == wanted), seats.any_move(state))


def match(devices: Devices, site: Node) -> None:
    while True:  # Until a deal has the banana's color in it.
        table = seats.start(seats.sit(site, "match", NAMES, deck="none", custom=[["In a lunch box"]]))
        for _ in range(3):
            seats.step(table)
        mover = next(seat for seat in table if seat.state["legal"])
        if any(move["color"] == "yellow" for move in mover.state["legal"]):
            break
    phone = seated(devices.open(viewport=PHONE), site, mover, ".match-hand")
    phone.locator(".match-hand label").filter(has_text="Yellow").click()
    screen = devices.open(viewport=SCREEN, color_scheme="dark")
    screen.route("**/api/site", lambda route: route.fulfill(json={"url": ADDRESS}))
    pages.watch(screen, site, mover.code, tv=True)
    screen.locator(".match-stage").wait_for()
    save_pair(devices, phone, screen, "match")


def main() -> None:
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as folder,
        Node(Path(folder, "tables.db"), "--no-rate-limit") as site,
        sync_playwright() as playwright,
    ):
        devices = Devices(playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS))
        for scene in (lobby, coloretto, match):
            scene(devices, site)


if __name__ == "__main__":
    main()
