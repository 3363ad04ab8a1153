"""The table has the last word: a move that its game's referee refused may be allowed by another person."""

from random import Random

from huetable.games.errors import IllegalError
from huetable.tables.errors import RefusedError
from huetable.tables.model import facts, play
from huetable.tables.model.access import seated
from huetable.tables.model.table import Draft


class DebatableError(RefusedError):
    """A refusal that the table may overrule. `moved` is what would then be stored."""

    def __init__(self, refusal: RefusedError, moved: facts.Moved) -> None:
        super().__init__(refusal.code, refusal.message, refusal.verdict)
        self.moved = moved


def put_to_table(draft: Draft, refusal: DebatableError, rng: Random) -> None:
    """With only bots to ask, it is allowed at once."""
    table, moved = draft.table, refusal.moved
    seating = play.current_deal(table).seating
    # Whatever else would refuse the move does so before anyone is asked.
    play.apply(Draft(table, draft.at), moved, rng)
    if all(table.players[player].automatic for seat, player in enumerate(seating) if seat != moved.move.seat):
        play.apply(draft, moved, rng)
    else:
        draft.add(facts.Appealed(moved.move, moved.words or {}, refusal.verdict))


def judge(draft: Draft, you: int | None, number: int, allowed: bool, rng: Random) -> None:
    """One yes is enough. An answer that comes after the matter is settled changes nothing."""
    seat = draft.table.seat_of(seated(draft.table, you).id)
    appeal = play.current_deal(draft.table).appeal
    if appeal is None or appeal.number != number:
        return
    if seat == appeal.move.seat:
        raise IllegalError("illegal_move", "Someone else must allow it.")
    if allowed:
        play.apply(draft, facts.Moved(appeal.move, appeal.words or None), rng)
    elif seat not in appeal.against:
        draft.add(facts.Objected(seat))
