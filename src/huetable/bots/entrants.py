"""A bot from its name, for programs that import this from here."""

from huetable.catalog.entrants import BotError, bot_named

__all__ = ["BotError", "bot_named"]
