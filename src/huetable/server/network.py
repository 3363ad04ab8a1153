"""The address that a server listens on, and the one by which others reach it."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable, Mapping
from contextlib import suppress
from ipaddress import IPv4Interface, IPv4Network

import psutil

BACKLOG = 2048
_HOME_ROUTERS = IPv4Network("192.168.0.0/16")
#: Where VPNs and tunnelling proxies put their own interfaces, and what they call them.
_TUNNELS = tuple(map(IPv4Network, ["10.8.0.0/24", "100.64.0.0/10", "198.18.0.0/15"]))
_TUNNEL_NAMES = re.compile(r"^(u?tun|wg|ppp|ipsec|zt)|\btap|vpn|wireguard|zerotier", re.IGNORECASE)


class ListenError(Exception):
    """The server cannot listen where it was told to. The message tells the host why."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ListenError(
                f"Port {port} is already in use. Stop the program that has it, or choose another with --port."
            ) from None
        cause = "there is no such address"
        if isinstance(error, OSError) and not isinstance(error, socket.gaierror):
            cause = str(error.strerror).partition(" (while attempting")[0]
        raise ListenError(f"Cannot listen on {host}, port {port}: {cause}.") from None


def listen_on_any(host: str, ports: Iterable[int]) -> socket.socket:
    """On the first of these that is free, or else on any port."""
    for port in ports:
        with suppress(ListenError):
            return listen(host, port)
    return listen(host, 0)


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    """On all interfaces, the address that the home network knows this computer by."""
    host, port, *_ = listener.getsockname()
    if ipaddress.ip_address(host).is_unspecified:
        host = next(iter(addresses()), socket.gethostname())
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def addresses() -> list[str]:
    """This computer's address on each of its networks. The first is the likeliest to be the phones' too."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    interfaces = {
        IPv4Interface(f"{each.address}/{each.netmask or 32}"): name
        for name, assigned in psutil.net_if_addrs().items()
        for each in assigned
        if name in up and each.family == socket.AF_INET
    }
    return likeliest_first(interfaces, _routed_address())


def likeliest_first(interfaces: Mapping[IPv4Interface, str], routed: str | None) -> list[str]:
    """The way to the internet is the best sign of the home network, unless it leads through a VPN."""

    def doubt(interface: IPv4Interface) -> tuple[bool, bool, bool]:
        tunnel = interface.network.prefixlen >= 30 or any(interface.ip in block for block in _TUNNELS)
        tunnel |= bool(_TUNNEL_NAMES.search(interfaces[interface]))
        return tunnel, str(interface.ip) != routed, interface.ip not in _HOME_ROUTERS

    usable = [each for each in interfaces if not (each.ip.is_loopback or each.ip.is_link_local)]
    return [str(each.ip) for each in sorted(usable, key=doubt)]


def _routed_address() -> str | None:
    # Connecting a UDP socket only looks up the route, and sends nothing. The address is a reserved one.
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None
