"""A table remembers its best grade."""

import json
from random import Random

from huetable.games import GAMES
from huetable.games.match.events import Clue, Play, Reveal
from huetable.tables.messages.states import StateMessages
from huetable.tables.model import facts, lobby, play
from huetable.tables.model.snapshot import read_snapshot, snapshot_of
from huetable.tables.model.table import Draft
from tests.tables.drafts import played, started, table_for

NAMES = ("Ann", "Bob", "Cy", "Dan")
ONE_ROW = {"hand": 15, "questions": 1}


def deal(draft):
    play.start(draft, 0, draft.table.members()[:1], Random(0))


def finish(draft, colors):
    cards = [Play(seat, color) for seat, color in enumerate(colors.split())]
    for move in (Clue(0, "sun"), *cards, Reveal(0)):
        play.apply(draft, facts.Moved(move), Random(0))


def to_beat(table):
    return json.loads(StateMessages(table, None).to(None))["progress"].get("to_beat")


def test_each_game_has_the_best_of_those_before_it_to_beat_even_once_it_is_over():
    draft, told = table_for("match", NAMES, **ONE_ROW), []
    for colors in ["red sky pink gold", "red red red sky", "red red sky sky", "red red red red"]:
        deal(draft)
        finish(draft, colors)
        told.append(to_beat(draft.table))
    assert told == [None, 0, 50, 50]


def test_the_best_outlasts_a_snapshot_and_another_game_and_is_not_that_games():
    draft = started("match", NAMES, **ONE_ROW)
    finish(draft, "red red red sky")
    draft = Draft(read_snapshot(snapshot_of(draft.table)), at=0)
    lobby.choose_game(draft, GAMES["master"], {})
    deal(draft)
    assert to_beat(played(draft).table) is None
    lobby.choose_game(draft, GAMES["match"], {})
    deal(draft)
    assert to_beat(draft.table) == 50
