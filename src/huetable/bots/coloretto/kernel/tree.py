"""Monte Carlo tree search with chance nodes. Every seat maximizes its own winning chances.

A node is a line of `links` and a line of `values`. Its children lie side by side: one for each legal action,
or for each kind of card in the deck.
"""

import math
from typing import NamedTuple

from huetable.bots.coloretto.heuristic import best_action
from huetable.bots.coloretto.kernel.compiler import entry, inner
from huetable.bots.coloretto.kernel.outcome import estimate, winning_chances
from huetable.bots.coloretto.kernel.playout import copy, play_at_random, play_well
from huetable.bots.coloretto.kernel.rules import deal, legal_actions, move_is_due, play
from huetable.bots.coloretto.position import ACTIONS, DECK, KINDS, NONE, OVER, PHASE, ROUND, SEATS, TURN, Row
from huetable.bots.coloretto.weights import Weights

# A line of `links`. `EVENT` is the action or card that leads to the node, and `MOVER` who chose it.
FIRST_CHILD, CHILDREN, EVENT, MOVER, VISITS, PARENT = range(6)
LINKS = 6
# A line of `values`: the mover's rewards summed, and how much the heuristic likes the action.
REWARDS, PRIOR = range(2)
VALUES = 2
ROOT = 0


class Style(NamedTuple):
    exploration: float
    #: The difference in the heuristic's points that makes an action e times less likely to be tried.
    doubt: float
    #: By how many points the playouts may misjudge a move.
    slack: float
    #: Playouts stop when this round ends, and `forecast` then judges the position.
    last_round: int
    forecast: Row
    #: False plays out at random, with no priors: plain MCTS, to compare with others.
    guided: bool


class Tree(NamedTuple):
    links: Row
    values: Row
    #: Scratch space: a position, the heuristic's notes, the forecast's features, and a reward for each seat.
    row: Row
    notes: Row
    features: Row
    rewards: Row


@entry
def grow(start: Row, tree: Tree, size: int, weights: Weights, style: Style, seed: int, count: int) -> int:
    """Run `count` more simulations on a tree of `size` nodes, and return its new size."""
    links, values, row, notes, features, rewards = tree
    for _ in range(count):
        copy(start, row)
        node, luck = ROOT, seed
        while row[PHASE] != OVER and row[ROUND] <= style.last_round:
            if not links[node, CHILDREN]:
                if (node != ROOT and not links[node, VISITS]) or size + ACTIONS > len(links):
                    break
                size = _expand(tree, node, size, weights, style)
            if move_is_due(row):
                node = _most_promising(links, values, node, style.exploration)
                play(row, links[node, EVENT])
            else:
                node = _most_overdue(links, row, node)
                deal(row, links[node, EVENT])
            if links[node, PARENT] == ROOT:
                # Each first move meets the same series of decks, which takes much of the noise out.
                luck = seed + links[node, VISITS]
        if style.guided:
            play_well(row, weights, notes, style.slack, luck, style.last_round)
        else:
            play_at_random(row, luck)
        estimate(row, style.forecast, features, rewards)
        _back_up(links, values, node, rewards)
    return size


@entry
def play_games(start: Row, tree: Tree, weights: Weights, style: Style, seed: int, chances: Row) -> None:
    """Playouts with no search: one for each line of `chances`, which gets each seat's share of the win."""
    _, _, row, notes, features, rewards = tree
    for game in range(len(chances)):
        copy(start, row)
        play_well(row, weights, notes, style.slack, seed + game, style.last_round)
        winning_chances(row, style.forecast, features, rewards)
        for seat in range(row[SEATS]):
            chances[game, seat] = rewards[seat]


@inner
def _expand(tree: Tree, node: int, size: int, weights: Weights, style: Style) -> int:
    links, values, row, notes, _, _ = tree
    deciding = move_is_due(row)
    events = legal_actions(row) if deciding else _cards_in_deck(row)
    rated = deciding and style.guided and events & events - 1 != 0
    best = notes[best_action(row, weights, notes)] if rated else 0.0
    links[node, FIRST_CHILD] = size
    for event in range(ACTIONS):
        if events >> event & 1:
            links[size, CHILDREN] = links[size, VISITS] = 0
            links[size, EVENT], links[size, PARENT] = event, node
            links[size, MOVER] = row[TURN] if deciding else NONE
            values[size, REWARDS] = 0.0
            values[size, PRIOR] = 0.1 + 0.9 * math.exp((notes[event] - best) / style.doubt) if rated else 1.0
            size += 1
    links[node, CHILDREN] = size - links[node, FIRST_CHILD]
    return size


@inner
def _cards_in_deck(row: Row) -> int:
    cards = 0
    for card in range(KINDS):
        cards |= (row[DECK + card] > 0) << card
    return cards


@inner
def _most_promising(links: Row, values: Row, node: int, exploration: float) -> int:
    """PUCT. An untried action is taken to be as good as the tried ones are on average."""
    first: int = links[node, FIRST_CHILD]
    last = first + links[node, CHILDREN]
    total, tries = 0.0, 0
    for child in range(first, last):
        total += values[child, REWARDS]
        tries += links[child, VISITS]
    average, curiosity = total / max(tries, 1), exploration * math.sqrt(tries + 1)
    best, most = first, -1.0
    for child in range(first, last):
        promise = (values[child, REWARDS] + average + curiosity * values[child, PRIOR]) / (
            links[child, VISITS] + 1
        )
        if promise > most:
            best, most = child, promise
    return best


@inner
def _most_overdue(links: Row, row: Row, node: int) -> int:
    """Cards come up in proportion to the deck rather than at random, so their luck evens out at once."""
    first: int = links[node, FIRST_CHILD]
    best, most = first, 0.0
    for child in range(first, first + links[node, CHILDREN]):
        claim = row[DECK + links[child, EVENT]] / (links[child, VISITS] + 0.5)
        if claim > most:
            best, most = child, claim
    return best


@inner
def _back_up(links: Row, values: Row, node: int, rewards: Row) -> None:
    while node != ROOT:
        links[node, VISITS] += 1
        if links[node, MOVER] != NONE:
            values[node, REWARDS] += rewards[links[node, MOVER]]
        node = links[node, PARENT]
    links[ROOT, VISITS] += 1
