"""Tables in the making, with no server."""

from random import Random

from msgspec.structs import replace

from huetable.catalog import CATALOG
from huetable.games.match.events import Clue
from huetable.tables.model import facts, lobby, play, seats
from huetable.tables.model.table import Draft, Table


def table_for(game="coloretto", names=("Ann", "Bob"), **options):
    """Each player's token is their name, and the first is the host."""
    draft = Draft(Table("BBBBBB"), at=0)
    lobby.choose_game(draft, CATALOG[game].game, options)
    for name in names:
        seats.join(draft, name, token=name)
    return draft


def started(*arguments, seed=0, **options):
    """With the host in seat 0."""
    draft = table_for(*arguments, **options)
    play.start(draft, 0, draft.table.members()[:1], Random(seed))
    return draft


def any_move(state, rng):
    move = rng.choice(state.legal(state.waiting()[0]))
    return replace(move, text="banana") if isinstance(move, Clue) else move


def played(draft, moves=10_000, seed=0):
    rng = Random(seed)
    while moves and draft.table.in_progress:
        play.apply(draft, facts.Moved(any_move(draft.table.deal.state, rng)), rng)
        moves -= 1
    return draft
