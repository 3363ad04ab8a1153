"""Why a move is good or bad, from facts of the position that a player can check on the table."""

from collections.abc import Iterator

from huetable.bots.coloretto.advice import MoveReason
from huetable.bots.coloretto.facts import Facts
from huetable.games.coloretto.cards import INDEX, PLUS2
from huetable.games.coloretto.events import Card, ColorettoMove, Draw, Joker, Place, Take
from huetable.games.coloretto.options import ClassicOptions
from huetable.games.coloretto.scoring import BONUS

#: A reason with its weight, roughly in points: above 0 it speaks for the move, and below 0 against it.
Weighed = tuple[float, MoveReason]

#: A rival's point counts a little less than one's own.
_RIVAL = 0.8
_DECISIVE = 100


def reasons(facts: Facts, move: ColorettoMove) -> tuple[MoveReason | None, MoveReason | None]:
    """The strongest fact for the move, and the strongest against it."""
    match move:
        case Take() | Joker():
            found = [*_for_taking(facts, move), *_against_taking(facts, move)]
        case Place(column=column):
            assert facts.view.drawn is not None
            found = [*_placing_here(facts, column, facts.view.drawn)]
            found += _not_elsewhere(facts, column, facts.view.drawn)
        case Draw():
            found = [*_for_drawing(facts), *_against_drawing(facts)]
        case _:
            found = [*_passing(facts)]
    (least, con), *_, (most, pro) = sorted([(0, None), (0, None), *found], key=lambda pair: pair[0])
    return pro if most > 0 else None, con if least < 0 else None


def _for_taking(facts: Facts, move: Take | Joker) -> Iterator[Weighed]:
    me, column = facts.me, move.column
    gain = facts.gain(me, column)
    points, richest = gain + BONUS * isinstance(move, Joker), gain == facts.best(me)
    if points > 0:
        yield points * (1 if richest else 0.3), MoveReason("gains", column=column, points=points)
    elif richest and isinstance(move, Take):
        yield 0.5, MoveReason("least_harm", column=column, points=points)
    for rival in facts.rivals:
        if (
            (edge := facts.gain(rival, column) - facts.best(rival, but=column))
            > 0
            < facts.gain(rival, column)
        ):
            yield 1.2 * edge, MoveReason("blocks", rival, column, points=facts.gain(rival, column))
    if facts.rivals and gain > 0 and (spoilers := facts.spoilers(me, column)):
        yield (
            2.5 * gain * spoilers / facts.deck,
            MoveReason("before_spoiled", None, column, None, spoilers, facts.deck),
        )
    options = facts.view.options
    if isinstance(options, ClassicOptions) and options.side == "brown" and not facts.view.last_round:
        for card in _colors(facts, column):
            if 3 <= (count := facts.count(me, column, card)) <= 6 and gain > 0:
                yield 0.8 * count, MoveReason("grows", column=column, card=card, count=count)
    if lead := _ending(facts, move):
        yield (_DECISIVE, MoveReason("wins")) if lead > 0 else (-_DECISIVE, MoveReason("loses"))


def _against_taking(facts: Facts, move: Take | Joker) -> Iterator[Weighed]:
    me, column = facts.me, move.column
    gain, others = facts.gain(me, column), [other for other in facts.filled if other != column]
    for card in _colors(facts, column):
        if (loss := facts.loss(column, card)) > 0:
            yield (
                -1.1 * loss,
                MoveReason("costs", None, column, card, facts.count(me, column, card), points=loss),
            )
    for other in others:
        if (more := facts.gain(me, other) - gain) > 0:
            yield -more, MoveReason("richer", column=other, points=more)
        for rival in facts.rivals:
            if (points := facts.gain(rival, other)) > max(facts.best(rival, but=other), 2):
                edge = points - facts.best(rival, but=other)
                yield -_RIVAL * edge, MoveReason("leaves", rival, other, points=points)
    if isinstance(move, Joker):
        if gain < 2:
            yield -1, MoveReason("spends_joker", points=gain + BONUS)
    elif 3 * facts.improvers > facts.deck:
        yield -3 * facts.improvers / facts.deck, MoveReason("too_soon", count=facts.improvers, of=facts.deck)


def _ending(facts: Facts, move: Take | Joker) -> int:
    """The mover's final lead in points if the move plainly ends the game, and otherwise 0."""
    view, me = facts.view, facts.me
    all_out = isinstance(move, Take) and sum(not player.taken for player in view.players) == 1
    if (
        not view.last_round
        or not (all_out or len(facts.open) == 1)
        or "golden" in view.columns[move.column].cards
    ):
        return 0
    score = view.players[me].score + facts.gain(me, move.column) + BONUS * isinstance(move, Joker)
    return score - max(player.score for seat, player in enumerate(view.players) if seat != me)


def _colors(facts: Facts, column: int) -> list[Card]:
    return [card for card in dict.fromkeys(facts.view.columns[column].cards) if INDEX[card] < PLUS2]


def _placing_here(facts: Facts, column: int, card: Card) -> Iterator[Weighed]:
    for seat in (facts.me, *facts.rivals):
        change, points = facts.change(seat, column, card), facts.gain(seat, column, card)
        count, mine = facts.count(seat, column, card) + 1, seat == facts.me
        if change < 0 and column in facts.favorites(seat):
            lost = min(-change, facts.best(seat) - facts.best(seat, but=column) + 1)
            if mine:
                yield -lost, MoveReason("spoils_own", None, column, card, count, points=-change)
            else:
                yield 1.2 * lost, MoveReason("spoils", seat, column, card, count, points=-change)
        elif change < 0 and not mine:
            yield -0.1 * change, MoveReason("spoils", seat, column, card, count, points=-change)
        elif change > 0 and (edge := points - max(facts.best(seat), 0) + 0.5) > 0 < points:
            if mine:
                yield edge, MoveReason("builds", column=column, points=points)
            else:
                yield -_RIVAL * edge, MoveReason("feeds", seat, column, points=points)


def _not_elsewhere(facts: Facts, column: int, card: Card) -> Iterator[Weighed]:
    for other in facts.roomy:
        if other == column:
            continue
        if other in facts.favorites(facts.me) and (loss := -facts.change(facts.me, other, card)) > 0:
            yield 0.6 * loss, MoveReason("keeps_clean", column=other, card=card, points=loss)
        for rival in facts.rivals:
            points = facts.gain(rival, other, card)
            if (edge := points - max(facts.best(rival), facts.gain(rival, column, card), 0)) > 0:
                yield _RIVAL * edge, MoveReason("denies", rival, other, card, points=points)


def _for_drawing(facts: Facts) -> Iterator[Weighed]:
    if (best := facts.best(facts.me)) <= 1 and facts.filled:
        yield 2 - best, MoveReason("nothing_yet", points=best)
    if 4 * facts.improvers > facts.deck:
        yield 3 * facts.improvers / facts.deck, MoveReason("good_odds", count=facts.improvers, of=facts.deck)
    if not facts.rivals and len(facts.roomy) > 1 and facts.improvers and facts.deck > 1:
        yield 3.5, MoveReason("free_draw")
    for rival in facts.rivals:
        for column in facts.favorites(rival):
            if 4 * (spoilers := facts.spoilers(rival, column)) > facts.deck:
                weight = (facts.best(rival) - facts.best(rival, but=column)) * spoilers / facts.deck
                yield weight, MoveReason("can_spoil", rival, column, count=spoilers, of=facts.deck)


def _against_drawing(facts: Facts) -> Iterator[Weighed]:
    if facts.deck == 1 and not isinstance(facts.view.options, ClassicOptions):
        yield -_DECISIVE, MoveReason("last_card")
    points = facts.best(facts.me)
    for column in facts.favorites(facts.me):
        yield -0.3 * points, MoveReason("passes_up", column=column, points=points)
        for rival in facts.rivals:
            if column in facts.favorites(rival) or (
                column in facts.roomy and not facts.view.players[rival].taken
            ):
                yield -0.5 * points, MoveReason("exposes", rival, column, points=points)
                break
        if facts.roomy == [column] and (spoilers := facts.spoilers(facts.me, column)):
            weight = 0.5 * points + spoilers / facts.deck
            yield -weight, MoveReason("bad_odds", column=column, count=spoilers, of=facts.deck)


def _passing(facts: Facts) -> Iterator[Weighed]:
    points = facts.best(facts.me) + BONUS
    if points <= BONUS:
        yield 2, MoveReason("nothing_yet", points=points)
    yield 1, MoveReason("saves_joker")
    if points > 0:
        column = max(facts.filled, key=lambda column: facts.gain(facts.me, column))
        yield -points, MoveReason("passes_up", column=column, points=points)
