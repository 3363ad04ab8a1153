"""A table has people, and a game has seats."""

import json
from random import Random

import pytest
from msgspec.json import encode

from huetable.games import GAMES
from huetable.games.errors import RuleError
from huetable.tables.errors import RefusedError
from huetable.tables.messages.states import StateMessages
from huetable.tables.model import facts, lobby, play, seats
from huetable.tables.model.house import House
from huetable.tables.model.people import MAX_PEOPLE, PAR
from huetable.tables.model.table import Draft, Table
from tests.support.loop import asynchronous
from tests.tables.drafts import played, started, table_for
from tests.tables.managers import Visitor, running, seated

HOST = 0


def party(names, game="coloretto", **options):
    draft = table_for(game, names[:1], **(options or {"rounds": 1}))
    for name in names[1:]:
        seats.join(draft, name, name, wait=True)
    return draft


def state(draft, player=None):
    return json.loads(StateMessages(draft.table, None).to(player))


def who(draft):
    table = state(draft)["table"]
    return ["".join(player["name"] for player in table[group]) for group in ("players", "line")]


def start(draft):
    play.start(draft, draft.table.host, draft.table.next_up()[:1], Random(0))
    return draft


def game_of(draft):
    """Plays a game, and gives its players."""
    table = played(start(draft)).table
    return "".join(sorted(table.players[player].name for player in table.deal.seating))


@pytest.mark.parametrize("end", [played, lambda draft: play.stop(draft, HOST)])
def test_latecomers_sit_down_in_order_when_the_game_ends_as_far_as_there_is_room(end):
    draft = started(names="ABCD", rounds=1)
    for name in "EFG":
        seats.join(draft, name, name, wait=True)
    assert who(draft) == ["ABCD", "EFG"]
    end(draft)
    assert who(draft) == ["ABCDE", "FG"]
    seats.remove(draft, HOST, 1, online=[])
    assert (state(draft, 5)["seat"] is None, state(draft, 6)["seat"]) == (False, None)


def test_a_family_of_twelve_goes_from_a_race_to_a_game_of_seven_and_takes_turns():
    draft = party("ABCDEFGHIJKL", "race", rounds=1)
    assert game_of(draft) == "ABCDEFGHIJKL"
    lobby.choose_game(draft, GAMES["match"], {"questions": 1})
    assert who(draft) == ["ABCDEFG", "HIJKL"]
    assert [game_of(draft) for _ in range(3)] == ["ABCDEFG", "ABHIJKL", "CDEFGHI"]


def test_a_game_that_is_stopped_is_nobodys_turn():
    draft = start(party("ABCDEFG"))
    play.stop(draft, HOST)
    assert game_of(draft) == "ABCDE"


def test_people_play_before_bots_unless_the_host_swaps_them_for_one_game():
    draft = party("ABCD")
    seats.add_bot(draft, HOST, "easy")
    seats.join(draft, "E", "E", wait=True)
    assert who(draft) == ["ABCDE", "Pixel"]
    seats.swap(draft, HOST, 1, 4)
    assert [game_of(draft) for _ in range(2)] == ["ACDEPixel", "ABCDE"]


@pytest.mark.parametrize(
    ("you", "pair"), [(1, (1, 5)), (HOST, (0, 1)), (HOST, (5, 6)), (HOST, (0, 6)), (HOST, (1, 1))]
)
def test_only_the_host_swaps_and_only_one_who_plays_with_one_who_wants_to(you, pair):
    draft = party("ABCDEFG")
    seats.sit_out(draft, 6, 6, True)
    with pytest.raises(RefusedError):
        seats.swap(draft, you, *pair)


def test_the_host_runs_the_table_without_playing():
    draft = party("ABC")
    seats.sit_out(draft, HOST, HOST, True)
    assert game_of(draft) == "BC"
    with pytest.raises(RefusedError, match="Only the host"):
        seats.sit_out(draft, 1, 2, True)
    for player in (1, 2):
        seats.sit_out(draft, HOST, player, True)
    with pytest.raises(RuleError, match="not 0"):
        start(draft)


def test_a_table_holds_sixty_people_each_with_a_mark_of_their_own():
    draft = start(party([f"P{number}" for number in range(MAX_PEOPLE)]))
    with pytest.raises(RefusedError, match="at most 60"):
        seats.join(draft, "Late", "Late", wait=True)
    seats.remove(draft, HOST, 20, online=[])
    with pytest.raises(RefusedError, match="in progress"):
        seats.join(draft, "Late", "Late")
    seats.join(draft, "Late", "Late", wait=True)
    assert sorted(player.mark for player in draft.table.members()) == list(range(MAX_PEOPLE))


def test_someone_who_sits_out_hosts_a_table_that_all_others_have_left():
    draft = started(rounds=1)
    seats.join(draft, "Cy", "Cy", wait=True)
    for player in (1, 0):
        seats.remove(draft, player, player, online=[])
    assert draft.table.host == 2


def test_a_discreet_races_places_do_not_show_in_the_points():
    draft = party("ABC", "race", rounds=1)
    lobby.set_house(draft, HOST, House(discreet=True))
    start(draft)
    for event in [
        {"type": "mix", "seat": 1, "sliders": [9, 9, 9]},
        *({"type": kind, "seat": 0} for kind in ("close", "next")),
    ]:
        draft.add(*facts.decode_facts(encode([{"fact": "moved", "move": event}]), "race"))
    assert (draft.table.games, {player.points for player in draft.table.members()}) == (1, {PAR})


@pytest.mark.parametrize("seed", range(10))
def test_over_any_evening_sitting_out_earns_the_average_and_nobody_waits_out_of_turn(seed):
    rng, draft = Random(seed), party([f"P{number}" for number in range(6)])
    for round_ in range(8):
        for number in range(rng.randrange(3)):
            seats.join(draft, name := f"P{round_}.{number}", name, wait=True)
        game, options = rng.choice(
            [("coloretto", {"rounds": 1}), ("match", {"questions": 1}), ("master", {})]
        )
        lobby.choose_game(draft, GAMES[game], options)
        before, told = draft.table.players, state(draft)["table"]["next"]
        table = played(start(draft), seed=seed).table
        playing, out = table.deal.seating, before.keys() - table.deal.seating
        assert sorted(playing) == told
        assert min(before[one].sat_out for one in playing) >= max(
            [before[one].sat_out for one in out], default=0
        )
        gains = {key: table.players[key].points - before[key].points for key in before}
        assert {gains[one] for one in out} <= {PAR}
        assert sum(gains[one] for one in playing) / len(playing) == pytest.approx(PAR, abs=0.5)
        assert all(
            gains[playing[seat]] == max(gains[one] for one in playing) for seat in table.deal.state.winners()
        )


def test_a_line_in_an_old_log_sits_where_it_did():
    draft = Draft(Table("BBBBBB"), at=0)
    log = [{"fact": "chose", "game": "coloretto", "options": {}}]
    log += [{"fact": "joined", "name": name, "token_hash": name} for name in "ABCDE"]
    log += [{"fact": "queued", "name": name, "token_hash": name} for name in "FG"]
    log += [{"fact": "left", "player": 1}, {"fact": "admitted", "player": 5}]
    draft.add(*facts.decode_facts(encode(log), ""))
    assert who(draft) == ["ACDEF", "G"]


@asynchronous
async def test_someone_who_sits_out_sees_what_a_watcher_does_and_can_chat_but_not_play(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        ann, _ = await seated(manager)
        await ann.send(type="start")
        await ann.room.change(lambda draft: seats.join(draft, "Cy", "Cy", wait=True))
        cy, watcher = [await Visitor.enter(manager, ann.room.table.code, player) for player in (2, None)]
        assert cy.state == watcher.state | {"you": 2}
        assert (ann.heard["presence"]["online"], ann.heard["presence"]["watchers"]) == ([0, 1, 2], 1)
        await cy.send(type="say", text="Go on")
        assert [line["name"] for line in ann.heard["chat"]["lines"]] == ["Cy"]
        for request in [{"type": "move", "seq": 0, "move": {"type": "draw", "seat": 0}}, {"type": "hint"}]:
            with pytest.raises(RefusedError, match="sitting this game out"):
                await cy.send(**request)
