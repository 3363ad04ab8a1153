"""The table has the last word: a clue that the referee refused may be allowed by another person."""

from random import Random

from huetable.catalog.match.notes import Appealed, Objected, WordMoved, notes_of
from huetable.games.errors import IllegalError
from huetable.tables.model import play
from huetable.tables.model.access import seated
from huetable.tables.model.table import Draft
from huetable.words.verdict import Verdict


def put_to_table(draft: Draft, moved: WordMoved, verdict: Verdict, rng: Random) -> None:
    """With only bots to ask, it is allowed at once."""
    table = draft.table
    seating = play.current_deal(table).seating
    # Whatever else would refuse the move does so before anyone is asked.
    play.apply(Draft(table, draft.at), moved, rng)
    if all(table.players[player].automatic for seat, player in enumerate(seating) if seat != moved.move.seat):
        play.apply(draft, moved, rng)
    else:
        draft.add(Appealed(moved.move, moved.words or {}, verdict))


def judge(draft: Draft, you: int | None, number: int, allowed: bool, rng: Random) -> None:
    """One yes is enough. An answer that comes after the matter is settled changes nothing."""
    seat = draft.table.seat_of(seated(draft.table, you).id)
    appeal = notes_of(play.current_deal(draft.table)).appeal
    if appeal is None or appeal.number != number:
        return
    if seat == appeal.move.seat:
        raise IllegalError("illegal_move", "Someone else must allow it.")
    if allowed:
        play.apply(draft, WordMoved(appeal.move, words=appeal.words or None), rng)
    elif seat not in appeal.against:
        draft.add(Objected(seat))
