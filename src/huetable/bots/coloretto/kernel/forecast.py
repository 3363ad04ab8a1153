"""Where a `classic` game is heading, judged between two rounds. `python -m bench.fit` finds the numbers.

A seat's final score is forecast as a weighted sum of features. This stands in for the rest of a playout,
which would take ten times as long and be mostly noise.
"""

import json
import math
from functools import cache
from importlib.resources import files

import numpy as np

from huetable.bots.coloretto.kernel.compiler import inner
from huetable.bots.coloretto.kernel.scoring import score
from huetable.bots.coloretto.position import COLORS, DECK, GRAY, MAX_SEATS, SEATS, SIZE, TURN, Row, seat_at
from huetable.bots.coloretto.worth import future
from huetable.games.coloretto.cards import GOLDEN, JOKER

# Each color falls in a cell, by its rank in the collection and its number of cards. A cell has five terms.
_RANKS, _COUNTS, _TERMS = 5, 7, 5
_JOKERS = _RANKS * _COUNTS * _TERMS
_ORDER = _JOKERS + 3
_SCORE = _ORDER + 2 * MAX_SEATS
FEATURES = _SCORE + 1
#: A forecast is a weight for each feature, then its error's variance: at the end, and more for the future.
VARIANCE = FEATURES
#: From the spread of a normal error in each score to the lead that is worth odds of e to 1.
_TO_LOGISTIC = math.sqrt(2) / 1.7


def table_of(row: Row) -> str:
    return f"{'gray' if row[GRAY] else 'brown'} {row[SEATS]}"


@cache
def _fitted() -> dict[str, Row]:
    text = files(__package__).joinpath("forecast.json").read_text(encoding="utf-8")
    return {table: np.array(numbers) for table, numbers in json.loads(text).items()}


def forecast_for(row: Row) -> Row:
    return _fitted()[table_of(row)]


@inner
def expected_score(row: Row, seat: int, forecast: Row, features: Row) -> float:
    """Only its difference from another seat's has a meaning. `features` is scratch space."""
    describe(row, seat, features)
    points = 0.0
    for index in range(FEATURES):
        points += forecast[index] * features[index]
    return points


@inner
def uncertainty(row: Row, forecast: Row) -> float:
    return _TO_LOGISTIC * math.sqrt(forecast[VARIANCE] + forecast[VARIANCE + 1] * future(row))


@inner
def describe(row: Row, seat: int, features: Row) -> None:
    for index in range(FEATURES):
        features[index] = 0.0
    at, ahead = seat_at(seat), future(row)
    for color in range(row[COLORS]):
        rank = min(_rank(row, at, color), _RANKS - 1)
        cell = (rank * _COUNTS + min(row[at + color], _COUNTS - 1)) * _TERMS
        features[cell] += 1.0
        features[cell + 1] += ahead
        features[cell + 2] += ahead * ahead
        features[cell + 3] += ahead * row[DECK + color] * row[COLORS] / row[DECK + SIZE]
        features[cell + 4] += ahead * _wanted_by_rivals(row, seat, color)
    jokers = row[at + JOKER] + row[at + GOLDEN]
    features[_JOKERS] = jokers
    features[_JOKERS + 1] = jokers * ahead
    features[_JOKERS + 2] = jokers * ahead * ahead
    order = _ORDER + 2 * ((seat - row[TURN]) % row[SEATS])
    features[order] = 1.0
    features[order + 1] = ahead
    features[_SCORE] = score(row, seat)


@inner
def _rank(row: Row, at: int, color: int) -> int:
    """How many colors come before this one: those with more cards held, then with more in the deck."""
    rank = 0
    for other in range(row[COLORS]):
        lead = 16 * (row[at + other] - row[at + color]) + row[DECK + other] - row[DECK + color]
        rank += lead > 0 or (lead == 0 and other < color)
    return rank


@inner
def _wanted_by_rivals(row: Row, seat: int, color: int) -> float:
    cards = 0.0
    for rival in range(row[SEATS]):
        if rival != seat:
            cards += min(row[seat_at(rival) + color], 3)
    return cards / 3
