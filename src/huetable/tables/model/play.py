"""Starting a game, making its moves, and letting chance fall. Each function adds to a draft, or refuses."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from huetable.games.errors import IllegalError
from huetable.games.protocol import Move, Odds, State
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts
from huetable.tables.model.access import member, require_host, seated
from huetable.tables.model.deal import Deal
from huetable.tables.model.lobby import require_no_game
from huetable.tables.model.people import Player
from huetable.tables.model.table import Draft, Table


def start(draft: Draft, you: int | None, starters: Sequence[Player], rng: Random) -> None:
    """Players sit in the order of joining, turned so that one of `starters` has seat 0."""
    require_host(draft.table, you)
    require_no_game(draft.table)
    players = draft.table.next_up()
    first = players.index(rng.choice(starters)) if players else 0
    draft.add(facts.Started(tuple(player.id for player in players[first:] + players[:first])))
    if draft.table.rules.open_ended(draft.table.options):
        draft.add(facts.HouseRulesSet(replace(draft.table.house, slow=True, days=None)))
    _let_chance_fall(draft, rng)


def stop(draft: Draft, you: int | None) -> None:
    require_host(draft.table, you)
    current_deal(draft.table)
    draft.add(facts.Stopped(you if draft.table.in_progress else None))


def take_turn(draft: Draft, you: int | None, seq: int, move: Move, version: int | None = None) -> None:
    """Refuse a move that is not this player's next. Sending one takes their seat back from a bot."""
    table = draft.table
    player = member(table, you)
    if version is not None and not (
        table.in_progress and current_deal(table).stage_from <= version <= table.version
    ):
        raise RefusedError("stale_move", "The round in which that move was chosen has ended.")
    if seq != table.seqs[player.id]:
        raise RefusedError("stale_seq", f"Your next move must carry seq {table.seqs[player.id]}.")
    current_deal(table)
    if move.seat != table.seat_of(seated(table, you).id):
        raise IllegalError("not_your_turn", "You can move only for your own seat.")
    if player.covered:
        draft.add(facts.Covered(player.id, covered=False))


def apply(draft: Draft, moved: facts.Moved, rng: Random) -> None:
    """A move and the chance events that follow it make one change."""
    draft.add(moved)
    _let_chance_fall(draft, rng)


def current_deal(table: Table) -> Deal:
    if table.deal is None:
        raise RefusedError("no_game", "No game has started.")
    return table.deal


def _let_chance_fall(draft: Draft, rng: Random) -> None:
    while odds := (state := current_deal(draft.table).state).odds():
        if draft.table.seen:
            odds = _less_those_seen(odds, state, set(draft.table.seen))
        listed = rng.choices(list(odds), list(odds.values()))[0]
        draft.add(facts.Happened(state.filled_in(listed, rng.randrange)))


def _less_those_seen(odds: Odds, state: State, seen: set[str]) -> Odds:
    """A card that the table has seen, in any game, does not come up while there are others."""
    return {event: weight for event, weight in odds.items() if state.card_in(event) not in seen} or odds
