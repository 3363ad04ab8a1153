"""A record as the frames that the replay viewer steps through."""

from msgspec import Raw

from huetable.games.protocol import Move
from huetable.games.record import Record
from huetable.games.registry import game_named
from huetable.tables.messages.replies import Frame, Replay, encode


def replay_of(record: Record, seat: int | None) -> Replay:
    game = game_named(record.game)
    frames: list[Frame | Raw] = []
    shown = 0
    for count, state in enumerate(record.positions()):
        record.require_seat(seat)
        if count == len(record.events) or isinstance(record.events[count], Move):
            events = [game.as_seen(event) for event in record.events[shown:count]]
            legal = () if seat is None else state.legal(seat)
            # One at a time, since no other thread runs during a call to the encoder.
            frames.append(
                Raw(encode(Frame(count, events, state.view(seat), state.waiting(), legal, state.over)))
            )
            shown = count
    options = game.without_cards(record.options or {})
    return Replay(record.game, record.seats, options, record.names, record.translations, frames)
