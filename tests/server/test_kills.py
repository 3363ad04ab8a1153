"""A short run of the fault harness."""

from tests.support.kills import trial


def test_no_acknowledged_move_is_lost_or_doubled_and_every_game_finishes(database, request):
    postgres = request.getfixturevalue("postgres") if database.startswith("postgresql:") else None
    tally = trial(database, postgres, kills=2, tables=3)
    assert (tally["kills"], tally["database crashes"]) == (2, 1 if postgres else 0)
    assert tally["games finished and checked"] == tally["games begun"] >= 3
