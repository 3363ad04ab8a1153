"""A bot from its name, for the command line: a built-in level, or anyone's `module:name`."""

import importlib
import time
import traceback
from collections.abc import Sequence
from functools import partial
from random import Random

from huetable.bots.players import LEVELS, Bot, quick_move
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.view import ColorettoView
from huetable.games.events import Clue, Move
from huetable.games.protocol import View


class BotError(Exception):
    """A bot could not be found, failed, or broke the rules."""


def bot_named(name: str, game: str, think_ms: float, rng: Random) -> Bot:
    if ":" in name:
        return _imported(name)
    if name not in LEVELS:
        raise BotError(f"There is no bot {name!r}; choose from {', '.join(LEVELS)}, or give module:name.")
    if name == "hard" and game == COLORETTO.name:
        return _searching(think_ms, rng)
    return partial(_at_random, rng=rng) if name == "random" else partial(quick_move, name, rng=rng)


def _at_random(view: View, legal: Sequence[Move], rng: Random) -> Move:
    move = rng.choice(legal)
    # A clue is listed without its text, and any word would be as good as the word bot's.
    return quick_move("normal", view, [move], rng) if isinstance(move, Clue) else move


def _searching(think_ms: float, rng: Random) -> Bot:
    from huetable.bots.coloretto.search import Searcher  # Numba is slow to load.

    # Processor time, so that the bot is as strong on a busy machine as on an idle one.
    searcher = Searcher(rng, time.thread_time)

    def hard(view: View, legal: Sequence[Move]) -> Move:
        assert isinstance(view, ColorettoView)
        return legal[0] if len(legal) == 1 else searcher.move(view, think_ms)

    return hard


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
        if (
            not isinstance(move, Move)
            or (Clue(move.seat, "") if isinstance(move, Clue) else move) not in legal
        ):
            raise BotError(f"The bot {name} chose {move!r}, which is not one of its legal moves.")
        # The listed move, since one with a column of 1.0 equals it too.
        return move if isinstance(move, Clue) else legal[legal.index(move)]

    return guarded
