"""The games that have tables. Each module here ties a game's rules to what a table needs besides."""

from huetable.catalog.coloretto import Coloretto
from huetable.catalog.crowd import ColorCrowd
from huetable.catalog.match import ColorMaster, ColorMatch
from huetable.catalog.race import ColorRace
from huetable.games import registry
from huetable.tables.model.notes import NOTES
from huetable.tables.plugin import Plugin

CATALOG: dict[str, type[Plugin]] = {}


def register(plugin: type[Plugin]) -> None:
    name = registry.register(plugin.game).name
    CATALOG[name], NOTES[name] = plugin, plugin.notes


register(Coloretto)
register(ColorMatch)
register(ColorMaster)
register(ColorRace)
register(ColorCrowd)
