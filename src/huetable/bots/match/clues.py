"""The clue that a bot gives as asker."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from huetable.games.match.events import COLORS, Color
from huetable.games.match.view import MasterView, MatchView, QuestionsView, RowView
from huetable.words import lexicon
from huetable.words.lexicon import themes, topics
from huetable.words.lexicon.concepts import CULTURES, Concept, concepts, key
from huetable.words.lexicon.parts import entry
from huetable.words.referee import judge

#: Out of ten people, how many should play the color: for a sure clue, one that will do, and a last resort.
_SURE, _FAIR, _SLIM = 7, 5, 1


class FoundClue(NamedTuple):
    text: str
    #: Whether it fits the topic, and people should agree on it.
    good: bool


def find_clue(view: QuestionsView, rng: Random) -> FoundClue:
    """A word that is new to this game and legal in every language, as near the topic as can be."""
    said = {entry(row.clue) for row in view.rows if row.clue}
    safety = _safety(view)
    circles = _circles(view.rows[-1])
    anything = [topics.familiar(), list(concepts().values())]
    # A clue off the topic is better than one that fails, unless no color is left that could match.
    attempts = [(circle, least) for circle in (*circles, *anything) for least in (_SURE, _FAIR)]
    attempts += [(circle, least) for least in (_SLIM, 0) for circle in (*circles, *anything)]
    for circle, least in attempts:
        fresh = [concept for concept in circle if concept not in said]
        for concept in _in_order(fresh, safety, least, rng):
            if _can_be_said(concept):
                return FoundClue(concept.head, good=least >= _FAIR and circle is circles[0])
    raise LookupError("The lexicon has no legal clue left.")


def _circles(row: RowView) -> topics.Circles:
    if row.blank:
        return [topics.familiar()]
    return topics.printed(row.card, row.topic) if row.written is None else topics.written(row.written) or [[]]


def _safety(view: QuestionsView) -> dict[Color, float]:
    """For each color, the chance that a player of this row still holds it."""
    if isinstance(view, MasterView):
        spent = {color for seat in view.rows[-1].players for color in view.players[seat].front}
        return {color: float(color not in spent) for color in COLORS}
    if not isinstance(view, MatchView):
        return dict.fromkeys(COLORS, 1.0)
    # The others should hold what the bot does, less any color that an earlier clue tempted them with.
    safety = {color: float(color in view.hand) for color in COLORS}
    for row in view.rows[:-1]:
        for color, chance in _temptations(row.clue or "", view.removed):
            safety[color] *= 1 - chance
    return safety


def _temptations(clue: str, removed: Sequence[Color]) -> Iterator[tuple[Color, float]]:
    concept = entry(clue)
    weights = concept.colors if concept else {}
    return ((color, weight / 10) for color, weight in weights.items() if color not in removed and weight < 10)


def _in_order(circle: list[Concept], safety: dict[Color, float], least: int, rng: Random) -> list[Concept]:
    """Those on which at least `least` in ten should agree, shuffled so that the surer tend to come first."""
    worth = {concept: _agreement(concept) * safety[concept.color] for concept in circle}
    enough = [concept for concept in circle if worth[concept] >= least]
    return sorted(enough, key=lambda concept: rng.expovariate(1 + worth[concept] ** 4))


def _agreement(concept: Concept) -> float:
    """The weight of the concept's color in the culture that is least sure of it; 0 if cultures differ."""
    color = concept.color
    by_culture = [concept.weights(culture) for culture in CULTURES]
    if any(next(iter(weights)) != color for weights in by_culture):
        return 0
    return min(weights[color] for weights in by_culture)


@cache
def _can_be_said(concept: Concept) -> bool:
    """Whether each player's word for it is legal, and has no commoner meaning of another color."""
    words = concept.names().values()
    color = lexicon.read(concept.head).colors[0]
    # "Lime" and "sky" are legal, but naming a card is no clue.
    if concept.niche or key(concept.head) in COLORS or color != concept.color:
        return False
    if any(lexicon.read(word).colors[0] != color for word in words):
        return False
    # Tests hold the listed clues to the referee, which spares most servers its Chinese dictionaries.
    return concept in themes.familiar() or all(judge(word).legal for word in words)
