"""The `normal` bot's judgment. The server runs it as plain Python, and the kernel compiles it for playouts.

A move is rated by a draft: if everyone still in the round now picked their best column in turn, how far
ahead would the mover come out? Sets of seats and of columns are bit masks.
"""

from huetable.bots.coloretto.position import (
    ACTIONS,
    BANKED,
    CLASSIC,
    COLUMNS,
    DECK,
    DRAW,
    DRAWN,
    FRESH,
    JOKERS,
    KINDS,
    LIMIT,
    MAX_COLUMNS,
    MAX_SEATS,
    NO_LIMIT,
    NONE,
    OPEN,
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
from huetable.bots.coloretto.weights import Weights
from huetable.bots.coloretto.worth import upside, worth
from huetable.games.coloretto.scoring import BONUS

# The notes are a row of floats: each action's value, each seat's worth, and then each seat's gain and upside
# on each column. The column after the last holds a trial: one of the others with the drawn card on it.
_WORTH = ACTIONS
_TRIAL = MAX_COLUMNS
NOTES = _WORTH + MAX_SEATS + 2 * MAX_SEATS * (_TRIAL + 1)
ILLEGAL = -1e9
_FULL_DECK = 65
_FAR = 8.0


def best_action(row: Row, weights: Weights, notes: Row) -> int:
    """The best action of the seat to move. Leaves every action's value in `notes`, or `ILLEGAL`."""
    for action in range(ACTIONS):
        notes[action] = ILLEGAL
    waiting = thieves = columns = 0
    for seat in range(row[SEATS]):
        waiting |= (not row[seat_at(seat) + TAKEN]) << seat
        thieves |= holds_a_joker(row, seat) << seat
        if (waiting | thieves) >> seat & 1 or row[PHASE] != PLACING:
            notes[_WORTH + seat] = worth(row, weights, seat_at(seat), 0)
    for column in range(row[COLUMNS]):
        if row[column_at(column) + OPEN]:
            columns |= 1 << column
            _note_column(row, weights, notes, waiting | thieves, column, column)
    if row[PHASE] == PLACING:
        _rate_places(row, weights, notes, waiting, thieves, columns)
    else:
        _rate_takes(row, weights, notes, waiting, thieves, columns)
        _rate_staying(row, weights, notes, waiting, thieves, columns)
    best = 0
    for action in range(1, ACTIONS):
        if notes[action] > notes[best]:
            best = action
    return best


def _gain_at(seat: int, column: int) -> int:
    """Where the seat's gain on the column is noted. Its upside comes next."""
    return _WORTH + MAX_SEATS + 2 * (column * MAX_SEATS + seat)


def _note_column(row: Row, weights: Weights, notes: Row, seats: int, column: int, slot: int) -> None:
    at = column_at(column)
    for seat in range(row[SEATS]):
        if seats >> seat & 1:
            gain = worth(row, weights, seat_at(seat), at) - notes[_WORTH + seat] if row[at + SIZE] else 0.0
            notes[_gain_at(seat, slot)] = gain
            notes[_gain_at(seat, slot) + 1] = upside(row, seat_at(seat), at, room(row, column))


def _add(row: Row, column: int, card: int, count: int) -> None:
    row[column_at(column) + card] += count
    row[column_at(column) + SIZE] += count


def _rate_places(row: Row, weights: Weights, notes: Row, waiting: int, thieves: int, columns: int) -> None:
    for column in range(row[COLUMNS]):
        if room(row, column):
            _add(row, column, row[DRAWN], 1)
            _note_column(row, weights, notes, waiting | thieves, column, _TRIAL)
            _add(row, column, row[DRAWN], -1)
            tried = columns ^ 1 << column | 1 << _TRIAL
            outlook = _outlook(row, weights, notes, waiting, thieves, tried)
            notes[PLACE + column] = outlook + weights.spread * _fit(row, weights, notes, waiting, column)


def _fit(row: Row, weights: Weights, notes: Row, waiting: int, column: int) -> float:
    """How much more the drawn card improves this column for the mover than for the rivals."""
    floor = _floor(row)
    fit = 0.0
    for seat in range(row[SEATS]):
        if waiting >> seat & 1:
            change = max(notes[_gain_at(seat, _TRIAL)], floor) - max(notes[_gain_at(seat, column)], floor)
            fit += _share(row, weights, seat) * change
    return fit


def _rate_takes(row: Row, weights: Weights, notes: Row, waiting: int, thieves: int, columns: int) -> None:
    mover = row[TURN]
    me = 1 << mover
    for column in range(row[COLUMNS]):
        if row[column_at(column) + SIZE]:
            gain, rest = notes[_gain_at(mover, column)], columns ^ 1 << column
            if waiting & me:
                notes[TAKE + column] = gain + _draft(row, weights, notes, waiting ^ me, thieves, rest, 1)
            if thieves & me:
                after = _draft(row, weights, notes, waiting, thieves ^ me, rest, 1)
                notes[PLAY_JOKER + column] = gain + _joker_bonus(row, weights, mover) + weights.joker + after


def _rate_staying(row: Row, weights: Weights, notes: Row, waiting: int, thieves: int, columns: int) -> None:
    me = 1 << row[TURN]
    if not waiting & me:
        notes[PASS] = weights.wait + _draft(row, weights, notes, waiting, thieves, columns, 1)
        return
    with_room = 0
    for column in range(row[COLUMNS]):
        with_room += room(row, column) > 0
    if not with_room or not row[DECK + SIZE]:
        return
    if row[DECK + SIZE] == 1 and not row[CLASSIC]:
        notes[DRAW] = 0.0  # The last card ends the round, and nobody gets anything more.
    elif waiting != me:
        eagerness = _eagerness(row, weights, notes, waiting ^ me, thieves & ~me)
        notes[DRAW] = eagerness + _outlook(row, weights, notes, waiting, thieves, columns)
    elif _unlimited(row) and with_room > 1:
        # Sorting the deck is free, but not worth anyone's time once there is nothing left to find.
        notes[DRAW] = _outlook(row, weights, notes, waiting, thieves, columns) - 0.01
    else:
        eagerness = weights.draw_alone + weights.behind_alone * _deficit(row, notes)
        notes[DRAW] = max(eagerness + _one_more_card(row, weights, notes, columns), _floor(row))


def _eagerness(row: Row, weights: Weights, notes: Row, rivals: int, thieves: int) -> float:
    """What it is worth to stay in a round with `rivals`, beyond what the columns hold now."""
    eagerness = weights.draw + weights.behind * _deficit(row, notes) - weights.crowd
    for seat in range(row[SEATS]):
        eagerness += weights.crowd * (rivals >> seat & 1) + weights.guard * (thieves >> seat & 1)
    cards: int = row[DECK + SIZE]
    return eagerness + weights.patience * cards / _FULL_DECK


def _deficit(row: Row, notes: Row) -> float:
    """By how much the mover trails the best rival, up to `_FAR` either way."""
    mine, deficit = notes[_WORTH + row[TURN]] + row[seat_at(row[TURN]) + BANKED], -_FAR
    for seat in range(row[SEATS]):
        if seat != row[TURN]:
            deficit = max(deficit, notes[_WORTH + seat] + row[seat_at(seat) + BANKED] - mine)
    return min(deficit, _FAR)


def _one_more_card(row: Row, weights: Weights, notes: Row, columns: int) -> float:
    """What the last player in can expect from their best column, if they draw once more."""
    mover = row[TURN]
    expected = 0.0
    for card in range(KINDS):
        if not row[DECK + card]:
            continue
        best = ILLEGAL
        for column in range(row[COLUMNS]):
            if room(row, column):
                _add(row, column, card, 1)
                _note_column(row, weights, notes, 1 << mover, column, _TRIAL)
                _add(row, column, card, -1)
                tried = columns ^ 1 << column | 1 << _TRIAL
                best = max(best, _pick(notes, mover, tried, weights.hope_last)[1])
        expected += best * row[DECK + card] / row[DECK + SIZE]
    return expected


def _outlook(row: Row, weights: Weights, notes: Row, waiting: int, thieves: int, columns: int) -> float:
    """The mover stays in the round. The others pick first, unless they all draw too."""
    first = _draft(row, weights, notes, waiting, thieves, columns, 0)
    last = _draft(row, weights, notes, waiting, thieves, columns, 1)
    return weights.first_pick * first + (1 - weights.first_pick) * last


def _draft(
    row: Row, weights: Weights, notes: Row, waiting: int, thieves: int, columns: int, start: int
) -> float:
    """The mover's lead, if the seats pick in turn from the one that is `start` after the mover."""
    hope, floor = _hope(weights, waiting, thieves, columns), _floor(row)
    lead = 0.0
    for step in range(start, start + row[SEATS]):
        seat = row[TURN] + step
        seat -= row[SEATS] if seat >= row[SEATS] else 0
        if not columns or not waiting:
            break
        if waiting >> seat & 1:
            column, value = _pick(notes, seat, columns, hope)
            value = max(value, floor)
        elif thieves >> seat & 1:
            column, value = _pick(notes, seat, columns, 0.0)
            value += _joker_bonus(row, weights, seat)
            if value <= 0:
                continue
        else:
            continue
        columns ^= 1 << column
        lead += _share(row, weights, seat) * value
    return lead


def _pick(notes: Row, seat: int, columns: int, hope: float) -> tuple[int, float]:
    best, most = NONE, ILLEGAL
    for column in range(_TRIAL + 1):
        if columns >> column & 1:
            value = notes[_gain_at(seat, column)] + hope * notes[_gain_at(seat, column) + 1]
            if value > most:
                best, most = column, value
    return best, most


def _hope(weights: Weights, waiting: int, thieves: int, columns: int) -> float:
    if waiting & waiting - 1:
        return weights.hope_shared
    if not columns & columns - 1:
        return weights.hope_cornered
    return weights.hope_watched if thieves & ~waiting else weights.hope_alone


def _share(row: Row, weights: Weights, seat: int) -> float:
    rivals: int = row[SEATS] - 1
    return 1.0 if seat == row[TURN] else -weights.spite / rivals


def _unlimited(row: Row) -> bool:
    return bool(row[column_at(0) + LIMIT] == NO_LIMIT)


def _floor(row: Row) -> float:
    """With no limit nobody has to take a bad column: they can draw until the deck runs out."""
    return 0.0 if _unlimited(row) else ILLEGAL


def _joker_bonus(row: Row, weights: Weights, seat: int) -> float:
    needed_later = row[SCORING] != FRESH and row[seat_at(seat) + JOKERS] <= row[ROUNDS] - row[ROUND]
    return BONUS - weights.joker_kept if needed_later else float(BONUS)
