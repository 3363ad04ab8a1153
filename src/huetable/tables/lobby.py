"""Who sits at a table, who hosts it, and what it plays. Each function adds to a draft, or refuses."""

import unicodedata
from typing import Any, cast, get_args

from huetable.games import game_named
from huetable.games.errors import MalformedError
from huetable.games.protocol import TableGame
from huetable.tables import facts
from huetable.tables.access import hashed, require_host, seated
from huetable.tables.errors import RefusedError
from huetable.tables.replies import PresenceMessage
from huetable.tables.requests import BotLevel, House, Reaction
from huetable.tables.table import Draft, Player, Table

MAX_NAME = 40
MAX_CHAT = 300
BOT_NAMES = ("Pixel", "Prism", "Easel", "Mosaic", "Doodle", "Stencil", "Swatch")


def is_one_line(text: str, limit: int) -> bool:
    """Whether the text is short enough, has something to see, and has no control character."""
    if len(text) > limit:
        return False
    kinds = {unicodedata.category(char) for char in text}
    return bool(kinds - {"Zs", "Cf"}) and not kinds & {"Cc", "Zl", "Zp"}


def choose_game(draft: Draft, name: str, options: dict[str, Any]) -> None:
    require_no_game(draft.table)
    game = game_named(name)
    if name not in get_args(TableGame):
        raise MalformedError("unknown_game", "The mixer has no tables: it runs on the player's device.")
    game.start(max(len(draft.table.members()), game.min_seats), options)
    draft.add(facts.Chose(cast(TableGame, name), options))


def join(draft: Draft, name: str, token: str) -> None:
    if not is_one_line(name.strip(), MAX_NAME):
        raise RefusedError("bad_name", f"A name has 1 to {MAX_NAME} characters, on one line.")
    _require_free_seat(draft.table)
    draft.add(facts.Joined(name.strip(), hashed(token)))
    if draft.table.host is None:
        draft.add(facts.Hosted(draft.table.members()[-1].id))


def add_bot(draft: Draft, you: int | None, level: BotLevel) -> None:
    require_host(draft.table, you)
    _require_free_seat(draft.table)
    taken = {player.name for player in draft.table.members()}
    draft.add(facts.Joined(next(name for name in BOT_NAMES if name not in taken), bot=level))


def remove(draft: Draft, you: int | None, player: int, presence: PresenceMessage) -> None:
    if player != you:
        require_host(draft.table, you)
    draft.add(facts.Left(_named(draft.table, player).id))
    if player == draft.table.host:
        people = [other.id for other in draft.table.members() if other.bot is None]
        draft.add(facts.Hosted(min(people, key=lambda other: other not in presence.online, default=None)))


def pass_host(draft: Draft, you: int | None, player: int, presence: PresenceMessage) -> None:
    if seated(draft.table, you).id != draft.table.host and not presence.host_away:
        raise RefusedError("host_present", "Only the host can pass the role on, unless they are away.")
    draft.add(facts.Hosted(_person(draft.table, player).id))


def cover(draft: Draft, you: int | None, player: int, presence: PresenceMessage) -> None:
    require_host(draft.table, you)
    if _person(draft.table, player).id in presence.online:
        raise RefusedError("player_present", "That player is online.")
    draft.add(facts.Covered(player, covered=True))


def reclaim(draft: Draft, you: int | None) -> None:
    player = seated(draft.table, you)
    if player.covered:
        draft.add(facts.Covered(player.id, covered=False))


def set_house(draft: Draft, you: int | None, house: House) -> None:
    require_host(draft.table, you)
    draft.add(facts.Housed(house))


def say(draft: Draft, you: int | None, text: str | None = None, reaction: Reaction | None = None) -> None:
    table = draft.table
    player = seated(table, you)
    if not table.house.chat:
        raise RefusedError("chat_off", "The host has turned chat off.")
    if table.deal and table.deal.silent:
        raise RefusedError("chat_silent", "The table is silent until the last card is played.")
    if text is not None and not is_one_line(text := text.strip(), MAX_CHAT):
        raise RefusedError("bad_chat", f"A message has 1 to {MAX_CHAT} characters, on one line.")
    draft.add(facts.Said(player.id, text, reaction))


def require_no_game(table: Table) -> None:
    if table.in_progress:
        raise RefusedError("game_in_progress", "A game is in progress at this table.")


def _require_free_seat(table: Table) -> None:
    require_no_game(table)
    if len(table.members()) >= game_named(table.game).max_seats:
        raise RefusedError("table_full", "This table is full.")


def _named(table: Table, player: int) -> Player:
    found = table.member(player)
    if found is None:
        raise RefusedError("no_player", "There is no such player at this table.")
    return found


def _person(table: Table, player: int) -> Player:
    found = _named(table, player)
    if found.bot:
        raise RefusedError("no_player", "That player is a bot.")
    return found
