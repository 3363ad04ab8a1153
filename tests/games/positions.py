"""Positions that can be read."""

from huetable.games import GAMES
from huetable.games.coloretto.cards import counted
from huetable.games.coloretto.events import Draw, Joker, NextCard, Pass, Place, Take
from huetable.games.match.events import Clue, Play, Prompt


def cards(text):
    return counted(text.split())


def coloretto(seats=2, script="", **options):
    return then(GAMES["coloretto"].start(seats, options), script)


def then(state, script):
    """Whoever is to move plays on: `red` is the next card, `red>1` draws it and places it on column 1,
    and the other words are `take1`, `joker1` and `pass`."""
    for word in script.split():
        seat = state.turn
        if ">" in word:
            card, column = word.split(">")
            events = [Draw(seat), NextCard(card), Place(seat, int(column))]
        elif word[:-1] in ("take", "joker"):
            events = [(Take if word[:-1] == "take" else Joker)(seat, int(word[-1]))]
        else:
            events = [Pass(seat) if word == "pass" else NextCard(word)]
        for event in events:
            state = state.apply(event)
    return state


def moves(state):
    """The legal moves of Coloretto, in the words of `then`."""
    legal = state.legal(state.turn)
    return " ".join(type(move).__name__.lower() + str(getattr(move, "column", "")) for move in legal)


def asked(state):
    """The position once a prompt card has come up and the asker has given a clue."""
    if state.phase == "prompt":
        state = state.apply(next(event for event in state.odds() if isinstance(event, Prompt)))
    return state.apply(Clue(state.asker, "word"))


def question(state, colors):
    """One whole question. `colors` are those of the seats that answer; a single one is played by all."""
    state = asked(state)
    players, played = state.rows[-1].players, colors.split()
    for seat, color in zip(players, played * len(players) if len(played) == 1 else played, strict=True):
        state = state.apply(Play(seat, color))
    return state
