"""What people and bots are called."""

import unicodedata
from itertools import count

from huetable.games.text import is_one_line, tidied
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import member
from huetable.tables.model.house import MAX_NAME
from huetable.tables.model.table import Draft, Table

#: The pages have each of them in every script.
BOT_NAMES = ("Pixel", "Prism", "Easel", "Mosaic", "Doodle", "Stencil", "Swatch")


def checked_name(name: str) -> str:
    if not is_one_line(name := tidied(name), MAX_NAME):
        raise RefusedError("bad_name", f"A name has 1 to {MAX_NAME} characters, on one line.")
    return name


def rename(draft: Draft, you: int | None, name: str) -> None:
    player, name = member(draft.table, you), checked_name(name)
    draft.add(facts.Renamed(player.id, name))
    make_bots_give_up(draft, name)


def free_bot_name(table: Table) -> str:
    taken = {_appearance(player.name) for player in table.players.values()}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in BOT_NAMES)
    return next(name for name in names if _appearance(name) not in taken)


def make_bots_give_up(draft: Draft, name: str) -> None:
    """A person has taken this name."""
    for player in draft.table.members():
        if player.bot and _appearance(player.name) == _appearance(name):
            draft.add(facts.Renamed(player.id, free_bot_name(draft.table)))


def _appearance(name: str) -> str:
    """
    >>> _appearance("ＰＩＸＥＬ 2")
    'pixel2'
    """
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
