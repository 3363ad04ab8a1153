"""Color Race's bots. Each mixes what it sees, and a weaker one sees less well."""

from collections.abc import Sequence
from random import Random

from huetable.games.mixer import SLIDER_MAX, color
from huetable.games.protocol import Bot, Move, View
from huetable.games.race.events import Mix
from huetable.games.race.options import Swatch
from huetable.games.race.view import RaceView

#: The standard deviation of a bot's error along each axis of CIELAB.
BLUR = {"beginner": 24.0, "easy": 14.0, "normal": 7.0, "skilled": 4.0, "hard": 2.0}


def by_eye(target: Swatch, blur: float, rng: Random) -> tuple[int, ...]:
    seen = color(target.color).convert("lab-d65")
    seen[:3] = [rng.gauss(value, blur) for value in seen.coords()]
    lights = seen.convert("srgb").clip().coords()
    return tuple(
        round(SLIDER_MAX[target.mode] * (share if target.mode == "rgb" else 1 - share)) for share in lights
    )


def bot_of_level(level: str, rng: Random) -> Bot:
    def bot(view: View, legal: Sequence[Move]) -> Move:
        assert isinstance(view, RaceView)
        if not isinstance(move := legal[0], Mix) or view.target is None:
            return move
        if level == "random":
            return Mix(move.seat, tuple(rng.randint(0, SLIDER_MAX[view.target.mode]) for _ in range(3)))
        return Mix(move.seat, by_eye(view.target, BLUR[level], rng))

    return bot
