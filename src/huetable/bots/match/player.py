"""A player of the word games, who sees only its seat's view."""

from collections.abc import Sequence
from random import Random

import msgspec

from huetable.bots.match.clues import find_clue
from huetable.bots.match.swaps import best_swap
from huetable.games.match.events import Clue, Keep, Play, Redraw
from huetable.games.match.view import MasterView, QuestionsView
from huetable.games.protocol import Move
from huetable.words import lexicon
from huetable.words.lexicon.concepts import concepts


def choose(view: QuestionsView, legal: Sequence[Move], rng: Random | None = None) -> Move:
    """One of the legal moves, a clue with its text filled in.

    `rng` varies the clues. Without it the view itself is the seed, so the same view gives the same move.
    """
    match legal[0]:
        case Play(seat=seat):
            held = {move.color for move in legal if isinstance(move, Play)}
            colors = lexicon.read(view.rows[-1].clue or "").colors
            return Play(seat, next(color for color in colors if color in held))
        case Clue(seat=seat):
            clue = find_clue(view, rng or Random(msgspec.json.encode(view)))
            return Redraw(seat) if not clue.good and Redraw(seat) in legal else Clue(seat, clue.text)
        case Keep() if isinstance(view, MasterView):
            return best_swap(view, legal)
    return legal[0]


def clue_words(text: str) -> dict[str, str] | None:
    """A bot's clue in each of the four languages, or None if `text` is no word that a bot would say.

    >>> clue_words("banana")["zh-Hans"]
    '香蕉'
    """
    concept = concepts().get(text)
    return concept.names() if concept else None
