"""Color Match, and its team variant Color Master."""

from huetable.games.match.cooperative import Match
from huetable.games.match.master import Master
from huetable.games.protocol import Game

MATCH = Game("match", min_seats=2, max_seats=7, has_secrets=True, setup=Match.start)
MASTER = Game("master", min_seats=4, max_seats=6, has_secrets=True, setup=Master.start)
