"""Color Match, and its team variant Color Master."""

from huetable.games.match import events
from huetable.games.match.cooperative import Match
from huetable.games.match.master import Master
from huetable.games.match.options import MasterOptions, MatchOptions
from huetable.games.match.view import MasterView, MatchView
from huetable.games.protocol import Game
from huetable.games.registry import register

MATCH = register(
    Game(
        "match",
        min_seats=2,
        max_seats=7,
        has_secrets=True,
        setup=Match.start,
        events=(events.Remove, events.Prompt, events.Redraw, events.Clue, events.Play, events.Reveal),
        as_seen=events.as_seen,
        disguises=(events.FaceDown,),
        options=(MatchOptions,),
        view=MatchView,
        together=True,
        cards_option="custom",
        half_moves=(events.Redraw,),
    )
)
MASTER = register(
    Game(
        "master",
        min_seats=4,
        max_seats=6,
        has_secrets=True,
        setup=Master.start,
        events=(events.Markers, events.Prompt, events.Clue, events.Play, events.Keep, events.Swap),
        as_seen=events.as_seen,
        disguises=(events.FaceDown,),
        options=(MasterOptions,),
        view=MasterView,
        cards_option="custom",
        half_moves=(events.Keep, events.Swap),
    )
)
