"""The options of each rule set."""

from typing import Annotated, Literal

from msgspec import Meta

from huetable.games.protocol import Options

Side = Literal["brown", "gray"]


class ColumnsOptions(Options, frozen=True, tag_field="rules", tag="columns"):
    #: None plays the usual number for the table's size.
    rounds: Annotated[int, Meta(ge=1, le=5)] | None = None
    scoring: Literal["final", "cumulative", "fresh"] = "final"
    column_limit: Annotated[int, Meta(ge=3, le=6)] | None = None


class ClassicOptions(Options, frozen=True, tag_field="rules", tag="classic"):
    side: Side = "brown"
    golden_joker: bool = False
