"""Modules of the first release that have moved, for programs that import them by their old names.

Huetable's own code uses none of this. Nothing is loaded until an old name is asked for.
"""

from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

#: Each old module, and those that have its names.
MOVED = {
    "bots.jobs": ["bots.coloretto.service.jobs"],
    "bots.pool": ["bots.coloretto.service.pool"],
    "bots.thinkers": ["bots.coloretto.service.client", "released.tables"],
    "bots.word_clues": ["bots.words.clues"],
    "bots.word_swaps": ["bots.words.swaps"],
    "bots.worker": ["bots.coloretto.service.worker"],
    "server.cards": ["catalog.word_routes"],
    "tables.access": ["tables.model.access"],
    "tables.audience": ["tables.runtime.audience"],
    "tables.autoplay": ["tables.runtime.autoplay"],
    "tables.deal": ["tables.model.deal"],
    "tables.facts": ["tables.model.facts"],
    "tables.hall": ["tables.runtime.hall", "released.tables"],
    "tables.lobby": ["tables.model.house", "tables.model.lobby"],
    "tables.peers": ["tables.runtime.peers"],
    "tables.play": ["tables.model.play"],
    "tables.replays": ["tables.messages.replays"],
    "tables.replies": ["tables.messages.replies", "released.tables"],
    "tables.requests": ["tables.messages.requests", "released.tables"],
    "tables.room": ["tables.runtime.room"],
    "tables.session": ["tables.runtime.session"],
    "tables.table": ["tables.model.table"],
}


class MovedModules:
    """A finder for `sys.meta_path`, and its own loader."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        return ModuleSpec(name, self) if package == "huetable" and old in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        for new in MOVED[module.__name__.removeprefix("huetable.")]:
            names = vars(import_module(f"huetable.{new}"))
            vars(module).update({name: value for name, value in names.items() if not name.startswith("_")})
