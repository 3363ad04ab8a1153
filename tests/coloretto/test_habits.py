"""From bots' games to the pages' own verdict. `bench.habits` tries rarer flaws, at more tables."""

from random import Random

from bench.habits import FLAWS, flawed, sit, told
from huetable.bots.coloretto.adviser import advise
from huetable.bots.coloretto.levels import choose
from tests.coloretto.tables import played

#: Tables with short games, and enough of them for each flaw to show about twice as often as it must.
SITTINGS = {
    "takes_early": ({"rules": "classic"}, 3),
    "spends_jokers": ({"column_limit": 4}, 8),
    "helps_rivals": ({"rules": "classic"}, 4),
    "draws_too_long": ({"column_limit": 4}, 5),
}


def hard(states):
    """With a clock that stands still, its moves do not depend on the machine's load."""
    return choose([("hard", state.view(None)) for state in states], Random(0), think_ms=10, clock=lambda: 0)


def test_hard_places_every_card_where_the_coach_would():
    games = [played(["random"] * 3, seed, column_limit=4) for seed in range(10)]
    for state in (state for game in games for state in game.positions() if state.phase == "placing"):
        assert hard([state]) == [advise(state.view(None)).choices[0].move]


def test_a_flaw_is_named_first_and_its_sound_rival_is_told_of_no_habit():
    rng = Random(0)
    tables = [sit([flawed(hard, FLAWS[habit], 1, rng), hard], *SITTINGS[habit], rng) for habit in FLAWS]
    said = told([sitting for table in tables for sitting in table])
    assert [habits[:1] for habits in said[::2]] == [[habit] for habit in FLAWS]
    assert said[1::2] == [[]] * len(FLAWS)
