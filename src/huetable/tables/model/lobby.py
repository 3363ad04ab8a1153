"""What a table plays, its house rules and its chat. Each function adds to a draft, or refuses."""

from collections.abc import Iterator
from typing import Any

from huetable.games.errors import MalformedError
from huetable.games.protocol import Game
from huetable.games.text import is_one_line, tidied
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import member, require_host
from huetable.tables.model.house import MAX_CHAT, House, Reaction
from huetable.tables.model.table import Draft, Table


def choose_game(draft: Draft, game: Game, options: dict[str, Any], keep_cards: bool = False) -> None:
    table = draft.table
    require_no_game(table)
    if keep_cards and table.own_cards:
        options = options | table.cards
    game.start(_seats_for(table, game), options)
    plain = game.without_cards(options)
    if table.cards and options == plain | table.cards:
        draft.add(facts.GameChosen(game.name, plain, same_cards=True))
    else:
        _require_plain_text(options.get(game.cards_option or "") or [])
        draft.add(facts.GameChosen(game.name, options))


def choose_again(draft: Draft, game: Game, cards: dict[str, Any]) -> None:
    """A game as the table left it. Whether its options suit the players who are here shows at the start."""
    table, options = draft.table, draft.table.setups[game.name].options
    require_no_game(table)
    game.start(_seats_for(table, game), {})
    same_cards = bool(cards) and cards == table.cards
    draft.add(facts.GameChosen(game.name, options if same_cards else options | cards, same_cards))


def set_house(draft: Draft, you: int | None, house: House) -> None:
    require_host(draft.table, you)
    draft.add(facts.HouseRulesSet(house))


def say(draft: Draft, you: int | None, text: str | None = None, reaction: Reaction | None = None) -> None:
    table = draft.table
    player = member(table, you)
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


def _seats_for(table: Table, game: Game) -> int:
    return min(max(len(table.members()), game.min_seats), game.max_seats)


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
