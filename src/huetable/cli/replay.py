"""`huetable replay`"""

from typing import Annotated

import msgspec
import typer

from huetable.cli.output import AsJson, json_of, print_json
from huetable.cli.records import RecordFile, answer_each, name_of
from huetable.games.protocol import State
from huetable.games.record import Record


def replay(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Also show what this seat sees, counting from 0.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check game records, and show where each one stands."""

    def answer(record: Record) -> None:
        state = record.replay()
        record.require_seat(seat)
        if as_json:
            print_json(_standing(state) | ({} if seat is None else {"view": state.view(seat)}))
            return
        _describe(record, state)
        if seat is not None:
            typer.echo(msgspec.json.format(json_of(state.view(seat))))

    answer_each(file, as_json, answer)


def _standing(state: State) -> dict[str, object]:
    return {
        "over": state.over,
        "legal": [move for seat in range(state.seats) for move in state.legal(seat)],
        "scores": state.scores(),
        "winners": state.winners(),
    }


def _describe(record: Record, state: State) -> None:
    typer.echo(f"{record.game}, {len(record.events)} events: {'over' if state.over else 'in progress'}")
    for seat, score in enumerate(state.scores()):
        note = " (wins)" if seat in state.winners() else " (to move)" if state.legal(seat) else ""
        typer.echo(f"  {name_of(record, seat)}: {score}{note}")
