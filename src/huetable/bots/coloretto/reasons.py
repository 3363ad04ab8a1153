"""Why a move is good or bad, from facts of the position that a player can check on the table."""

from collections.abc import Iterable, Iterator

from huetable.bots.coloretto.advice import MoveReason
from huetable.bots.coloretto.facts import Facts
from huetable.games.coloretto.cards import INDEX, PLUS2
from huetable.games.coloretto.events import Card, ColorettoMove, Draw, Joker, Pass, Place, Take
from huetable.games.coloretto.options import ClassicOptions, ColumnsOptions
from huetable.games.coloretto.scoring import BONUS

#: A reason with its weight, roughly in points.
Weighed = tuple[float, MoveReason]

#: A rival's point counts a little less than one's own.
_RIVAL = 0.8
_DECISIVE = 100


def in_favor(facts: Facts, move: ColorettoMove) -> MoveReason | None:
    match move:
        case Take() | Joker():
            return _strongest(_for_taking(facts, move))
        case Place(column=column):
            assert facts.view.drawn is not None
            return None if _is_last_card(facts) else _strongest(_for_placing(facts, column, facts.view.drawn))
        case Draw():
            return _strongest(_for_drawing(facts))
    if (points := facts.best(facts.me)) <= 0:
        return MoveReason("nothing_yet", points=points)
    options = facts.view.options
    assert isinstance(options, ColumnsOptions)
    return None if facts.view.last_round or options.scoring == "fresh" else MoveReason("saves_joker")


def against(facts: Facts, move: ColorettoMove, best: ColorettoMove) -> MoveReason | None:
    """A fact that sets the move apart from the best. If it speaks for another move, that is the best one."""
    if isinstance(move, Place):
        assert isinstance(best, Place)
        assert facts.view.drawn is not None
        return _strongest(_against_placing(facts, move.column, best.column, facts.view.drawn))
    found = [*_against_leaving(facts, move, best)] if isinstance(best, Take | Joker) else []
    if isinstance(move, Take | Joker):
        found += _against_taking(facts, move, best)
    elif isinstance(move, Draw) and _is_last_card(facts):
        return MoveReason("last_card")
    return _strongest(found)


def _is_last_card(facts: Facts) -> bool:
    """Whether the card in hand, or else the next, ends the round wherever it goes."""
    return isinstance(facts.view.options, ColumnsOptions) and facts.deck + bool(facts.view.drawn) == 1


def _strongest(found: Iterable[Weighed]) -> MoveReason | None:
    weight, reason = max(found, key=lambda pair: pair[0], default=(0, None))
    return reason if weight > 0 else None


def _bonus(move: Take | Joker) -> int | None:
    return BONUS if isinstance(move, Joker) else None


def _for_taking(facts: Facts, move: Take | Joker) -> Iterator[Weighed]:
    me, column = facts.me, move.column
    gain = facts.gain(me, column)
    richest = gain == facts.best(me)
    gains = MoveReason("gains", column=column, points=gain, bonus=_bonus(move))
    yield (gain + (_bonus(move) or 0)) * (1 if richest else 0.3), gains
    if gain <= 0 and richest and isinstance(move, Take):
        yield 0.5, MoveReason("least_harm", column=column, points=gain)
    for rival in facts.rivals:
        if (points := facts.gain(rival, column)) > 0:
            yield 1.2 * facts.edge(rival, column), MoveReason("blocks", rival, column, points=points)
    if facts.drawers and (spoilers := facts.spoilers(me, column)):
        reason = MoveReason("before_spoiled", column=column, count=spoilers, of=facts.deck)
        yield 2.5 * gain * spoilers / facts.deck, reason
    options = facts.view.options
    if isinstance(options, ClassicOptions) and options.side == "brown" and not facts.view.last_round:
        for card in _colors(facts, column):
            if 3 <= (count := facts.count(me, column, card)) <= 6 and gain > 0:
                yield 0.8 * count, MoveReason("grows", column=column, card=card, count=count)
    if _final_lead(facts, move) > 0:
        yield _DECISIVE, MoveReason("wins")


def _against_taking(facts: Facts, move: Take | Joker, best: ColorettoMove) -> Iterator[Weighed]:
    me, column = facts.me, move.column
    gain = facts.gain(me, column)
    if not isinstance(best, Take | Joker) or facts.gain(me, best.column) > gain:
        for card in _colors(facts, column):
            loss, count = facts.loss(column, card), facts.count(me, column, card)
            yield 1.1 * loss, MoveReason("costs", column=column, card=card, count=count, points=loss)
    if isinstance(move, Joker) and not isinstance(best, Joker) and gain < 3:
        yield 1, MoveReason("spends_joker", column=column, points=gain, bonus=BONUS)
    if isinstance(best, Draw) and 4 * facts.improvers > facts.deck:
        yield 3 * facts.improvers / facts.deck, MoveReason("too_soon", count=facts.improvers, of=facts.deck)
    if _final_lead(facts, move) < 0:
        yield _DECISIVE, MoveReason("loses")


def _against_leaving(facts: Facts, move: ColorettoMove, best: Take | Joker) -> Iterator[Weighed]:
    """What is lost with the column that the best move takes."""
    me, column = facts.me, best.column
    gain = facts.gain(me, column)
    passes_up = MoveReason("passes_up", column=column, points=gain, bonus=_bonus(best))
    if isinstance(move, Take | Joker):
        more = gain - facts.gain(me, move.column)
        yield more, MoveReason("richer", column=column, points=more)
        if isinstance(move, Take) and isinstance(best, Joker):
            yield min(more, gain) + BONUS, passes_up
        if move.column == column or _ends_the_round(facts, move):
            return
    else:
        yield (gain + (_bonus(best) or 0)) * (1 if isinstance(move, Pass) else 0.3), passes_up
    for rival in facts.rivals:
        if (points := facts.gain(rival, column)) > 0:
            yield _RIVAL * facts.edge(rival, column), MoveReason("leaves", rival, column, points=points)
    if isinstance(move, Draw):
        for rival in facts.drawers[:1]:
            yield 0.5 * gain, MoveReason("exposes", rival, column, points=gain)
        if facts.roomy == [column] and (spoilers := facts.spoilers(me, column)):
            reason = MoveReason("bad_odds", column=column, count=spoilers, of=facts.deck)
            yield 0.5 * max(gain, 0) + spoilers / facts.deck, reason


def _ends_the_round(facts: Facts, move: Take | Joker) -> bool:
    return (isinstance(move, Take) and not facts.drawers) or len(facts.open) == 1


def _final_lead(facts: Facts, move: Take | Joker) -> int:
    """The mover's lead in points if the move plainly ends the game, and otherwise 0."""
    view, me = facts.view, facts.me
    if not (view.last_round and _ends_the_round(facts, move)) or "golden" in view.columns[move.column].cards:
        return 0
    score = view.players[me].score + facts.gain(me, move.column) + (_bonus(move) or 0)
    return score - max(player.score for seat, player in enumerate(view.players) if seat != me)


def _colors(facts: Facts, column: int) -> list[Card]:
    return [card for card in dict.fromkeys(facts.view.columns[column].cards) if INDEX[card] < PLUS2]


def _for_placing(facts: Facts, column: int, card: Card) -> Iterator[Weighed]:
    me, others = facts.me, [other for other in facts.roomy if other != column]
    if (points := facts.gain(me, column, card)) > facts.gain(me, column):
        yield points - max(facts.best(me) - 0.5, 0), MoveReason("builds", column=column, points=points)
    for other in set(others) & set(facts.favorites(me)):
        loss = -facts.change(me, other, card)
        yield 0.6 * loss, MoveReason("keeps_clean", column=other, card=card, points=loss)
    for rival in facts.rivals:
        loss, count = -facts.change(rival, column, card), facts.count(rival, column, card) + 1
        lost = min(loss, facts.edge(rival, column) + 1) if column in facts.favorites(rival) else loss / 12
        yield 1.2 * lost, MoveReason("spoils", rival, column, card, count, points=loss)
        for other in others:
            points = facts.gain(rival, other, card)
            edge = points - max(facts.best(rival), facts.gain(rival, column, card), 0)
            yield _RIVAL * edge, MoveReason("denies", rival, other, card, points=points)


def _against_placing(facts: Facts, column: int, better: int, card: Card) -> Iterator[Weighed]:
    """By what each seat's best column is worth with the card here, and with it on the `better` column."""
    for seat in (facts.me, *facts.rivals):
        more = facts.best_after(seat, column, card) - facts.best_after(seat, better, card)
        here, there = facts.change(seat, column, card), facts.change(seat, better, card)
        if seat == facts.me:
            if here < 0 and facts.gain(seat, column) == facts.best(seat):
                count = facts.count(seat, column, card) + 1
                yield -1.1 * more, MoveReason("spoils_own", None, column, card, count, points=-here)
            if there > 0 and (points := facts.gain(seat, better, card)) > max(facts.best(seat), 0):
                yield -more, MoveReason("could_build", column=better, card=card, points=points)
            continue
        if here > 0 and (points := facts.gain(seat, column, card)) >= max(facts.best(seat), 1):
            yield 1.1 * _RIVAL * more, MoveReason("feeds", seat, column, points=points)
        if there < 0 and better in facts.favorites(seat):
            count = facts.count(seat, better, card) + 1
            yield _RIVAL * more, MoveReason("could_spoil", seat, better, card, count, points=-there)


def _for_drawing(facts: Facts) -> Iterator[Weighed]:
    if facts.filled:
        yield 2 - (best := facts.best(facts.me)), MoveReason("nothing_yet", points=best)
    if facts.deck == 1:
        return
    if 4 * facts.improvers > facts.deck:
        yield 3 * facts.improvers / facts.deck, MoveReason("good_odds", count=facts.improvers, of=facts.deck)
    if not facts.rivals and len(facts.roomy) > 1 and facts.improvers:
        yield 3.5, MoveReason("free_draw")
    for rival in facts.rivals:
        for column in facts.favorites(rival):
            if 4 * (spoilers := facts.spoilers(rival, column)) > facts.deck:
                reason = MoveReason("can_spoil", rival, column, count=spoilers, of=facts.deck)
                yield facts.edge(rival, column) * spoilers / facts.deck, reason
