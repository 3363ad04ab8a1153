"""Who sits at a table, who hosts it, and what it plays. Each function adds to a draft, or refuses."""

from collections.abc import Container, Iterator
from itertools import count
from typing import Any

from huetable.games.errors import MalformedError
from huetable.games.protocol import Game
from huetable.games.text import is_one_line, tidied
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import hashed, require_host, seated
from huetable.tables.model.house import MAX_CHAT, MAX_NAME, BotLevel, House, Reaction
from huetable.tables.model.table import Draft, Player, Table

BOT_NAMES = ("Pixel", "Prism", "Easel", "Mosaic", "Doodle", "Stencil", "Swatch")


def choose_game(draft: Draft, game: Game, options: dict[str, Any], keep_cards: bool = False) -> None:
    table = draft.table
    require_no_game(table)
    if keep_cards and table.own_cards:
        options = options | table.cards
    game.start(max(len(table.members()), game.min_seats), options)
    plain = game.without_cards(options)
    if table.cards and options == plain | table.cards:
        draft.add(facts.GameChosen(game.name, plain, same_cards=True))
    else:
        _require_plain_text(options.get(game.cards_option or "") or [])
        draft.add(facts.GameChosen(game.name, options))


def checked_name(name: str) -> str:
    if not is_one_line(name := tidied(name), MAX_NAME):
        raise RefusedError("bad_name", f"A name has 1 to {MAX_NAME} characters, on one line.")
    return name


def join(draft: Draft, name: str, token: str) -> None:
    name = checked_name(name)
    _require_free_seat(draft.table)
    draft.add(facts.Joined(name, hashed(token)))
    if draft.table.host is None:
        draft.add(facts.HostChanged(draft.table.members()[-1].id))


def add_bot(draft: Draft, you: int | None, level: BotLevel) -> None:
    require_host(draft.table, you)
    _require_free_seat(draft.table)
    taken = {player.name for player in draft.table.members()}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in BOT_NAMES)
    draft.add(facts.Joined(next(name for name in names if name not in taken), bot=level))


def remove(draft: Draft, you: int | None, player: int, online: Container[int]) -> None:
    if player != you:
        require_host(draft.table, you)
    draft.add(facts.Left(_named(draft.table, player).id))
    if player == draft.table.host:
        people = [other.id for other in draft.table.members() if other.bot is None]
        _make_host(draft, min(people, key=lambda other: other not in online, default=None))


def pass_host(draft: Draft, you: int | None, player: int, host_away: bool) -> None:
    if seated(draft.table, you).id != draft.table.host and not host_away:
        raise RefusedError("host_present", "Only the host can pass the role on, unless they are away.")
    _make_host(draft, _person(draft.table, player).id)


def cover(draft: Draft, you: int | None, player: int, online: Container[int]) -> None:
    require_host(draft.table, you)
    if _person(draft.table, player).id in online:
        raise RefusedError("player_present", "That player is online.")
    draft.add(facts.Covered(player, covered=True))


def reclaim(draft: Draft, you: int | None) -> None:
    player = seated(draft.table, you)
    if player.covered:
        draft.add(facts.Covered(player.id, covered=False))


def set_house(draft: Draft, you: int | None, house: House) -> None:
    require_host(draft.table, you)
    draft.add(facts.HouseRulesSet(house))


def say(draft: Draft, you: int | None, text: str | None = None, reaction: Reaction | None = None) -> None:
    table = draft.table
    player = seated(table, you)
    if not table.house.chat:
        raise RefusedError("chat_off", "The host has turned chat off.")
    if table.deal and table.deal.state.silent:
        raise RefusedError("chat_silent", "The table is silent until the last card is played.")
    if text is not None and not is_one_line(text := tidied(text), MAX_CHAT):
        raise RefusedError("bad_chat", f"A message has 1 to {MAX_CHAT} characters, on one line.")
    draft.add(facts.Said(player.id, text, reaction))


def require_no_game(table: Table) -> None:
    if table.in_progress:
        raise RefusedError("game_in_progress", "A game is in progress at this table.")


def _make_host(draft: Draft, player: int | None) -> None:
    table = draft.table
    draft.add(facts.HostChanged(player))
    if table.rules.new_leader and table.in_progress and player is not None and player != table.host:
        draft.add(facts.Happened(table.rules.new_leader(table.seat_of(player))))


def _require_plain_text(cards: list[object]) -> None:
    """The game has checked the cards' shape and length."""
    for number, card in enumerate(cards, 1):
        if not all(is_one_line(text, len(text)) for text in _texts_in(card) if text):
            raise MalformedError("bad_option", f"Card {number} must be visible text, on one line.")


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(part)


def _require_free_seat(table: Table) -> None:
    require_no_game(table)
    if len(table.members()) >= table.rules.max_seats:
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
