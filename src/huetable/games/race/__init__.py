"""Color Race: everyone mixes the same color by eye, and the closest scores most."""

from huetable.games import rounds
from huetable.games.protocol import Game, RawOptions, State
from huetable.games.race import events
from huetable.games.race.course import Course
from huetable.games.race.discretion import DISCRETION
from huetable.games.race.homework import Homework
from huetable.games.race.options import RaceOptions, is_homework
from huetable.games.race.rules import Race
from huetable.games.race.view import RaceView
from huetable.games.registry import register


def _start(seats: int, raw: RawOptions) -> State:
    options = RaceOptions.read(raw)
    kind = Homework if options.pace == "own" else Race
    return kind(seats=seats, totals=(0,) * seats, course=Course.of(options), length=options.length)


RACE = register(
    Game(
        "race",
        min_seats=2,
        max_seats=rounds.MAX_SEATS,
        has_secrets=True,
        setup=_start,
        events=(events.Target, events.Mix, events.HandedIn, *rounds.EVENTS),
        as_seen=events.as_seen,
        options=(RaceOptions,),
        view=RaceView,
        cards_option="targets",
        discretion=DISCRETION,
        new_leader=rounds.Lead,
        latecomer=rounds.Join,
        host_plays=lambda options: options.get("leader_mixes", True),
        open_ended=is_homework,
    )
)
