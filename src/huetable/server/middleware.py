"""What every request passes first: the root path, the guards on the API, and the headers for browsers."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from huetable.server.addresses import address_of
from huetable.server.guards import Guards
from huetable.server.http import response_of
from huetable.tables.calls import Reply
from huetable.tables.errors import RefusedError

_POLICY = (
    "default-src 'self'; script-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]


def content_policy(hosts: list[str]) -> str:
    """In Safari 15, `'self'` does not cover sockets (WebKit bug 201591), so their addresses are named.

    A policy has no way to name some hosts, such as an IPv6 address. Those get sockets to anywhere.
    """
    named = [f"//{host}" if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host) else "" for host in hosts]
    sockets = " ".join(f"ws:{host} wss:{host}" for host in dict.fromkeys(named))
    return f"{_POLICY}; connect-src 'self' {sockets}"


class GuardedApp:
    def __init__(self, http: ASGIApp, sockets: ASGIApp, root_path: str, guards: Guards) -> None:
        self._http = http
        self._sockets = sockets
        self._root_path = root_path
        self._guards = guards

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Some proxies take the root path off, and some pass it on.
        if f"{scope['path']}/".startswith(f"{self._root_path}/"):
            scope["path"] = scope["path"].removeprefix(self._root_path) or "/"
        request = HTTPConnection(scope)
        app = self._http if scope["type"] == "http" else self._sockets
        try:
            self._admit(request)
        except RefusedError as error:
            app = response_of(Reply.refusing(error))
        if scope["type"] == "http":
            await self._serve(app, request, receive, send)
        else:
            await app(scope, receive, send)

    def _admit(self, request: HTTPConnection) -> None:
        path = request.scope["path"]
        if path.startswith("/api/"):
            self._guards.admit(request)
            if request.scope.get("method") == "POST" and not path.startswith("/api/tables"):
                self._guards.uploads.spend(address_of(request))

    async def _serve(self, app: ASGIApp, request: HTTPConnection, receive: Receive, send: Send) -> None:
        address, received = address_of(request), 0

        async def receive_counted() -> Message:
            nonlocal received
            message = await receive()
            received += (size := len(message.get("body", b"")))
            self._guards.receiving(address, size)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = content_policy(self._guards.own_hosts(request)).encode()
                message["headers"] = [*message["headers"], (b"content-security-policy", policy), *_HEADERS]
            await send(message)

        try:
            await app(request.scope, receive_counted, send_with_headers)
        finally:
            self._guards.receiving(address, -received)
