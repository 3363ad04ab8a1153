"""The guard, and what it gives an older browser, in a Chromium that has been made to look like one."""

from contextlib import closing

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.browser import DESKTOP, PHONE, Devices

AGED = """for (const name of ["at", "findLast", "toReversed", "toSorted", "with"])
        delete Array.prototype[name];
    delete Object.hasOwn; delete Object.groupBy; delete Map.groupBy; delete window.CSSPropertyRule"""
_BOXES = """(parts) => parts.map((part) => part.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x, y, width, height])"""
_DRAWN = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"


def layout(page, viewport):
    page.set_viewport_size(viewport)
    page.evaluate(_DRAWN)
    return np.array(page.locator("main :is(.card, button, h2, .swatch-color)").evaluate_all(_BOXES))


@pytest.mark.parametrize("game", ["coloretto", "master", "race", "mixer"])
def test_the_rewritten_styles_lay_a_game_out_as_the_newer_ones_do(device, show, game):
    page = show(device(), game)
    assert page.locator("[href*=older-], [src*=older-]").count() == 0
    wanted = [layout(page, viewport) for viewport in (PHONE, DESKTOP)]
    page.goto("about:blank")
    page.add_init_script(AGED)
    assert show(page, game).locator("link[href*=older-]").count() > 0
    for viewport, boxes in zip((PHONE, DESKTOP), wanted, strict=True):
        np.testing.assert_allclose(layout(page, viewport), boxes, atol=2)


@pytest.mark.parametrize("path", ["/", "/mixer/"])
def test_a_browser_that_is_too_old_is_told_so_and_a_page_that_cannot_start_offers_a_way_on(
    site, device, path
):
    page = device()
    page.route("**/assets/index-*.js", lambda route: route.abort())
    page.goto(site.url + path)
    expect(page.locator("#trouble p")).to_contain_text(["went wrong", "出错", "錯誤", "خطا"])
    page.unroute_all()
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("main")).to_be_visible()

    page.add_init_script("delete window.AbstractRange")
    page.reload()
    expect(page.locator("#trouble p")).to_contain_text(["too old", "太旧", "太舊", "قدیمی", "iOS 15+"])


def test_the_pages_own_error_shows_a_way_on_and_a_chat_apps_does_not(site, chromium):
    with closing(Devices(chromium)) as devices:  # The `device` fixture allows a page no errors.
        page = devices.open("zh-Hans", DESKTOP, reduced_motion="no-preference", service_workers="allow")
        page.goto(f"{site.url}/")
        pages.press(page.locator(".tile[data-game=race]"), "play")
        with page.expect_event("pageerror"):
            page.evaluate("setTimeout(() => WeixinJSBridge.call())")
        expect(page.locator("#trouble")).to_have_count(0)

        # The next thing that the page draws fails, while its dialog is open.
        page.evaluate("() => { Node.prototype.insertBefore = null }")
        page.locator("dialog [value=friends]").click()
        expect(page.locator("#trouble")).to_have_text("这个页面出错了。重新加载首页关闭")
        with page.expect_navigation():
            page.get_by_role("button", name="首页").click()
        expect(page.locator("#trouble")).to_have_count(0)
