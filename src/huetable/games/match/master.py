"""Color Master: a race for points, in teams that keep changing."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, permutations
from typing import Self

from msgspec.structs import replace

from huetable.games.match.events import MARKERS, Clue, Color, Keep, Marker, Markers, Play, Prompt, Swap
from huetable.games.match.options import MasterOptions
from huetable.games.match.questions import Questions
from huetable.games.match.view import Decider, MasterView, Standing
from huetable.games.protocol import Event, Move, Odds, RawOptions, best, put

CARDS_TO_END = 10
TOKENS = (5, 3, 2, 1)


def team(markers: Sequence[Marker], seat: int) -> list[int]:
    """The seats whose marker has the same color as this seat's."""
    return [other for other, marker in enumerate(markers) if marker[:-1] == markers[seat][:-1]]


def swapped(markers: tuple[Marker, ...], between: tuple[int, int]) -> tuple[Marker, ...]:
    one, other = between
    return put(put(markers, one, markers[other]), other, markers[one])


def in_tokens(points: int) -> list[int]:
    """
    >>> in_tokens(9)
    [5, 3, 1]
    """
    tokens = []
    for token in TOKENS:
        count, points = divmod(points, token)
        tokens += [token] * count
    return tokens


@cache
def _deals(seats: int) -> Odds:
    """The teams differ by at most one player."""
    deals = permutations(MARKERS, seats)
    return {Markers(deal): 1 for deal in deals if abs(2 * len(team(deal, 0)) - seats) <= 1}


class Master(Questions, frozen=True, kw_only=True):
    markers: tuple[Marker, ...] = ()

    @classmethod
    def start(cls, seats: int, raw: RawOptions) -> Self:
        return cls(seats=seats, options=MasterOptions.read(raw), phase="deal")

    def odds(self) -> Odds:
        return _deals(self.seats) if self.phase == "deal" else super().odds()

    def front(self, seat: int) -> list[Color]:
        """The face-up cards in front of a player."""
        return [color for row in self.rows if row.face_up and (color := row.cards[seat])]

    def _fewest_played(self) -> list[int]:
        return best(range(self.seats), lambda seat: -len(self.front(seat)))

    def _asker_moves(self) -> list[Move]:
        if self.phase != "swap":
            return super()._asker_moves()
        # After a swap, the asker's team must include a player who has played the fewest cards.
        fewest = set(self._fewest_played())
        pairs = combinations(range(self.seats), 2)
        allowed = [
            pair for pair in pairs if fewest.intersection(team(swapped(self.markers, pair), self.asker))
        ]
        return [Keep(self.asker), *(Swap(self.asker, pair) for pair in allowed)]

    def _after(self, event: Event) -> Self:
        match event:
            case Markers(markers=markers):
                return replace(self, markers=markers, phase="prompt")
            case Swap(between=between):
                return replace(self, markers=swapped(self.markers, between), phase="prompt")
            case Prompt(card=card):
                topic = int(self.markers[self.asker][-1])
                return self._ask(card, topic, team(self.markers, self.asker))
            case Clue(text=text):
                return self._give_clue(text)
            case Play(seat=seat, color=color):
                state = self._play(seat, color)
                return state._turn_face_up(-1)._next_question() if state.rows[-1].complete else state
        return replace(self, phase="prompt")

    def _next_question(self) -> Self:
        if any(len(self.front(seat)) == CARDS_TO_END for seat in range(self.seats)):
            return replace(self, phase="over")
        return replace(self, asker=(self.asker + 1) % self.seats, phase="swap")

    def _token_total(self, seat: int) -> int:
        return sum(row.matched for row in self.rows if seat in row.players)

    def _bonus(self, seat: int) -> int:
        """Only at the end, whoever has played the fewest cards gains a point."""
        return int(self.over and seat in self._fewest_played())

    def scores(self) -> list[int]:
        return [self._token_total(seat) + self._bonus(seat) for seat in range(self.seats)]

    def _result(self) -> tuple[list[int], Decider | None]:
        """The winners, and what set them apart."""
        if not self.over:
            return [], None
        tests: dict[Decider, Callable[[int], int]] = {
            "points": self.scores().__getitem__,
            "gold": lambda seat: "gold" in self.hand(seat),
            "silver": lambda seat: "silver" in self.hand(seat),
            "tokens": lambda seat: -self._token_total(seat),
        }
        left = list(range(self.seats))
        for decider, worth in tests.items():
            left = best(left, worth)
            if len(left) == 1:
                return left, decider
        return left, "shared"

    def winners(self) -> list[int]:
        return self._result()[0]

    def view(self, seat: int | None) -> MasterView:
        players = [
            Standing(marker, self.front(s), in_tokens(self._token_total(s)), self._bonus(s))
            for s, marker in enumerate(self.markers)
        ]
        return MasterView(**self._seen_by(seat), players=players, decided_by=self._result()[1])
