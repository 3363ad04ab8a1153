"""From bots' games to the pages' own verdict. `bench.habits` tries rarer flaws, at more tables."""

from random import Random

from bench.habits import FLAWS, flawed, sit, told
from huetable.bots.coloretto.levels import choose

#: Tables at which games are short, each with enough of them for its flaw to show about twice as often as it must.
SITTINGS = {
    "takes_early": ({"rules": "classic"}, 3),
    "spends_jokers": ({"column_limit": 4}, 8),
    "helps_rivals": ({"rules": "classic"}, 4),
    "draws_too_long": ({"column_limit": 4}, 5),
}


def hard(states):
    """With a clock that stands still, its moves do not depend on the machine's load."""
    return choose([("hard", state.view(None)) for state in states], Random(0), think_ms=10, clock=lambda: 0)


def verdicts(rng):
    tables = [sit([flawed(hard, FLAWS[habit], 1, rng), hard], *SITTINGS[habit], rng) for habit in FLAWS]
    return told([sitting for table in tables for sitting in table])


def test_a_flaw_is_named_first_and_its_sound_rival_is_told_of_no_habit():
    said = verdicts(Random(0))
    assert [habits[:1] for habits in said[::2]] == [[habit] for habit in FLAWS]
    assert said[1::2] == [[]] * len(FLAWS)
