"""A Coloretto position as one row of integers, and a move as one integer: the form that Numba compiles.

A row is a header, the deck, a block for each column and a block for each seat. The deck and every block
begin with a count of each card, in the order of `CARDS`.
"""

from typing import Any, get_args

from huetable.games.coloretto.cards import INDEX
from huetable.games.coloretto.classic import COLORS_IN_PLAY
from huetable.games.coloretto.events import CARDS, Draw, Joker, Pass, Place, Take
from huetable.games.coloretto.options import ClassicOptions
from huetable.games.coloretto.view import ColorettoView, Phase
from huetable.games.protocol import Move

#: A list in plain Python, and an array in compiled code.
Row = Any

KINDS = len(CARDS)
MAX_SEATS, MAX_COLUMNS, BLOCK = 5, 6, 16

# The header. `ROUND` counts from 1, and `LAST_TAKER` and `DRAWN` may be `NONE`.
CLASSIC, SEATS, COLUMNS, COLORS, GRAY, SCORING, ROUNDS = range(7)
ROUND, LAST_ROUND, PHASE, TURN, LAST_TAKER, DRAWN = range(7, 13)
DECK = BLOCK
# After the counts: in the deck's block and a column's, then in a seat's.
SIZE, LIMIT, OPEN = range(KINDS, KINDS + 3)
TAKEN, JOKERS, JOKER_PLAYED, COLLECTED, BANKED = range(KINDS, KINDS + 5)
LENGTH = BLOCK * (2 + MAX_COLUMNS + MAX_SEATS)

NONE = -1
NO_LIMIT = 99
OPENING, CHOOSING, DRAWING, PLACING, BONUS, OVER = range(6)
FINAL, CUMULATIVE, FRESH = range(3)

# Actions. The last three have the column added to them.
DRAW, PASS, PLACE = range(3)
TAKE = PLACE + MAX_COLUMNS
PLAY_JOKER = TAKE + MAX_COLUMNS
ACTIONS = PLAY_JOKER + MAX_COLUMNS

_PHASES = get_args(Phase)
_SCORINGS = {"final": FINAL, "cumulative": CUMULATIVE, "fresh": FRESH}


def column_at(column: int) -> int:
    return BLOCK * (2 + column)


def seat_at(seat: int) -> int:
    return BLOCK * (2 + MAX_COLUMNS + seat)


def room(row: Row, column: int) -> int:
    """How many more cards the column can hold: none once it is closed."""
    at = column_at(column)
    left: int = row[at + LIMIT] - row[at + SIZE]
    return left if row[at + OPEN] else 0


def holds_a_joker(row: Row, seat: int) -> bool:
    """Whether the seat has a joker that it may still play in this round."""
    at = seat_at(seat)
    return bool(row[at + JOKERS] > 0 and not row[at + JOKER_PLAYED])


def row_of(view: ColorettoView) -> list[int]:
    row = [0] * LENGTH
    _write_header(row, view)
    for card, count in view.deck.items():
        row[DECK + INDEX[card]] = count
    row[DECK + SIZE] = sum(view.deck.values())
    for number, column in enumerate(view.columns):
        at = column_at(number)
        for card in column.cards:
            row[at + INDEX[card]] += 1
        row[at + SIZE : at + OPEN + 1] = len(column.cards), column.limit or NO_LIMIT, int(column.open)
    for seat, player in enumerate(view.players):
        at = seat_at(seat)
        for card, count in player.cards.items():
            row[at + INDEX[card]] = count
        row[at + TAKEN], row[at + JOKER_PLAYED] = int(player.taken), int(player.joker_played)
        row[at + JOKERS], row[at + COLLECTED] = player.jokers, player.collected
        row[at + BANKED] = view.sheet[-1][seat] if view.sheet and row[SCORING] != FINAL else 0
    return row


def _write_header(row: list[int], view: ColorettoView) -> None:
    row[SEATS], row[COLUMNS] = len(view.players), len(view.columns)
    if isinstance(view.options, ClassicOptions):
        row[CLASSIC], row[COLORS], row[GRAY] = 1, COLORS_IN_PLAY[row[SEATS]], int(view.options.side == "gray")
    else:
        row[COLORS], row[SCORING], row[ROUNDS] = 5, _SCORINGS[view.options.scoring], view.rounds or 0
    row[ROUND] = view.round
    row[LAST_ROUND] = int(view.last_round if row[CLASSIC] else view.round == view.rounds)
    row[PHASE], row[TURN] = _PHASES.index(view.phase), view.turn
    row[LAST_TAKER] = NONE if view.last_taker is None else view.last_taker
    row[DRAWN] = NONE if view.drawn is None else INDEX[view.drawn]


def action_of(move: Move) -> int:
    match move:
        case Place(column=column):
            return PLACE + column
        case Take(column=column):
            return TAKE + column
        case Joker(column=column):
            return PLAY_JOKER + column
    return DRAW if isinstance(move, Draw) else PASS


def move_of(action: int, seat: int) -> Move:
    """
    >>> move_of(action_of(Take(1, 2)), 1)
    Take(seat=1, column=2)
    """
    if action < PLACE:
        return Draw(seat) if action == DRAW else Pass(seat)
    kind, column = divmod(action - PLACE, MAX_COLUMNS)
    return (Place, Take, Joker)[kind](seat, column)
