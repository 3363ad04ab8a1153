"""`huetable review`"""

import typer

from huetable.bots.coloretto.reviews import Review, check_reviewable
from huetable.cli.output import AsJson, print_json
from huetable.cli.records import RecordFile, answer_each, name_of
from huetable.games.record import Record

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Review games of Coloretto: winning chances, the costliest decisions, and how much was luck."""

    from huetable.bots.coloretto import coach  # NumPy is slow to load.

    def answer(record: Record) -> None:
        check_reviewable(record)
        findings = coach.review(record)
        if as_json:
            print_json(findings)
        else:
            _describe(record, findings)

    answer_each(file, as_json, answer)


def _describe(record: Record, findings: Review) -> None:
    typer.echo("Winning chances")
    for seat in range(record.seats):
        chances = [point.seats[seat] for point in findings.chances]
        typer.echo(f"  {name_of(record, seat)}: {chances[0]:.0%} to {chances[-1]:.0%}", nl=False)
        typer.echo(f", luck {findings.luck[seat]:+.0%}, play {findings.play[seat]:+.0%}")
        typer.echo(f"    {_chart(chances)}")
        if (report := findings.reports[seat]).grade:
            typer.echo(
                f"    Grade {report.grade}: accuracy {report.accuracy} over {report.decisions} decisions"
            )
    typer.echo("Costliest decisions" if findings.mistakes else "No decision was clearly a mistake.")
    for mistake in findings.mistakes:
        typer.echo(
            f"  Event {mistake.count}, {name_of(record, mistake.seat)}: {mistake.played.in_words}."
            f" Better by {mistake.cost:.0%}: {mistake.better.in_words}."
        )


def _chart(chances: list[float]) -> str:
    width = min(len(chances), _CHART_WIDTH)
    shown = (chances[i * (len(chances) - 1) // max(width - 1, 1)] for i in range(width))
    return "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in shown)
