"""The events of Coloretto, the word games and the mixer under one name, for outside programs.

Each game owns its events, and Huetable's own code takes them from there. A new game adds nothing here.
"""

from huetable.games.coloretto.events import CARDS, Card, Draw, Joker, NextCard, Pass, Place, Take
from huetable.games.match.events import (
    COLORS,
    MARKERS,
    Clue,
    Color,
    FaceDown,
    Keep,
    Marker,
    Markers,
    Play,
    Prompt,
    Redraw,
    Remove,
    Reveal,
    Swap,
    as_seen,
)
from huetable.games.mixer import Check, Restart
from huetable.games.protocol import Move as BySeat

Chance = NextCard | Remove | Markers | Prompt
OpenMove = Draw | Place | Take | Joker | Pass | Redraw | Clue | Reveal | Keep | Swap | Check | Restart
Move = OpenMove | Play
Event = Chance | Move
OpenEvent = Chance | OpenMove
PublicEvent = OpenEvent | FaceDown

__all__ = [
    "CARDS", "COLORS", "MARKERS", "BySeat", "Card", "Chance", "Check", "Clue", "Color", "Draw", "Event",
    "FaceDown", "Joker", "Keep", "Marker", "Markers", "Move", "NextCard", "OpenEvent", "OpenMove", "Pass",
    "Place", "Play", "Prompt", "PublicEvent", "Redraw", "Remove", "Restart", "Reveal", "Swap", "Take",
    "as_seen",
]  # fmt: skip
