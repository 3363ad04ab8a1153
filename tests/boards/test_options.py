"""The lobby's presets and options."""

import msgspec
import pytest
from playwright.sync_api import expect

from huetable.games.coloretto.options import ClassicOptions, ColumnsOptions
from huetable.games.match.options import MasterOptions, MatchOptions
from tests.boards.recorded import reads
from tests.support import pages, seats
from tests.support.browser import assert_accessible


@pytest.fixture
def lobby(site, device):
    """Call it for the host's page, with every option showing, and a guest's socket."""
    sockets = []

    def open_lobby(game, language="en", **options):
        code, (host, guest) = seats.open_table(site, game, **options)
        sockets.append(seats.Seat(site, code, guest))
        page = device(language)
        pages.take_seat(page, site, code, host)
        pages.unfold(page, "setup", "options-all")
        return page, sockets[-1]

    yield open_lobby
    for socket in sockets:
        socket.close()


def choose(page, **options):
    for key, value in options.items():
        control = page.locator(f".options [name={key}]")
        if isinstance(value, bool):
            control.set_checked(value)
        else:
            control.select_option(str(value))


def becomes(guest, options):
    return guest.until(lambda state: state["table"]["options"] == options)["table"]


WORDS = {"referee": "off", "blanks": 2, "deck": "none"}
MATCH = {"edition": "international", "level": 5, "hand": 15, "questions": 15, "redraw": True}


def switch_to(page, guest, game):
    page.locator(f".game-picker [value={game}]").click()
    guest.until(lambda state: state["table"]["game"] == game)
    expect(page.locator(f".game-picker [value={game}]")).to_have_attribute("aria-pressed", "true")


def test_every_option_of_the_rules_can_be_chosen(lobby):
    page, guest = lobby("coloretto")
    for game, rules, options in [
        ("coloretto", ColumnsOptions, {"rounds": 5, "scoring": "fresh", "column_limit": 6}),
        ("coloretto", ClassicOptions, {"rules": "classic", "side": "gray", "golden_joker": True}),
        ("match", MatchOptions, {**MATCH, **WORDS}),
        ("master", MasterOptions, WORDS),
    ]:
        assert set(options) - {"rules"} == {field.name for field in msgspec.structs.fields(rules)} - {
            "custom"
        }
        if game != "coloretto":
            switch_to(page, guest, game)
            page.locator(".options-all > summary").click()
        choose(page, **options)
        becomes(guest, options)
    reads(page.locator(".setup > summary"), ["House rules"], part=True)


def test_the_server_takes_every_preset_and_no_two_are_alike(lobby):
    page, guest = lobby("coloretto")
    for game in ("match", "master", "coloretto"):
        switch_to(page, guest, game)
        first, *others = page.locator("[name=preset]").all()
        expect(first).to_be_checked()
        seen = [{}]
        for preset in others:
            preset.check()
            state = guest.until(lambda state, seen=seen: state["table"]["options"] not in seen)
            seen.append(state["table"]["options"])
        assert len(seen) >= 3


def test_another_rule_set_drops_a_limit_on_columns(lobby):
    page, guest = lobby("coloretto")
    expect(page.locator(".options-note")).to_contain_text("in Columns you collect pairs")
    choose(page, column_limit=3)
    becomes(guest, {"column_limit": 3})
    choose(page, rules="classic")
    becomes(guest, {"rules": "classic"})
    expect(page.locator("[name=preset][value=classic]")).to_be_checked()


def test_an_impossible_combination_is_refused_with_the_reason(lobby):
    page, guest = lobby("match", questions=8)
    choose(page, hand=7)
    reads(page.locator(".options [role=alert]"), ["a hand of 7 cannot answer 8"], part=True)
    expect(page.locator("[name=hand]")).to_have_value("10")
    assert guest.synced()["table"]["options"] == {"questions": 8}
    assert_accessible(page)


def test_a_change_that_does_not_reach_the_table_is_undone_and_says_so(lobby):
    page, guest = lobby("match")
    page.route("**/game", lambda route: route.abort(), times=1)
    choose(page, hand=12)
    expect(page.locator(".options [role=alert]")).to_be_visible()
    expect(page.locator("[name=hand]")).to_have_value("10")
    choose(page, hand=13)
    becomes(guest, {"hand": 13})
    expect(page.locator(".options [role=alert]")).to_have_count(0)


def test_the_tables_own_cards_outlast_a_preset_and_the_other_word_game(lobby):
    page, guest = lobby("match", custom=[["Our street"]])
    page.get_by_role("radio", name="International").check()
    assert becomes(guest, {"edition": "international"})["custom_cards"] == 1
    page.locator(".game-picker [value=master]").click()
    expect(page.get_by_role("radio", name="Relaxed")).to_be_visible()
    page.locator(".options-cards > summary").click()
    page.get_by_role("switch", name="Play with only these").check()
    assert becomes(guest, {"deck": "none"})["custom_cards"] == 1

    page.get_by_role("checkbox", name="Our street").uncheck()
    assert becomes(guest, {})["custom_cards"] == 0


def test_a_guest_reads_the_hosts_choices_in_their_own_language_and_cannot_change_them(site, lobby, device):
    host, socket = lobby("match")
    guest = device("fa", color_scheme="dark")
    pages.take_seat(guest, site, socket.code, socket.token)
    reads(guest.locator(".setup > summary"), ["استاندارد"], part=True)
    choose(host, hand=12)
    reads(guest.locator(".setup > summary"), ["قوانین خانگی کارت‌های دست: ۱۲"], part=True)
    pages.unfold(guest, "setup")
    reads(guest.locator(".option", has_text="کارت‌های دست").locator("dt + dd"), ["۱۲"])
    expect(guest.locator(".settings :is(input, select, button)")).to_have_count(0)
    assert_accessible(guest)
