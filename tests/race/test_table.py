"""A race at a real table."""

import asyncio

from huetable.games.rounds import Skip
from tests.support.loop import asynchronous
from tests.support.seats import Seat, sit, start
from tests.tables.managers import running, seated, until

NAMES = ("Teacher", "Ann", "Bob")
LESSON = [
    {"color": [201, 117, 24], "mode": "rgb"},
    {"color": [7, 128, 128], "mode": "cmy", "label": "Lagoon"},
]


def mix(seat, sliders):
    return seat.move({"type": "mix", "seat": seat.state["seat"], "sliders": sliders})


def lead(seat, kind):
    return seat.move({"type": kind, "seat": seat.synced()["seat"]})


def record(site, seat):
    return site.http.get(f"/api/tables/{seat.code}/record").json()


def test_no_target_or_mix_is_sent_before_its_time_and_there_are_no_hints(site):
    teacher, ann, bob = start(sit(site, "race", NAMES, targets=LESSON, leader_mixes=False))
    watcher = Seat(site, ann.code, None)
    mix(ann, [199, 111, 33])
    assert bob.refused(type="hint") == "hints_off"
    for other in (teacher, bob, watcher):
        assert other.synced()["view"]["done"] == [1]
        assert not any("199,111,33" in text or "Lagoon" in text for text in other.heard)
    assert site.http.get(
        f"/api/tables/{ann.code}/cards", headers={"Authorization": f"Bearer {ann.token}"}
    ).is_error
    assert lead(teacher, "close")["view"]["mixes"][1]["sliders"] == [199, 111, 33]


def test_the_host_takes_seat_0_and_a_new_host_leads(site):
    first, ann, bob = sit(site, "race", NAMES, rounds=1)
    first.do(type="host", player=2)
    assert start([bob, first, ann])[0] is bob
    bob.do(type="host", player=1)
    assert bob.refused(type="move", seq=0, move={"type": "close", "seat": 0}) == "illegal_move"
    lead(ann, "close")
    ann.do(type="remove", player=1)
    assert lead(first, "next")["over"]
    played = record(site, first)
    assert [event["type"] for event in played["events"]] == ["target", "lead", "close", "lead", "next"]
    assert site.http.post("/api/replay", json=played).json()["frames"][-1]["over"]


def test_a_covered_seat_skips_and_a_bots_own_seat_mixes(site):
    host, ann = sit(site, "race", NAMES[:2], social=True, rounds=1)
    for _ in range(9):
        host.do(type="add_bot", level="hard")
    assert len({player["name"] for player in host.state["table"]["players"]}) == 11
    start([host, ann])
    ann.close()
    host.until(lambda presence: presence["online"] == [0], "presence")
    host.do(type="cover", player=1)
    mix(host, [0, 0, 0])
    mixes = host.until(lambda state: state["view"]["mixes"])["view"]["mixes"]
    assert [one is not None for one in mixes] == [True, False, *[True] * 9]


@asynchronous
async def test_when_time_runs_out_people_skip_and_the_reveal_gets_a_clock_of_its_own(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        host, ann, _ = await seated(manager, "race", people=3, rounds=1)
        await host.send(type="house", house={"timer": 20})
        await host.send(type="start")
        manager.clock.advance(15)
        await host.send(type="move", seq=0, move={"type": "mix", "seat": 0, "sliders": [1, 2, 3]})
        assert (ann.state["progress"]["awaited"], ann.state["progress"]["seconds_left"]) == ([1, 2], 5)
        manager.clock.advance(5)
        await until(lambda: manager.clock.advance(0) >= 0 and ann.state["view"]["mixes"])
        assert ann.state["progress"]["seconds_left"] == 20
        assert ann.room.table.deal.events[-2:] == (Skip(1), Skip(2))


@asynchronous
async def test_sixty_moves_at_once_share_their_commits_and_a_bad_one_harms_no_other(tmp_path):
    async with running(tmp_path / "tables.db") as manager:
        players = await seated(manager, "race", people=60)
        await players[0].send(type="start")
        version = players[0].state["version"]

        def hand_in(seat, red):
            return players[seat].send(
                type="move", seq=0, move={"type": "mix", "seat": seat, "sliders": [red, 0, 0]}
            )

        moves = [
            hand_in(0, 0),
            hand_in(0, 9),
            hand_in(1, 256),
            hand_in(2, 256),
            *(hand_in(at, at) for at in range(1, 60)),
        ]
        answers = await asyncio.gather(*moves, return_exceptions=True)
        assert [answer.code for answer in answers if answer] == ["stale_seq", "illegal_move", "illegal_move"]
        assert players[0].state["version"] == version + 2
        for player in players:
            assert [one["sliders"][0] for one in player.state["view"]["mixes"]] == list(range(60))
        room = players[0].room
        assert (await manager.archive.load(room.table.code)).deal.state == room.table.deal.state
