"""What a seat may know of a race."""

from msgspec import Struct

from huetable.games.mixer import Triple
from huetable.games.protocol import View
from huetable.games.race.options import Swatch
from huetable.games.race.scoring import Marked


class SheetRound(Struct, frozen=True):
    target: Swatch
    #: By seat: the Delta E and the points.
    marks: list[tuple[float, int] | None]
    #: By seat. Only for the leader, and at their own pace for a racer.
    sliders: list[Triple | None] | None = None


class OwnPace(Struct, frozen=True):
    #: By seat, how many targets it has mixed or skipped.
    progress: list[int]
    over: bool


class RaceView(View, frozen=True, kw_only=True, tag="race"):
    #: From 1.
    round: int
    rounds: int
    leader: int
    #: The seats that mix.
    racers: list[int]
    #: A page needs its color to paint it, so the numbers are hidden from the eye only.
    target: Swatch | None
    #: The seats that have mixed or skipped.
    done: list[int]
    #: This seat's mix, until the round closes.
    mine: Triple | None
    #: By seat, once the round has closed.
    mixes: list[Marked | None] | None
    #: None where this seat may not know, as with the marks and mixes of that seat.
    scores: list[int | None]
    winners: list[int]
    #: Every closed round: for the leader, and for all at the end. At their own pace, a racer's own so far.
    sheet: list[SheetRound] | None
    #: Where only the top five are named: the other mixes, closest first, and this seat's place.
    unnamed: list[Marked] | None = None
    place: int | None = None
    own_pace: OwnPace | None = None
