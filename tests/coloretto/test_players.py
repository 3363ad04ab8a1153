"""How the bots play. The figures in the manual come from `bench/strength.py`."""

from collections import Counter
from itertools import count
from random import Random
from typing import get_args

import pytest

from bench.contests import level, one_by_one, play
from bench.rivals import patient
from huetable.bots import LEVELS
from huetable.bots.coloretto import levels
from huetable.bots.coloretto.engine import search
from huetable.bots.coloretto.engine.judge import Rating, judge
from huetable.catalog.entrants import bot_named
from huetable.games.coloretto.events import Draw, Joker, Take
from huetable.tables.model.house import BotLevel
from tests.coloretto.tables import TABLES, played
from tests.games.positions import coloretto


def hard(state):
    return levels.choose([("hard", state.view(None))], Random(0), think_ms=20, clock=lambda: 0)[0]


def share_of_the_first(bots, games, **options):
    rng = Random(0)
    players = [one_by_one(bot) if callable(bot) else level(bot, rng) for bot in bots]
    return sum(game.share for game in play(players, options, games, rng)) / games


@pytest.mark.parametrize(("seats", "options"), TABLES, ids=str)
def test_the_engine_rates_exactly_the_legal_moves_at_every_table(seats, options):
    states = list(played(["random"] * seats, **options).positions())[:-1]
    for state, (chances, ratings) in zip(states, judge([state.view(None) for state in states]), strict=True):
        assert Counter(rating.move for rating in ratings) == Counter(state.legal(state.turn))
        assert sum(chances) == pytest.approx(1, abs=0.001)


def test_random_picks_every_legal_move_equally_often():
    state, bot = coloretto(2, "red red blue"), bot_named("random", "coloretto", 1, Random(0))
    picks = Counter(bot(None, state.legal(0)) for _ in range(7000))
    assert set(picks) == set(state.legal(0))
    assert all(900 < times < 1100 for times in picks.values())


@pytest.mark.parametrize("rules", ["columns", "classic"])
def test_a_high_level_beats_a_low_one(rules):
    assert share_of_the_first(["skilled", "beginner"], 16, rules=rules) > 0.6


def test_the_levels_that_the_pages_offer_are_the_ones_that_play():
    assert ("random", *levels.SWAY, "hard") == LEVELS == ("random", *get_args(BotLevel))


def test_waiting_to_take_last_does_not_beat_normal():
    assert share_of_the_first([patient, "normal"], 20, rounds=2) < 0.5


def test_hard_does_not_end_a_game_that_it_would_lose():
    # Seat 0 is out with 5, and the last open column is worth 4 without a joker.
    state = coloretto(2, "plus2 plus2 blue joker1 plus2>0 take2", rounds=1)
    assert hard(state) in (Draw(1), Joker(1, 0))


def test_of_moves_that_all_win_hard_picks_the_one_that_ends_the_round():
    # Seat 1 is out with 4, and the column is worth 10. More cards would add points that nobody needs.
    state = coloretto(2, "plus2 red blue plus2>0 joker1 plus2>0 take2 plus2>0 plus2>0", rounds=1)
    assert isinstance(hard(state), Take | Joker)


@pytest.mark.parametrize("name", levels.SWAY)
def test_a_bot_that_cannot_win_takes_rather_than_run_the_deck_down(name):
    # Seat 0 is out with 13, and seat 1 has only a column of four reds left.
    script = "plus2 red blue plus2>0 plus2>0 plus2>0 plus2>0 joker0 red>1 take2 red>1 red>1"
    view = coloretto(2, script, rounds=1).view(None)
    rated = [
        Rating(move, [1.0, 0.0], [0.0, 0.0], merit)
        for move, merit in ((Take(1, 1), 0), (Draw(1), -search.HASTE))
    ]
    assert levels.swayed(name, view, rated, Random(0)) == Take(1, 1)


@pytest.mark.parametrize(("think_ms", "looks"), [(1, 0), (100, levels.TURNS)])
def test_hard_looks_further_only_if_its_time_allows(monkeypatch, think_ms, looks):
    ticks, deeper, look = count(), [], search.look
    monkeypatch.setattr(search, "look", lambda *arguments: deeper.append(1) or look(*arguments))
    state = coloretto(4, rules="classic", script="red>0 blue>1 green>2")
    monkeypatch.setattr(levels, "MARGIN", 1)
    [move] = levels.choose([("hard", state.view(3))], Random(0), think_ms, clock=lambda: next(ticks) / 1000)
    assert (move in state.legal(3), len(deeper)) == (True, looks)
