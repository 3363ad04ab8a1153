"""Color Race: everyone mixes the same color by eye, and the closest scores most."""

from huetable.games.protocol import Game
from huetable.games.race import events
from huetable.games.race.discretion import DISCRETION
from huetable.games.race.options import RaceOptions
from huetable.games.race.rules import Race
from huetable.games.race.view import RaceView
from huetable.games.registry import register

RACE = register(
    Game(
        "race",
        min_seats=2,
        max_seats=60,
        has_secrets=True,
        setup=Race.start,
        events=(
            events.Target,
            events.Mix,
            events.Skip,
            events.Close,
            events.Next,
            events.Lead,
            events.HandedIn,
        ),
        as_seen=events.as_seen,
        options=(RaceOptions,),
        view=RaceView,
        cards_option="targets",
        discretion=DISCRETION,
        new_leader=events.Lead,
        host_plays=lambda options: options.get("leader_mixes", True),
    )
)
