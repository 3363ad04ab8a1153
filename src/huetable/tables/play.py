"""Starting a game, making its moves, and letting chance fall. Each function adds to a draft, or refuses."""

import asyncio
from random import SystemRandom

from huetable.games.errors import IllegalError
from huetable.games.events import Clue, Move
from huetable.games.match.questions import Questions
from huetable.tables import facts
from huetable.tables.access import require_host, seated
from huetable.tables.deal import Deal
from huetable.tables.errors import RefusedError
from huetable.tables.lobby import require_no_game
from huetable.tables.table import Draft, Table
from huetable.words.referee import has_color, judge
from huetable.words.verdict import Verdict

_chance = SystemRandom()


async def start(draft: Draft, you: int | None) -> None:
    table = draft.table
    require_host(table, you)
    require_no_game(table)
    players = table.members()
    starters = players
    if table.game != "coloretto":  # The player whose name has a color in it takes seat 0.
        starters = await asyncio.to_thread(lambda: [p for p in players if has_color(p.name)]) or players
    first = players.index(_chance.choice(starters))
    draft.add(facts.Started(tuple(player.id for player in players[first:] + players[:first])))
    _let_chance_fall(draft)


def stop(draft: Draft, you: int | None) -> None:
    require_host(draft.table, you)
    current_deal(draft.table)
    draft.add(facts.Stopped())


async def move(draft: Draft, you: int | None, seq: int, wanted: Move) -> None:
    table = draft.table
    player = seated(table, you)
    if seq != table.seqs[player.id]:
        raise RefusedError("stale_seq", f"Your next move must carry seq {table.seqs[player.id]}.")
    deal = current_deal(table)
    if wanted.seat != table.seat_of(player.id):
        raise IllegalError("not_your_turn", "You can move only for your own seat.")
    if isinstance(wanted, Clue) and Clue(wanted.seat, "") in deal.state.legal(wanted.seat):
        verdict = await referee(table, wanted.text)
        if not verdict.legal:
            raise RefusedError("illegal_clue", verdict.message or "That clue is not allowed.", verdict)
    if player.covered:
        draft.add(facts.Covered(player.id, covered=False))
    apply(draft, facts.Moved(wanted))


def apply(draft: Draft, moved: facts.Moved) -> None:
    """A move and the chance events that follow it make one change."""
    draft.add(moved)
    _let_chance_fall(draft)


async def referee(table: Table, text: str) -> Verdict:
    state = current_deal(table).state
    if not isinstance(state, Questions):
        raise IllegalError("illegal_move", "This game has no clues.")
    return await asyncio.to_thread(judge, text, state.options.referee)


def current_deal(table: Table) -> Deal:
    if table.deal is None:
        raise RefusedError("no_game", "No game has started.")
    return table.deal


def _let_chance_fall(draft: Draft) -> None:
    while odds := current_deal(draft.table).state.odds():
        draft.add(facts.Happened(_chance.choices(list(odds), list(odds.values()))[0]))
