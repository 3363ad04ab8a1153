"""Color Crowd's bots are Color Match's, but they do not all agree on a word that divides people.

If they did, an asker among bots could never score: every card would be the same, or theirs the odd one out.
"""

from collections.abc import Sequence
from random import Random

from huetable.games.crowd import CrowdView
from huetable.games.match.events import Play
from huetable.games.protocol import Bot, Move, View
from huetable.words import lexicon

#: The weight, out of ten, that a word's first color must have for every bot to play it.
SURE = 9


def bot(word_bot: Bot, rng: Random) -> Bot:
    def choose(view: View, legal: Sequence[Move]) -> Move:
        assert isinstance(view, CrowdView)
        if isinstance(move := word_bot(view, legal), Play):
            weights = lexicon.read(view.rows[-1].clue or "").weights
            if max(weights.values()) < SURE:
                return Play(move.seat, rng.choices(list(weights), list(weights.values()))[0])
        return move

    return choose
