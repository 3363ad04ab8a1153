"""The state message is written out by hand for speed, so it is held to its declared type."""

import json

import pytest

from huetable.tables import facts, play
from huetable.tables.replies import StateMessage
from huetable.tables.showing import Showing, encode
from huetable.tables.table import Draft, Table


@pytest.mark.parametrize("game", ["coloretto", "match"])
@pytest.mark.parametrize(
    ("player", "you", "seat"), [(1, 1, 0), (0, 0, 1), (2, None, None), (None, None, None)]
)
def test_a_state_has_the_declared_fields_and_the_seats_own_view(game, player, you, seat):
    draft = Draft(Table("BBBBBB"), 0)
    draft.add(facts.Chose(game, {}), *map(facts.Joined, ['100% "%b"', "Bob", "Cy"]), facts.Started((1, 0, 2)))
    play._let_chance_fall(draft)
    draft.add(facts.Left(2))
    table = draft.committed()
    sent, state = json.loads(Showing(table, None).to(player)), table.deal.state
    legal = () if seat is None else state.legal(seat)
    declared = StateMessage(1, seat, 0, legal, state.view(seat), False, you, sent["table"], sent["progress"])
    assert sent == json.loads(encode(declared))
    assert sent["table"]["players"][0]["name"] == '100% "%b"'
