"""How a server is set up."""

from dataclasses import dataclass

from huetable.tables.hall import Timing


@dataclass(frozen=True)
class Caps:
    """The most that a server takes on."""

    tables: int
    connections: int
    connections_an_address: int


@dataclass(frozen=True)
class Settings:
    #: Empty, or a path such as "/games".
    root_path: str
    #: What invitations carry, ending in a slash.
    public_url: str | None
    loopback: bool
    #: The addresses and networks whose forwarded headers are believed.
    proxies: tuple[str, ...]
    #: None lifts every cap and rate limit.
    caps: Caps | None
    timing: Timing
    bot_workers: int
    think_ms: int
