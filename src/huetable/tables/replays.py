"""A record as the frames that the replay viewer steps through."""

from huetable.games.events import as_seen
from huetable.games.record import Record
from huetable.tables.replies import Frame, Replay
from huetable.tables.showing import without_cards


def replay_of(record: Record, seat: int | None) -> Replay:
    frames: list[Frame] = []
    for count, state in enumerate(record.positions()):
        record.require_seat(seat)
        if count == len(record.events) or not state.odds():
            events = [as_seen(event) for event in record.events[frames[-1].count if frames else 0 : count]]
            legal = () if seat is None else state.legal(seat)
            frames.append(Frame(count, events, state.view(seat), state.waiting(), legal, state.over))
    options = without_cards(record.options or {})
    return Replay(record.game, record.seats, options, record.names, record.translations, frames)
