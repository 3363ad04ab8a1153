"""Codes, tokens, and who may do what."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from random import Random

from huetable.tables.errors import RefusedError
from huetable.tables.model.table import Player, Table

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
    """A member, or someone who waits in line."""
    wanted = hashed(token)
    for player in (*table.members(), *table.line.values()):
        if player.token_hash == wanted:
            return player
    raise RefusedError("bad_token", "That token belongs to nobody at this table.")


def played_by(table: Table, tokens: Iterable[str]) -> list[int]:
    """The numbers of the finished games that these tokens played, even if their players have since left."""
    played = table.departed | {player.token_hash or "": player.played for player in table.members()}
    return sorted({number for token in tokens for number in played.get(hashed(token), ())})


def seated(table: Table, you: int | None) -> Player:
    player = table.member(you)
    if player is None:
        raise RefusedError("not_seated", "Only a player at this table can do that.")
    return player


def seated_or_in_line(table: Table, you: int | None) -> Player:
    return table.line[you] if you in table.line else seated(table, you)


def require_host(table: Table, you: int | None) -> None:
    if seated(table, you).id != table.host:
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
