"""A bot that is given a flaw is told of it, and `hard` of none: from the games to the pages' own verdict."""

import json
import subprocess
from pathlib import Path
from random import Random

import msgspec
from deno import find_deno_bin

from huetable.bots.coloretto.coach import review
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.levels import choose
from huetable.games.coloretto.events import Draw, Joker, Place, Take
from tests.coloretto.tables import played

GAMES = 5
VERDICTS = """
import { findingsOf, habitsOf } from "./src/games/coloretto/progress/habits.ts";
const told = (reviews, seat) => habitsOf(reviews.map((it) => findingsOf(it, seat))).map(({ habit }) => habit);
const players = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(players.map(([reviews, seat]) => told(reviews, seat))));
"""


def grab(kind):
    def flaw(view, legal):
        moves = [move for move in legal if isinstance(move, kind)]
        return max(moves, key=lambda move: view.columns[move.column].gains[move.seat], default=None)

    return flaw


def feed(view, legal):
    places = [move for move in legal if isinstance(move, Place)]
    return max(places, key=lambda move: Facts(view).best_after(1, move.column, view.drawn), default=None)


def draw_on(_, legal):
    return legal[0] if isinstance(legal[0], Draw) else None


FLAWS = {
    "takes_early": (grab(Take), {"rules": "classic"}),
    "spends_jokers": (grab(Joker), {}),
    "helps_rivals": (feed, {"rules": "classic"}),
    "draws_too_long": (draw_on, {"column_limit": 4}),
}


def hard(view, _):
    return choose([("hard", view)], Random(0), think_ms=10, clock=lambda: 0)[0]


def flawed(flaw, rng):
    """`hard`, but for one decision in two."""
    return lambda view, legal: (rng.random() < 0.5 and flaw(view, legal)) or hard(view, legal)


def test_a_flaw_is_named_first_and_its_sound_rival_is_told_of_no_habit():
    sittings = [
        [review(played([flawed(flaw, Random(seed)), hard], seed, **options)) for seed in range(GAMES)]
        for flaw, options in FLAWS.values()
    ]
    rivals = [game for reviews in sittings for game in reviews]
    players = [*((reviews, 0) for reviews in sittings), *((reviews, 1) for reviews in (*sittings, rivals))]
    said = subprocess.run(
        [find_deno_bin(), "eval", VERDICTS],
        cwd=Path(__file__).parents[2] / "web",
        input=msgspec.json.encode(players),
        capture_output=True,
        check=True,
    )
    assert [habits[:1] for habits in json.loads(said.stdout)] == [[habit] for habit in FLAWS] + [[]] * (
        len(FLAWS) + 1
    )
