"""How long Coloretto's bots pause, as multiples of the host's `--bot-pause`.

Someone who takes a column early waits for the rest of the round, the break, and the bots that start the
next. However long the round runs on, these pauses add up to less than eight.
"""

from collections.abc import Collection, Sequence
from itertools import takewhile

from huetable.games.coloretto.events import NextCard, Pass
from huetable.games.coloretto.position import Position
from huetable.games.protocol import Event, Move

BEFORE_A_TURN, BEFORE_PLACING = 0.6, 0.9
#: The bots' turns between two of a person's, however many bots there are.
LONGEST_LAP = 3.4
#: A bot that has taken its column mostly just passes.
BEFORE_PASSING = 0.1
BETWEEN_ROUNDS = 2.0
#: Once no person is left in the round, each pause is this share of the one before. They add up to 2.5.
FIRST_HURRIED, HURRY = 0.5, 0.8
#: Nobody sees a card that is held for less. It is placed as it is drawn, which spares a slow phone a state.
UNSEEN = 0.05
#: Moves take time even with no pause. So each one that a person has sat through takes this much off the
#: pauses that follow, down to a least share.
SHORTER_A_MOVE, LEAST_SHARE = 0.015, 0.25


def pause(state: Position, events: Sequence[Event], people: Collection[int]) -> float:
    """Before the move of the bot whose turn it is. `people` are the seats that no bot plays."""
    # With only bots at the table, watchers are hurried through the last one's draws.
    waiting = people or [seat for seat in range(state.seats) if seat != state.turn]
    sat_through = _moves_since_a_decision(events, waiting)
    if all(state.taken[seat] for seat in waiting):
        hurried = FIRST_HURRIED * HURRY**sat_through
        return 0 if hurried < UNSEEN and state.phase == "placing" else hurried
    share = max(LEAST_SHARE, 1 - SHORTER_A_MOVE * sat_through)
    return share * _unhurried(state, events, state.seats - len(people))


def _unhurried(state: Position, events: Sequence[Event], bots: int) -> float:
    if _starts_a_round(state, events):
        return BETWEEN_ROUNDS
    if state.taken[state.turn]:
        return BEFORE_PASSING
    lap = bots * (BEFORE_A_TURN + BEFORE_PLACING)
    return (BEFORE_PLACING if state.phase == "placing" else BEFORE_A_TURN) * min(1, LONGEST_LAP / lap)


def _starts_a_round(state: Position, events: Sequence[Event]) -> bool:
    """With cards turned up under the `columns` rules, and with an empty table under the `classic` ones."""
    turned_up = [type(event) for event in events[-2:]] == [NextCard, NextCard]
    return turned_up or (state.phase == "turn" and all(cards == () for cards in state.columns))


def _moves_since_a_decision(events: Sequence[Event], seats: Collection[int]) -> int:
    """A pass is no decision: it can be made for a player all round."""
    moves = (event for event in reversed(events) if isinstance(event, Move) and not isinstance(event, Pass))
    return sum(1 for _ in takewhile(lambda move: move.seat not in seats, moves))
