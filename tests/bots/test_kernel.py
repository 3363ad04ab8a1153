"""The kernel is a second copy of the rules. These tests hold it to the readable one."""

from random import Random

import numpy as np
import pytest

from huetable.bots.coloretto.heuristic import NOTES, best_action
from huetable.bots.coloretto.kernel.compiler import entry
from huetable.bots.coloretto.kernel.playout import next_card, random_action
from huetable.bots.coloretto.kernel.rules import deal, legal_actions, move_is_due, play
from huetable.bots.coloretto.kernel.scoring import score, share_the_win
from huetable.bots.coloretto.position import ACTIONS, DECK, OVER, PHASE, SEATS, action_of, row_of
from huetable.bots.coloretto.quick import normal
from huetable.bots.coloretto.weights import weights_for
from huetable.games.coloretto.cards import INDEX
from huetable.games.events import Draw, NextCard
from tests.bots.tables import TABLES
from tests.games.positions import coloretto


def _step(row, event, weights, notes, scores, shares):
    """Apply the event in machine code. Returns the legal actions that follow, and the heuristic's choice."""
    if move_is_due(row):
        play(row, event)
    else:
        deal(row, event)
    for seat in range(row[SEATS]):
        scores[seat] = score(row, seat)
    if row[PHASE] == OVER:
        share_the_win(row, shares)
    return (legal_actions(row), best_action(row, weights, notes)) if move_is_due(row) else (0, -1)


def _sample(row, cards, actions):
    for seed in range(20_000):
        cards[next_card(row, seed)] += 1
        actions[random_action(row, seed, 0)] += 1


step, sample = entry(_step), entry(_sample)


def next_event(state, rng, hunger):
    """`hunger` is how often a player draws on principle: without it, games never get to the deck's end."""
    if odds := state.odds():
        return rng.choices(list(odds), list(odds.values()))[0]
    legal = state.legal(state.turn)
    return Draw(state.turn) if Draw(state.turn) in legal and rng.random() < hunger else rng.choice(legal)


@pytest.mark.parametrize(("seats", "options"), TABLES, ids=str)
def test_the_kernel_plays_like_the_readable_rules_move_for_move(seats, options):
    for seed, hunger in enumerate([0, 0, 0.6, 0.9, 0.99]):
        rng, state = Random(f"{seed} {seats} {options}"), coloretto(seats, **options)
        row = np.array(row_of(state.view(None)), np.int64)
        notes, scores, shares = np.zeros(NOTES), np.zeros(seats), np.zeros(seats)
        while not state.over:
            event = next_event(state, rng, hunger)
            code = INDEX[event.card] if isinstance(event, NextCard) else action_of(event)
            actions, choice = step(row, code, weights_for(row), notes, scores, shares)
            state = state.apply(event)
            view, legal = state.view(None), state.legal(state.turn)

            assert row.tolist() == row_of(view)
            assert actions == sum(1 << action_of(move) for move in legal)
            if view.phase != "opening":  # Between rounds the table shows the sheet instead.
                assert scores.tolist() == state.scores()
            if legal and rng.random() < 0.15:
                assert choice == action_of(normal(view, legal))
        winners = state.winners()
        assert shares.tolist() == [(seat in winners) / len(winners) for seat in range(seats)]


def test_playouts_draw_cards_in_proportion_to_the_deck_and_random_moves_evenly():
    state = coloretto(2, "red red plus2")
    row = np.array(row_of(state.view(None)), np.int64)
    cards, actions = np.zeros(len(state.deck)), np.zeros(ACTIONS)
    sample(row, cards, actions)

    deck, legal = row[DECK : DECK + len(cards)], [action_of(move) for move in state.legal(0)]
    assert cards / cards.sum() == pytest.approx(deck / deck.sum(), abs=0.01)
    assert actions.nonzero()[0].tolist() == sorted(legal)
    assert actions[legal] / actions.sum() == pytest.approx(1 / len(legal), abs=0.01)
