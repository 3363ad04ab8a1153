"""`huetable hint`"""

from functools import cache
from random import Random
from typing import Annotated

import typer

from huetable.cli.bots import BOT_NAMES, ThinkMs, running_bots
from huetable.cli.output import AsJson, plain, print_json
from huetable.cli.records import RecordFile, answer_each, name_of
from huetable.games.protocol import Bot
from huetable.games.record import Record


def hint(
    file: RecordFile,
    bot: Annotated[str, typer.Option(help=BOT_NAMES)] = "hard",
    think_ms: ThinkMs = 300,
    as_json: AsJson = False,
) -> None:
    """Suggest the next move in each record, for the lowest seat that has one."""
    from huetable.catalog.entrants import bot_named, check_name

    @cache
    def adviser(game: str) -> Bot:
        with running_bots():
            return bot_named(bot, game, think_ms, Random())

    def answer(record: Record) -> None:
        state, move = record.replay(), None
        if waiting := state.waiting():
            choose = adviser(record.game)
            with running_bots():
                move = choose(state.view(waiting[0]), state.legal(waiting[0]))
        if as_json:
            print_json({"move": move})
        elif move:
            typer.echo(f"{name_of(record, move.seat)}: {plain(move.in_words)}")
        else:
            typer.echo("The game is over." if state.over else "Nobody has a move to choose here.")

    with running_bots():
        check_name(bot)  # At once, whatever the records hold.
    answer_each(file, as_json, answer)
