"""The `columns` rules: a third card of a color turns it negative, and a joker buys an extra take."""

from typing import Self

from msgspec.structs import replace

from huetable.games.coloretto.cards import NO_CARDS, added, by_name, counted, without
from huetable.games.coloretto.events import CARDS, Card, Draw, Joker, NextCard, Pass, Place, Take
from huetable.games.coloretto.options import ColumnsOptions
from huetable.games.coloretto.position import Position
from huetable.games.coloretto.scoring import ColumnsScoring
from huetable.games.coloretto.view import CollectorView, ColorettoView
from huetable.games.protocol import Event, Move, best, put

DECK = added(counted(CARDS[:5] * 12), ["plus2"] * 5)
JOKERS_EACH = {2: 2, 3: 2, 4: 1, 5: 1}
USUAL_ROUNDS = {2: 3, 3: 3, 4: 3, 5: 2}
OPENING_CARDS = 3


class Columns(Position, frozen=True, kw_only=True):
    options: ColumnsOptions
    rounds: int
    jokers: tuple[int, ...]
    joker_played: tuple[bool, ...]
    collected: tuple[int, ...]

    @classmethod
    def start(cls, seats: int, options: ColumnsOptions) -> Self:
        return cls(
            seats=seats,
            options=options,
            rounds=options.rounds or USUAL_ROUNDS[seats],
            phase="opening",
            deck=DECK,
            columns=((),) * (seats + 1),
            limits=(options.column_limit,) * (seats + 1),
            collections=(NO_CARDS,) * seats,
            taken=(False,) * seats,
            jokers=(JOKERS_EACH[seats],) * seats,
            joker_played=(False,) * seats,
            collected=(0,) * seats,
        )

    def _choices(self) -> tuple[Move, ...]:
        seat = self.turn
        moves = (Pass(seat),) if self.taken[seat] else super()._choices()
        return moves + self._takes(Joker) if self._can_play_joker(seat) else moves

    def _can_play_joker(self, seat: int) -> bool:
        return self.jokers[seat] > 0 and not self.joker_played[seat] and any(self.columns)

    def _is_skipped(self, seat: int) -> bool:
        return self.taken[seat] and not self._can_play_joker(seat)

    def _after(self, event: Event) -> Self:
        match event:
            case NextCard(card=card):
                return self._turn_up(card) if self.phase == "opening" else self._look_at(card)
            case Draw():
                return replace(self, phase="drawing")
            case Place(column=column):
                return self._place(column)._end_turn()
            case Take(column=column):
                return self._counting(column)._take(column)._sit_out()._end_turn()
            case Joker(column=column):
                return self._counting(column)._take(column)._spend_joker()._end_turn()
        return self._end_turn()

    def _turn_up(self, card: Card) -> Self:
        """A round starts with three cards turned up, one each on columns 0, 1 and 2."""
        column = self.columns.index(())
        return replace(
            self,
            deck=without(self.deck, (card,)),
            columns=put(self.columns, column, (card,)),
            phase="turn" if column == OPENING_CARDS - 1 else "opening",
        )

    def _counting(self, column: int) -> Self:
        count = self.collected[self.turn] + len(self.columns[column] or ())
        return replace(self, collected=put(self.collected, self.turn, count))

    def _spend_joker(self) -> Self:
        seat = self.turn
        return replace(
            self._collect(("joker",)),
            jokers=put(self.jokers, seat, self.jokers[seat] - 1),
            joker_played=put(self.joker_played, seat, True),
            collected=put(self.collected, seat, self.collected[seat] + 1),
        )

    def _end_turn(self) -> Self:
        no_column_open = self.columns.count(None) == len(self.columns)
        if not any(self.deck) or all(self.taken) or no_column_open:
            return self._end_round()
        return self._turn_passed_on()

    def _end_round(self) -> Self:
        left_on_columns = [card for cards in self.columns for card in cards or ()]
        state = replace(
            self._cleared(),
            deck=added(self.deck, left_on_columns),
            joker_played=(False,) * self.seats,
            phase="opening",
        )
        if len(state.sheet) == self.rounds:
            return replace(state, phase="over")
        if self.options.scoring == "fresh":
            jokers = (JOKERS_EACH[self.seats],) * self.seats
            return replace(state, deck=DECK, collections=(NO_CARDS,) * self.seats, jokers=jokers)
        return replace(state, phase="over") if sum(state.deck) <= OPENING_CARDS else state

    @property
    def scoring(self) -> ColumnsScoring:
        return ColumnsScoring()

    def scores(self) -> list[int]:
        between_rounds = self.phase == "opening" and not any(self.columns)
        if self.sheet and (self.over or between_rounds):
            return list(self.sheet[-1])
        points = list(map(self.scoring.points, self.collections))
        if self.options.scoring == "final" or not self.sheet:
            return points
        return [banked + now for banked, now in zip(self.sheet[-1], points, strict=True)]

    def winners(self) -> list[int]:
        """Most points; among tied players, fewest cards collected."""
        if not self.over:
            return []
        leaders = best(range(self.seats), self.scores().__getitem__)
        return best(leaders, lambda seat: -self.collected[seat])

    def view(self, seat: int | None) -> ColorettoView:
        scores = self.scores()
        players = [
            CollectorView(
                by_name(held),
                self.scoring.lines(held),
                scores[at],
                self.taken[at],
                self.jokers[at],
                self.joker_played[at],
                self.collected[at],
            )
            for at, held in enumerate(self.collections)
        ]
        return self._view(players, self.rounds, last_round=len(self.sheet) + 1 >= self.rounds)
