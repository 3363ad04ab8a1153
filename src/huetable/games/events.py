"""Coloretto's moves, for a bot of one's own."""

from huetable.games.coloretto.events import Draw, Joker, Pass, Place, Take

__all__ = ["Draw", "Joker", "Pass", "Place", "Take"]
