"""Simple Coloretto players to measure the built-in bots against, entered as `bench.rivals:NAME`."""

from collections.abc import Sequence

from huetable.games.coloretto.cards import counted
from huetable.games.coloretto.events import Card, Draw, Joker, Pass, Place, Take
from huetable.games.coloretto.scoring import ColumnsScoring
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move


def _gain(view: ColorettoView, cards: Sequence[Card]) -> int:
    held = counted(card for card, count in view.players[view.turn].cards.items() for _ in range(count))
    return ColumnsScoring().gain(held, cards)


def _place(view: ColorettoView, legal: Sequence[Move]) -> Move:
    """Where the card makes the best column better, or else where it does that column no harm."""
    assert view.drawn is not None

    def gains_after(move: Place) -> list[int]:
        piles = [(*c.cards, *[view.drawn] * (i == move.column)) for i, c in enumerate(view.columns) if c.open]
        return sorted((_gain(view, [card for card in pile if card]) for pile in piles), reverse=True)

    return max((move for move in legal if isinstance(move, Place)), key=gains_after)


def _best(view: ColorettoView, legal: Sequence[Move], *kinds: type[Take | Joker]) -> tuple[int, Move | None]:
    gains = [(view.columns[m.column].gains[view.turn], m) for m in legal if isinstance(m, kinds)]
    return max(gains, key=lambda pair: pair[0], default=(0, None))


def greedy(view: ColorettoView, legal: Sequence[Move]) -> Move:
    """The manual's example: takes the best column as soon as it is worth a point, with a joker if it can."""
    gain, move = _best(view, legal[::-1], Take, Joker)
    return move if move and gain >= 1 else legal[0]


def patient(view: ColorettoView, legal: Sequence[Move]) -> Move:
    """For the `columns` rules: draws until all others have taken, then sorts the deck onto one column."""
    if view.phase == "placing":
        return _place(view, legal)
    gain, take = _best(view, legal, Take)
    if Draw(view.turn) not in legal:
        return take or Pass(view.turn)
    if take is None or not isinstance(take, Take):
        return Draw(view.turn)
    alone = sum(not player.taken for player in view.players) == 1
    spare = sum(column.open for column in view.columns) > 1
    more = any(_gain(view, (*view.columns[take.column].cards, card)) > gain for card in view.deck)
    last_chance = sum(view.deck.values()) <= (1 if alone else len(view.players))
    return take if last_chance or (alone and not (spare and more)) else Draw(view.turn)


def thief(view: ColorettoView, legal: Sequence[Move]) -> Move:
    """`patient`, who also plays a joker on any column that is worth two points."""
    gain, joker = _best(view, legal, Joker)
    return joker if joker and gain >= 2 else patient(view, legal)
