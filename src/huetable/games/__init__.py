"""The rules of every game. Pure: no I/O, clock or randomness."""

from huetable.games import coloretto, match, mixer
from huetable.games.errors import MalformedError
from huetable.games.protocol import Game

GAMES: dict[str, Game] = {
    game.name: game for game in (coloretto.COLORETTO, match.MATCH, match.MASTER, mixer.MIXER)
}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise MalformedError("unknown_game", f"There is no game {name!r}; choose from {', '.join(GAMES)}.")
    return GAMES[name]
