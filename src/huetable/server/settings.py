"""How a server is set up."""

import ipaddress
from dataclasses import dataclass

from huetable.server.addresses import address_in
from huetable.tables.runtime.manager import Timing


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
    #: Whoever shows it may let phones join. Only a server that is private to its computer has one.
    owners_key: str | None

    def is_proxy(self, host: str) -> bool:
        address = address_in(host)
        return address is not None and any(address in ipaddress.ip_network(proxy) for proxy in self.proxies)
