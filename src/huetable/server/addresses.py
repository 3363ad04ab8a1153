"""Clients' addresses, however the listening socket spells them."""

import ipaddress
from ipaddress import IPv4Address, IPv6Address

from starlette.requests import HTTPConnection


def address_in(host: str) -> IPv4Address | IPv6Address | None:
    """A socket that listens on `::` gives IPv4 clients in IPv6 form.

    >>> address_in("::ffff:127.0.0.1"), address_in("unknown")
    (IPv4Address('127.0.0.1'), None)
    """
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def counted_as(host: str) -> str:
    """Whom to hold to a limit. One IPv6 customer has a whole /64."""
    address = address_in(host)
    if isinstance(address, IPv6Address):
        return str(ipaddress.IPv6Network((address, 64), strict=False))
    return str(address or host)


def address_of(request: HTTPConnection) -> str:
    return counted_as(request.client.host if request.client else "")


def in_both_forms(network: str) -> list[str]:
    """
    >>> len(in_both_forms("10.0.0.0/8")), len(in_both_forms("::1/128"))
    (2, 1)
    """
    parsed = ipaddress.ip_network(network)
    mapped = f"::ffff:{parsed.network_address}/{96 + parsed.prefixlen}"
    return [network, mapped] if parsed.version == 4 else [network]
