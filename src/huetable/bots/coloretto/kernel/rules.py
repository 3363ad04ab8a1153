"""Both rule sets again, changing a row in place. A test holds them to `games.coloretto`, move for move."""

from huetable.bots.coloretto.kernel.compiler import inner
from huetable.bots.coloretto.kernel.scoring import score
from huetable.bots.coloretto.position import (
    BANKED,
    BONUS,
    CHOOSING,
    CLASSIC,
    COLLECTED,
    COLUMNS,
    DECK,
    DRAW,
    DRAWING,
    DRAWN,
    FINAL,
    FRESH,
    JOKER_PLAYED,
    JOKERS,
    KINDS,
    LAST_ROUND,
    LAST_TAKER,
    NONE,
    OPEN,
    OPENING,
    OVER,
    PASS,
    PHASE,
    PLACE,
    PLACING,
    PLAY_JOKER,
    ROUND,
    ROUNDS,
    SCORING,
    SEATS,
    SIZE,
    TAKE,
    TAKEN,
    TURN,
    Row,
    column_at,
    holds_a_joker,
    room,
    seat_at,
)
from huetable.games.coloretto.cards import GOLDEN, JOKER
from huetable.games.coloretto.classic import BOTTOM_CARDS
from huetable.games.coloretto.columns import OPENING_CARDS


@inner
def move_is_due(row: Row) -> bool:
    return bool(row[PHASE] == CHOOSING or row[PHASE] == PLACING)


@inner
def legal_actions(row: Row) -> int:
    """A bit for each action of the seat to move."""
    with_room = takeable = 0
    for column in range(row[COLUMNS]):
        with_room |= (room(row, column) > 0) << column
        takeable |= (row[column_at(column) + SIZE] > 0) << column
    if row[PHASE] == PLACING:
        return with_room << PLACE
    actions = takeable << PLAY_JOKER if holds_a_joker(row, row[TURN]) else 0
    if row[seat_at(row[TURN]) + TAKEN]:
        return actions | 1 << PASS
    return actions | takeable << TAKE | (1 << DRAW if with_room and row[DECK + SIZE] else 0)


@inner
def play(row: Row, action: int) -> None:
    if action == DRAW:
        row[PHASE] = DRAWING
        return
    mover = seat_at(row[TURN])
    if action >= PLAY_JOKER:
        _take(row, action - PLAY_JOKER)
        row[mover + JOKER] += 1
        row[mover + COLLECTED] += 1
        row[mover + JOKERS] -= 1
        row[mover + JOKER_PLAYED] = 1
    elif action >= TAKE:
        golden = row[column_at(action - TAKE) + GOLDEN]
        _take(row, action - TAKE)
        row[mover + TAKEN] = 1
        if golden and row[DECK + SIZE]:
            row[PHASE] = BONUS
            return
    elif action >= PLACE:
        row[column_at(action - PLACE) + row[DRAWN]] += 1
        row[column_at(action - PLACE) + SIZE] += 1
        row[DRAWN] = NONE
    _end_turn(row)


@inner
def deal(row: Row, card: int) -> None:
    """The next card off the deck."""
    if row[CLASSIC] and row[DECK + SIZE] <= BOTTOM_CARDS:
        row[LAST_ROUND] = 1
    row[DECK + card] -= 1
    row[DECK + SIZE] -= 1
    if row[PHASE] == DRAWING:
        row[DRAWN] = card
        row[PHASE] = PLACING
    elif row[PHASE] == BONUS:
        row[seat_at(row[TURN]) + card] += 1
        _end_turn(row)
    else:
        column = 0
        while row[column_at(column) + SIZE]:
            column += 1
        row[column_at(column) + card] = row[column_at(column) + SIZE] = 1
        row[PHASE] = CHOOSING if column == OPENING_CARDS - 1 else OPENING


@inner
def _take(row: Row, column: int) -> None:
    at, mover = column_at(column), seat_at(row[TURN])
    for card in range(KINDS):
        row[mover + card] += row[at + card]
        row[at + card] = 0
    if not row[CLASSIC]:
        row[mover + COLLECTED] += row[at + SIZE]
    row[at + SIZE] = row[at + OPEN] = 0
    row[LAST_TAKER] = row[TURN]


@inner
def _end_turn(row: Row) -> None:
    waiting = open_columns = on_columns = 0
    for seat in range(row[SEATS]):
        waiting += 1 - row[seat_at(seat) + TAKEN]
    for column in range(0 if row[CLASSIC] else row[COLUMNS]):  # The `classic` rules need neither count.
        open_columns += row[column_at(column) + OPEN]
        on_columns += row[column_at(column) + SIZE]
    if not waiting or not (row[CLASSIC] or (row[DECK + SIZE] and open_columns)):
        _end_round(row)
        return
    seat = _next_seat(row, row[TURN])
    while row[seat_at(seat) + TAKEN] and not (on_columns and holds_a_joker(row, seat)):
        seat = _next_seat(row, seat)
    row[TURN] = seat
    row[PHASE] = CHOOSING


@inner
def _next_seat(row: Row, seat: int) -> int:
    return seat + 1 if seat + 1 < row[SEATS] else 0


@inner
def _end_round(row: Row) -> None:
    for column in range(row[COLUMNS]):
        _clear(row, column_at(column))
    for seat in range(row[SEATS]):
        at = seat_at(seat)
        row[at + TAKEN] = row[at + JOKER_PLAYED] = 0
        if row[SCORING] != FINAL:
            row[at + BANKED] = score(row, seat)
        if row[SCORING] == FRESH and not row[LAST_ROUND]:
            _hand_back(row, at)
    row[TURN] = _next_seat(row, row[TURN]) if row[LAST_TAKER] == NONE else row[LAST_TAKER]
    row[LAST_TAKER] = NONE
    if row[LAST_ROUND] or (not row[CLASSIC] and row[DECK + SIZE] <= OPENING_CARDS):
        row[PHASE] = OVER
        return
    row[ROUND] += 1
    row[LAST_ROUND] = row[ROUND] == row[ROUNDS]
    row[PHASE] = CHOOSING if row[CLASSIC] else OPENING


@inner
def _clear(row: Row, at: int) -> None:
    """What is left on a column leaves a `classic` game, and otherwise returns to the deck."""
    if row[at + SIZE]:
        for index in range(SIZE + 1):
            row[DECK + index] += 0 if row[CLASSIC] else row[at + index]
            row[at + index] = 0
    row[at + OPEN] = 1


@inner
def _hand_back(row: Row, at: int) -> None:
    """All cards return to the deck, and jokers to their owner."""
    row[at + JOKERS] += row[at + JOKER]
    row[at + JOKER] = 0
    for card in range(JOKER):
        row[DECK + card] += row[at + card]
        row[DECK + SIZE] += row[at + card]
        row[at + card] = 0
