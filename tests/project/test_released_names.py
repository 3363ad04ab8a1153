"""A program that was written against the first release, by the names that it had there."""

from random import Random

import msgspec

from huetable.bots.arena import play
from huetable.bots.entrants import bot_named
from huetable.bots.players import quick_move
from huetable.games import GAMES, events
from huetable.games.record import Record, read_record
from huetable.games.text import decode_record, split_records


def test_it_plays_games_and_reads_them_back():
    rng = Random(0)
    for game, options in [("coloretto", {"rounds": 1}), ("match", {"questions": 1})]:
        bots = [bot_named("easy", game, 1, rng), lambda view, legal: quick_move("normal", view, legal, rng)]
        happened = [event for event, _ in play(GAMES[game].start(2, options), bots, rng)]
        assert all(isinstance(event, events.Move | events.Chance) for event in happened)
        assert msgspec.json.decode(msgspec.json.encode(happened), type=list[events.Event]) == happened
        record = Record(format=1, game=game, seats=2, options=options, events=happened)
        data = msgspec.json.encode(record)
        texts = [decode_record(data), *split_records(iter([data + b"\n", data]))]
        assert [read_record(text) for text in texts] == [record] * 3
