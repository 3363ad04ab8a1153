"""How the four bots play. The figures in the manual come from `bench/strength.py`."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from bench.rivals import patient
from huetable.bots.arena import contest
from huetable.bots.coloretto import search
from huetable.bots.coloretto.position import move_of, row_of
from huetable.bots.coloretto.search import Searcher
from huetable.catalog.entrants import bot_named
from huetable.games.events import Draw, Joker, Take
from tests.bots.tables import TABLES, played
from tests.games.positions import coloretto


def hard(simulations):
    """`hard`, held to a number of simulations rather than to the clock, so that a test repeats exactly."""
    searcher = Searcher(Random(0))
    return lambda view, _: move_of(searcher.simulate(row_of(view), simulations), view.turn)


def share_of_the_first(bots, games, **options):
    rng = Random(0)
    players = [bot if callable(bot) else bot_named(bot, "coloretto", 1, rng) for bot in bots]
    results = contest(coloretto(len(bots), **options), players, games, rng, split=True)
    return sum(result[0] for result in results) / games


@pytest.mark.parametrize(("seats", "options"), TABLES, ids=str)
def test_the_bots_finish_a_game_at_every_table(seats, options):
    bots = [hard(3), "normal", "easy", "random", "easy"][:seats]
    assert played(bots, **options).replay().over


def test_random_picks_every_legal_move_equally_often():
    state, bot = coloretto(2, "red red blue"), bot_named("random", "coloretto", 1, Random(0))
    picks = Counter(bot(None, state.legal(0)) for _ in range(7000))
    assert set(picks) == set(state.legal(0))
    assert all(900 < times < 1100 for times in picks.values())


@pytest.mark.parametrize("rules", ["columns", "classic"])
def test_each_level_beats_the_one_below(rules):
    assert share_of_the_first(["easy", "random"], 120, rules=rules) > 0.55
    assert share_of_the_first(["normal", "easy"], 20, rules=rules) > 0.6
    assert share_of_the_first([hard(200), "normal"], 20, rules=rules) > 0.5


def test_waiting_to_take_last_does_not_beat_normal():
    assert share_of_the_first([patient, "normal"], 10) < 0.5
    assert share_of_the_first([patient, "normal", "normal", "normal"], 8) < 0.25


def test_hard_does_not_end_a_game_that_it_would_lose():
    # Seat 0 is out with 5, and the last open column is worth 4 without a joker.
    state = coloretto(2, "plus2 plus2 blue joker1 plus2>0 take2", rounds=1)
    assert hard(100)(state.view(1), state.legal(1)) in (Draw(1), Joker(1, 0))


def test_hard_stops_when_its_time_is_up():
    ticks = count()
    searcher = Searcher(Random(0), clock=lambda: next(ticks) / 1000)
    state = coloretto(4, rules="classic", script="red>0 blue>1 green>2")
    assert searcher.move(state.view(3), think_ms=5) in state.legal(3)
    assert next(ticks) <= 7


def test_hard_goes_on_when_its_tree_is_full(monkeypatch):
    monkeypatch.setattr(search, "NODES", 40)
    state = coloretto(2, "red blue plus2")
    assert isinstance(hard(500)(state.view(0), state.legal(0)), Draw | Take | Joker)
