"""Codes, tokens, and who may do what."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from random import Random

from huetable.tables.errors import RefusedError
from huetable.tables.model.people import Player
from huetable.tables.model.table import Table

#: No letter or digit that looks like another, and no vowel, so that a code spells no word.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
CODE_LENGTH = 6
#: With whatever spaces and dashes people put in.
MAX_TYPED_CODE = 64


def new_code(rng: Random) -> str:
    return "".join(rng.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """
    >>> read_code("bcd-۲۳４")
    'BCD234'
    """
    if len(typed) > MAX_TYPED_CODE:
        raise no_table()
    letters = [char for char in unicodedata.normalize("NFKC", typed).upper() if char not in " -"]
    code = "".join(str(unicodedata.digit(char, char)) for char in letters)
    if len(code) != CODE_LENGTH or code.strip(CODE_ALPHABET):
        raise no_table()
    return code


def no_table() -> RefusedError:
    return RefusedError("no_table", "There is no table with that code.")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """A token has 192 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def holder(table: Table, token: str) -> Player:
    wanted = hashed(token)
    for player in table.members():
        if player.token_hash == wanted:
            return player
    if wanted in table.replaced:
        raise seat_moved()
    raise RefusedError("bad_token", "That token belongs to nobody at this table.")


def seat_moved() -> RefusedError:
    return RefusedError("seat_moved", "The table has given this place to another device.")


def played_by(table: Table, tokens: Iterable[str]) -> list[int]:
    """The numbers of the finished games that these tokens played, even if their players have since left."""
    played = table.departed | {player.token_hash or "": player.played for player in table.members()}
    return sorted({number for token in tokens for number in played.get(hashed(token), ())})


def member(table: Table, you: int | None) -> Player:
    """Anyone but a watcher."""
    player = table.member(you)
    if player is None:
        raise RefusedError("not_seated", "Only a player at this table can do that.")
    return player


def seated(table: Table, you: int | None) -> Player:
    if (player := member(table, you)).id not in table.seating:
        raise RefusedError("not_seated", "You are sitting this game out.")
    return player


def require_host(table: Table, you: int | None) -> None:
    if member(table, you).id != table.host:
        raise RefusedError("not_host", "Only the host can do that.")


def named(table: Table, player: int) -> Player:
    found = table.member(player)
    if found is None:
        raise RefusedError("no_player", "There is no such player at this table.")
    return found


def person(table: Table, player: int) -> Player:
    found = named(table, player)
    if found.bot:
        raise RefusedError("no_player", "That player is a bot.")
    return found
