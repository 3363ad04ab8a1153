"""An answer or an error says which request it is for, and every finished game has its record."""

from tests.support.seats import finish, sit, start


def test_answers_and_errors_name_their_requests(site):
    asker, _ = start(sit(site, "match"))
    asker.send(type="check_clue", text="banana", id=1)
    asker.send(type="move", seq=9, move={"type": "clue", "seat": 0, "text": "banana"}, id=2)
    asker.send(type="say", words="malformed", id=3)
    asker.send(type="reclaim", id="four")
    asker.send(type="say", text="no number")
    asker.send(type="ping", id=6)
    heard = [asker.receive() for _ in range(6)]
    assert [(each.get("code", each["type"]), each.get("request"), each.get("id")) for each in heard] == [
        ("verdict", None, 1),
        ("stale_seq", "move", 2),
        ("malformed", "say", 3),
        ("malformed", None, None),
        ("chat_silent", "say", None),
        ("pong", None, 6),
    ]


def test_each_finished_game_is_found_by_its_number(site):
    seats = sit(site, rounds=1)
    played = [finish(start(seats)) for _ in range(2)]

    def record(query):
        return site.http.get(f"/api/tables/{seats[0].code}/record{query}").json()

    moves = [
        [event for event in record(query)["events"] if "seat" in event]
        for query in ("?game=1", "?game=2", "")
    ]
    assert moves == [*played, played[1]]
    codes = [record(f"?game={game}")["code"] for game in (3, 0, -1, "last", "9" * 30)]
    assert codes == ["no_record", *["malformed"] * 4]
