"""How long a bot lets people look before it moves."""

from huetable.games.events import Draw, Joker, NextCard, Place, Take
from huetable.tables import facts
from huetable.tables.autoplay import pauses_after
from huetable.tables.table import Draft, Table


def test_a_bot_waits_at_a_new_round_and_hurries_once_it_has_the_round_to_itself():
    draft = Draft(Table("BBBBBB"), 0)
    draft.add(facts.Joined("Ann"), facts.Joined("Bob"), facts.Started((0, 1)))
    draft.add(*[facts.Happened(NextCard("red"))] * 3)
    at_the_start = pauses_after(draft.table.deal)
    pauses = []
    for move in (Joker(0, 0), Draw(1), Place(1, 1), Take(0, 1), *[Draw(1), Place(1, 2)] * 4):
        draft.add(facts.Moved(move), *[facts.Happened(NextCard("blue"))] * isinstance(move, Draw))
        pauses.append(pauses_after(draft.table.deal))
    assert at_the_start > max(pauses)
    assert min(pauses[:8]) >= 1 > max(pauses[8:])
