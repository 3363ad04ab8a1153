"""A race's own events. Sixteen million settings make no list, so `sliders` is listed empty."""

from huetable.games.protocol import Chance, Event, Move


class Target(Chance, frozen=True):
    sliders: tuple[int, ...]


class Mix(Move, frozen=True):
    sliders: tuple[int, ...]

    @property
    def in_words(self) -> str:
        return f"mix {', '.join(map(str, self.sliders))}"


class HandedIn(Event, frozen=True, tag="handed_in"):
    """A mix, as the others see it. It is also what a record has in the place of a mix that is withheld."""

    seat: int


def as_seen(event: Event) -> Event:
    return HandedIn(event.seat) if isinstance(event, Mix) else event
