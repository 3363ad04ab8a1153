"""Who sits at a table, who hosts it, and what it plays. Each function adds to a draft, or refuses."""

from collections.abc import Container, Iterator
from typing import Any, Literal

from huetable.games.errors import MalformedError
from huetable.games.protocol import Game
from huetable.games.text import is_one_line, tidied
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import hashed, named, person, require_host, seated, seated_or_in_line
from huetable.tables.model.house import MAX_CHAT, BotLevel, House, Reaction
from huetable.tables.model.names import checked_name, free_bot_name, make_bots_give_up
from huetable.tables.model.table import Draft, Table

MAX_LINE = 30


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
    admit(draft)


def choose_again(draft: Draft, game: Game, cards: dict[str, Any]) -> None:
    """A game as the table left it. Whether its options suit the players who are here shows at the start."""
    table, options = draft.table, draft.table.setups[game.name].options
    require_no_game(table)
    game.start(max(len(table.members()), game.min_seats), {})
    same_cards = bool(cards) and cards == table.cards
    draft.add(facts.GameChosen(game.name, options if same_cards else options | cards, same_cards))
    admit(draft)


def join(draft: Draft, name: str, token: str, wait: bool = False) -> None:
    """With `wait`, someone who finds no seat free takes a place in line."""
    table, name = draft.table, checked_name(name)
    if wait and not _has_free_seat(table) and len(table.line) < MAX_LINE:
        draft.add(facts.Queued(name, hashed(token)))
    else:
        _require_free_seat(table)
        draft.add(facts.Joined(name, hashed(token)))
        _fill_in_for_no_host(draft)
    make_bots_give_up(draft, name)


def admit(draft: Draft) -> None:
    """Seat those in line, as far as there is room."""
    while draft.table.line and _has_free_seat(draft.table):
        draft.add(facts.Admitted(next(iter(draft.table.line))))
        _fill_in_for_no_host(draft)


def arrive(draft: Draft, you: int | None, stamp: int) -> None:
    draft.add(facts.Arrived(seated_or_in_line(draft.table, you).id, stamp))


def add_bot(draft: Draft, you: int | None, level: BotLevel) -> None:
    require_host(draft.table, you)
    _require_free_seat(draft.table)
    draft.add(facts.Joined(free_bot_name(draft.table), bot=level))


def remove(draft: Draft, you: int | None, player: int, online: Container[int]) -> None:
    if player != you:
        require_host(draft.table, you)
    leaver = draft.table.line.get(player) or named(draft.table, player)
    draft.add(facts.Left(player, None if leaver.bot else "left" if player == you else "removed"))
    if player == draft.table.host:
        people = [other.id for other in draft.table.members() if other.bot is None]
        make_host(draft, min(people, key=lambda other: other not in online, default=None))
    admit(draft)


def pass_host(draft: Draft, you: int | None, player: int, host_away: bool) -> None:
    is_host = seated(draft.table, you).id == draft.table.host
    if not is_host and not (host_away and draft.table.host_plays):
        raise RefusedError("host_present", "Only the host can pass the role on, unless they are away.")
    make_host(draft, person(draft.table, player).id, None if is_host else "away")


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
    draft.add(facts.Reacted(player.id, reaction) if reaction else facts.Said(player.id, text))


def require_no_game(table: Table) -> None:
    if table.in_progress:
        raise RefusedError("game_in_progress", "A game is in progress at this table.")


def _fill_in_for_no_host(draft: Draft) -> None:
    """The role goes to whoever has just sat down."""
    if draft.table.host is None:
        draft.add(facts.HostChanged(draft.table.members()[-1].id))


def make_host(draft: Draft, player: int | None, why: Literal["away", "back"] | None = None) -> None:
    table = draft.table
    draft.add(facts.HostChanged(player, why))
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


def _has_free_seat(table: Table) -> bool:
    return not table.in_progress and len(table.members()) < table.rules.max_seats


def _require_free_seat(table: Table) -> None:
    require_no_game(table)
    if not _has_free_seat(table):
        raise RefusedError("table_full", "This table is full.")
