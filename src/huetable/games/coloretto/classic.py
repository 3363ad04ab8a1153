"""The `classic` rules of the boxed game: three colors score plus, and the others minus."""

from typing import Self

from msgspec.structs import replace

from huetable.games.coloretto.cards import added, by_name, counted, without
from huetable.games.coloretto.events import CARDS, Card, Draw, NextCard, Place, Take
from huetable.games.coloretto.options import ClassicOptions
from huetable.games.coloretto.position import Position
from huetable.games.coloretto.scoring import ClassicScoring
from huetable.games.coloretto.view import CollectorView, ColorettoView
from huetable.games.protocol import Event, best

COLORS_IN_PLAY = {2: 5, 3: 6, 4: 7, 5: 7}
#: The last-round card lies above this many.
BOTTOM_CARDS = 15


class Classic(Position, frozen=True, kw_only=True):
    options: ClassicOptions
    last_round: bool = False

    @classmethod
    def start(cls, seats: int, options: ClassicOptions) -> Self:
        hands = [CARDS[0:2], CARDS[2:4]] if seats == 2 else [(card,) for card in CARDS[:seats]]
        limits = (1, 2, 3) if seats == 2 else (3,) * seats
        jokers: list[Card] = ["joker", "joker", "golden" if options.golden_joker else "joker"]
        box = added(added(counted(CARDS[: COLORS_IN_PLAY[seats]] * 9), ["plus2"] * 10), jokers)
        return cls(
            seats=seats,
            options=options,
            phase="turn",
            deck=without(box, (card for hand in hands for card in hand)),
            columns=((),) * len(limits),
            limits=limits,
            collections=tuple(counted(hand) for hand in hands),
            taken=(False,) * seats,
        )

    def _after(self, event: Event) -> Self:
        match event:
            case NextCard(card=card):
                state = replace(self, last_round=True) if sum(self.deck) <= BOTTOM_CARDS else self
                return state._look_at(card) if self.phase == "drawing" else state._get_bonus(card)
            case Draw():
                return replace(self, phase="drawing")
            case Place(column=column):
                return self._place(column)._end_turn()
        assert isinstance(event, Take)
        state = self._take(event.column)._sit_out()
        if "golden" in (self.columns[event.column] or ()) and any(self.deck):
            return replace(state, phase="bonus")
        return state._end_turn()

    def _get_bonus(self, card: Card) -> Self:
        """Whoever takes the golden joker also gets the top card of the deck."""
        return replace(self._collect((card,)), deck=without(self.deck, (card,)))._end_turn()

    def _end_turn(self) -> Self:
        if all(self.taken):
            return replace(self._cleared(), phase="over" if self.last_round else "turn")
        return self._turn_passed_on()

    @property
    def scoring(self) -> ClassicScoring:
        return ClassicScoring(self.options.side, COLORS_IN_PLAY[self.seats])

    def scores(self) -> list[int]:
        return list(map(self.scoring.points, self.collections))

    def winners(self) -> list[int]:
        return best(range(self.seats), self.scores().__getitem__) if self.over else []

    def view(self, seat: int | None) -> ColorettoView:
        players = [
            CollectorView(by_name(held), self.scoring.lines(held), score, taken)
            for held, score, taken in zip(self.collections, self.scores(), self.taken, strict=True)
        ]
        return self._view(players, rounds=None, last_round=self.last_round)
