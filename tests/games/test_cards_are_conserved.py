"""In the card games, every card is always somewhere."""

from collections import Counter
from itertools import pairwise, product

import pytest

from huetable.games.match.events import COLORS
from tests.games.playthroughs import COLORETTO_TABLES, WORD_TABLES, playthrough


def coloretto_cards(view):
    found = Counter(view.deck) + Counter([view.drawn] if view.drawn else [])
    for column in view.columns:
        found.update(column.cards)
    for player in view.players:
        found += Counter(player.cards) + Counter(joker=player.jokers)
    return found


@pytest.mark.parametrize("table", COLORETTO_TABLES, ids=str)
def test_in_coloretto(table):
    for seed in range(6):
        record, states = playthrough(*table, seed)
        box, gone = coloretto_cards(states[0].view(None)), Counter()
        two_classic = record.seats == 2 and record.options.get("rules") == "classic"
        for event, (before, state) in zip(record.events, pairwise(states), strict=True):
            if two_classic and len(state.sheet) > len(before.sheet):  # The untaken column leaves.
                taken = getattr(event, "column", None)
                gone.update(c for i, cards in enumerate(before.columns) if i != taken for c in cards or ())
            assert coloretto_cards(state.view(None)) + gone == box


@pytest.mark.parametrize("table", WORD_TABLES, ids=str)
def test_in_the_word_games(table):
    for seed in range(6):
        record, states = playthrough(*table, seed)
        for state, seat in product(states, range(record.seats)):
            down = [row.cards[seat] for row in state.rows if row.cards[seat]]
            assert sorted([*state.view(seat).hand, *down, *state.removed]) == sorted(COLORS)
