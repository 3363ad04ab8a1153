"""A game as frames: all of a record for the replay viewer, or what a player has missed at a table."""

from msgspec import Raw

from huetable.games.protocol import Move
from huetable.games.record import Header, Record
from huetable.games.registry import game_named
from huetable.tables.messages.replies import Frame, RecapMessage, Replay, encode

#: The most moves that a recap goes back.
RECAP_MOVES = 80


def replay_of(record: Record, seat: int | None) -> Replay:
    header = {name: getattr(record, name) for name in Header.__struct_fields__}
    options = game_named(record.game).without_cards(record.options or {})
    header.update(seats=record.all_seats, options=options)
    return Replay(**header, frames=_frames(record, seat))


def recap_of(record: Record, seat: int) -> RecapMessage:
    """Since the last move that this seat's player made themselves. Nothing, for one who has no part in it."""
    moves = {index: event.seat for index, event in enumerate(record.events) if isinstance(event, Move)}
    own = [index for index, mover in moves.items() if mover == seat and index not in record.stand_ins]
    missed = [index for index in moves if not own or index > own[-1]][-RECAP_MOVES:]
    frames = _frames(record, None, missed[0]) if missed and seat < record.all_seats else []
    return RecapMessage(frames, record.stand_ins)


def _frames(record: Record, seat: int | None, first: int = 0) -> list[Frame | Raw]:
    game, last = game_named(record.game), len(record.events)
    frames: list[Frame | Raw] = []
    shown = first
    for count, state in enumerate(record.positions()):
        if count == 0:  # An impossible table is the first fault to report.
            record.require_seat(seat)
        if count < first or (count < last and not isinstance(record.events[count], Move)):
            continue
        view = state.in_replay(seat)
        if view is None and (count == last or not frames):
            view = state.view(seat)
        if view is not None:
            events = [game.as_seen(event) for event in record.events[shown:count]]
            legal = () if seat is None else state.legal(seat)
            # One at a time, since no other thread runs during a call to the encoder.
            frames.append(Raw(encode(Frame(count, events, view, state.waiting(), legal, state.over))))
        shown = count
    return frames
