"""A bot from its name, for the command line: a built-in level, or anyone's `module:name`."""

import importlib
import traceback
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from huetable.bots import LEVELS
from huetable.catalog import CATALOG
from huetable.games.protocol import Bot, Move, View


class BotError(Exception):
    """A bot could not be found, failed, or broke the rules."""


def check_name(name: str) -> None:
    if ":" in name:
        _imported(name)
    elif name not in LEVELS:
        raise BotError(f"There is no bot {name!r}; choose from {', '.join(LEVELS)}, or give module:name.")


def bot_named(name: str, game: str, think_ms: float, rng: Random) -> Bot:
    check_name(name)
    return _imported(name) if ":" in name else CATALOG[game].bot(name, think_ms, rng)


def _imported(name: str) -> Bot:
    module, _, attribute = name.partition(":")
    try:
        bot: Bot = getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise BotError(f"Cannot load the bot {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise BotError(f"The bot {name} must be a function of a view and the legal moves.")

    def guarded(view: View, legal: Sequence[Move]) -> Move:
        try:
            move = bot(view, list(legal))
        except (Exception, SystemExit) as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__}: {error}"
            raise BotError(f"The bot {name} failed at {where.filename}:{where.lineno}: {fault}") from error
        if move in legal:
            return legal[legal.index(move)]  # The listed move, since one with a column of 1.0 equals it too.
        # A move with something for the player to fill in is listed with that left empty.
        if isinstance(move, Move) and any(_fills_in(move, listed) for listed in legal):
            return move
        raise BotError(f"The bot {name} chose {move!r}, which is not one of its legal moves.")

    return guarded


def _fills_in(move: Move, listed: Move) -> bool:
    blanks = {
        field: empty for field in listed.__struct_fields__ if (empty := getattr(listed, field)) in ("", ())
    }
    return type(move) is type(listed) and replace(move, **blanks) == listed
