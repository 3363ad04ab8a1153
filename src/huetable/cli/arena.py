"""`huetable arena`"""

import json
import random
from typing import Annotated

import typer

from huetable.bots.arena import contest, interval
from huetable.cli.bots import BOT_NAMES, ThinkMs, progress, running_bots
from huetable.cli.output import AsJson, fail, plain, print_json
from huetable.games.errors import RuleError
from huetable.games.text import is_control


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Such as coloretto, match or master.")],
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"One a seat: {BOT_NAMES}")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A game option; may be repeated.")
    ] = None,
    think_ms: ThinkMs = 20,
    seed: Annotated[int | None, typer.Option(help="Fixes the cards and the bots' dice.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, with the seats rotating, and show each one's share of the wins."""
    from huetable.catalog import CATALOG
    from huetable.catalog.entrants import bot_named

    if game not in CATALOG:
        fail(f"Bots play {', '.join(CATALOG)}, not {game!r}.")
    rules = CATALOG[game].game
    options = dict(map(_read_option, option or []))
    seed = random.SystemRandom().randrange(10**9) if seed is None else seed
    random.seed(f"{seed} guests")  # For people's own bots.
    wins = [0.0] * len(bots)
    try:
        start = rules.start(len(bots), options)
        with running_bots(), progress("Games") as report:
            players = [bot_named(b, game, think_ms, random.Random(f"{seed} {i}")) for i, b in enumerate(bots)]
            results = contest(start, players, games, random.Random(seed), split=not rules.together)
            for done, result in enumerate(results, 1):
                wins = [won + share for won, share in zip(wins, result, strict=True)]
                report(done, games)
    except RuleError as error:
        fail(error.message)
    shares = [won / games for won in wins]
    intervals = [interval(share, games) for share in shares]
    if as_json:
        print_json({"bots": bots, "games": games, "seed": seed, "win_share": shares, "interval": intervals})
        return
    typer.echo(f"Share of the wins in {games} games of {game} (seed {seed}), with its 95% interval")
    width = max(len(plain(bot)) for bot in bots)
    for bot, share, (low, high) in zip(bots, shares, intervals, strict=True):
        typer.echo(f"  {plain(bot):{width}}  {share:6.1%}  ({low:.1%} to {high:.1%})")


def _read_option(text: str) -> tuple[str, object]:
    """
    >>> _read_option("rules=classic"), _read_option("rounds=2")
    (('rules', 'classic'), ('rounds', 2))
    """
    key, equals, value = text.partition("=")
    if not equals:
        fail(f"An option is written KEY=VALUE, such as rules=classic, not {text!r}.")
    try:
        parsed = json.loads(value.lower() if value in ("True", "False") else value)
    except (ValueError, RecursionError):
        parsed = value
    if any(map(is_control, json.dumps(parsed, ensure_ascii=False))):
        fail(f"The option {key} holds something that is not text.")
    return key, parsed
