"""How long a bot lets people look before it moves."""

from random import Random

from huetable.catalog import Coloretto
from huetable.games.coloretto.events import Draw, Joker, NextCard, Place, Take
from huetable.tables.model import facts
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Thinking


def test_a_bot_waits_at_a_new_round_and_hurries_once_it_has_the_round_to_itself():
    draft, pace = Draft(Table("BBBBBB", game="coloretto"), 0), Coloretto(Thinking(0, 1), Random(0)).pace
    draft.add(facts.Joined("Ann"), facts.Joined("Bob"), facts.Started((0, 1)))
    draft.add(*[facts.Happened(NextCard("red"))] * 3)
    at_the_start = pace(draft.table, draft.table.deal)
    pauses = []
    for move in (Joker(0, 0), Draw(1), Place(1, 1), Take(0, 1), *[Draw(1), Place(1, 2)] * 4):
        draft.add(facts.Moved(move), *[facts.Happened(NextCard("blue"))] * isinstance(move, Draw))
        pauses.append(pace(draft.table, draft.table.deal))
    assert at_the_start > max(pauses)
    assert min(pauses[:8]) >= 1 > max(pauses[8:])
