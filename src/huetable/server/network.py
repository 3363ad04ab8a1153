"""The address that a server listens on, and the one by which others reach it."""

import errno
import ipaddress
import os
import socket

BACKLOG = 2048


class ListenError(Exception):
    """The server cannot listen where it was told to. The message tells the host why."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise ListenError(
                f"Port {port} is already in use. Stop the program that has it, or choose another with --port."
            ) from None
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise ListenError(f"Cannot listen on {host}, port {port}: {cause}.") from None


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    """On all interfaces, the address that the home network knows this computer by."""
    host, port, *_ = listener.getsockname()
    if ipaddress.ip_address(host).is_unspecified:
        host = _network_address()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str:
    # Connecting a UDP socket only looks up the route, and sends nothing. The address is a reserved one.
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return socket.gethostname()
