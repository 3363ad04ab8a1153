"""Whether a bot that is given a flaw is told of it, and `hard` of none, by the pages' own verdict.

python -m bench.habits [--sittings N]
"""

import argparse
import json
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random

import msgspec
from deno import find_deno_bin

from bench.contests import Player, level, play
from huetable.bots.coloretto.coach import review
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.reviews import Habit, Review
from huetable.games.coloretto.events import Draw, Joker, Place, Take
from huetable.games.coloretto.position import Position
from huetable.games.protocol import Move

#: Gives its move, or None where it has no say.
Flaw = Callable[[Facts, Sequence[Move]], Move | None]
#: One player's games, each with their seat.
Sitting = list[tuple[Review, int]]

#: As many as the pages go over.
GAMES = 20
_VERDICTS = """
import { findingsOf, habitsOf } from "./src/games/coloretto/progress/habits.ts";
const told = (games) => habitsOf(games.map((game) => findingsOf(...game))).map(({ habit }) => habit);
console.log(JSON.stringify((await new Response(Deno.stdin.readable).json()).map(told)));
"""


def _grab(kind: type[Take | Joker]) -> Flaw:
    def flaw(facts: Facts, legal: Sequence[Move]) -> Move | None:
        moves = [move for move in legal if isinstance(move, kind)]
        return max(moves, key=lambda move: facts.gain(facts.me, move.column), default=None)

    return flaw


def _feed(facts: Facts, legal: Sequence[Move]) -> Move | None:
    if not (card := facts.view.drawn) or not facts.rivals:
        return None
    rival = facts.rivals[0]
    best = max(facts.roomy, key=lambda n: (facts.best_after(rival, n, card), facts.gain(rival, n, card)))
    return Place(facts.me, best)


FLAWS: dict[Habit, Flaw] = {
    "takes_early": _grab(Take),
    "spends_jokers": _grab(Joker),
    "helps_rivals": _feed,
    "draws_too_long": lambda _, legal: next((move for move in legal if isinstance(move, Draw)), None),
}


def flawed(sound: Player, flaw: Flaw, share: float, rng: Random) -> Player:
    """`sound`, but for this share of its decisions."""

    def slip(state: Position) -> Move | None:
        return flaw(Facts(state.view(None)), state.legal(state.turn)) if rng.random() < share else None

    return lambda states: [slip(state) or move for state, move in zip(states, sound(states), strict=True)]


def sit(players: Sequence[Player], options: Mapping[str, object], games: int, rng: Random) -> list[Sitting]:
    """A sitting for each player."""
    reviewed = [(review(game.record), game.seat) for game in play(players, options, games, rng)]
    seats = len(players)
    return [[(it, (first + player) % seats) for it, first in reviewed] for player in range(seats)]


def told(sittings: Sequence[Sitting]) -> list[list[Habit]]:
    said = subprocess.run(
        [find_deno_bin(), "eval", _VERDICTS],
        cwd=Path(__file__).parents[1] / "web",
        input=msgspec.json.encode(sittings),
        capture_output=True,
        check=True,
    )
    habits: list[list[Habit]] = json.loads(said.stdout)
    return habits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sittings", type=int, default=1, help=f"of {GAMES} games, at each table")
    count, rng = parser.parse_args().sittings, Random(3)
    hard = level("hard", rng)
    for rules in ("columns", "classic"):
        for habit, flaw in FLAWS.items():
            if (rules, habit) != ("classic", "spends_jokers"):
                players = [flawed(hard, flaw, 0.5, rng), hard, hard]
                said = told([sit(players, {"rules": rules}, GAMES, rng)[0] for _ in range(count)])
                print(f"{rules}, {habit} at every other decision: {said}", flush=True)
        for seats in range(2, 6):
            tables = [sit([hard] * seats, {"rules": rules}, GAMES, rng) for _ in range(count)]
            said = told([sitting for table in tables for sitting in table])
            print(f"{rules}, {seats} of hard: {[*filter(None, said)]} in {len(said)} sittings", flush=True)


if __name__ == "__main__":
    main()
