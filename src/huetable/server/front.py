"""What every request passes first: the root path, the guards on the API, and the headers for browsers."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from huetable.server.guards import Guards, address_of
from huetable.server.http import refusal_response
from huetable.tables.errors import RefusedError

POLICY = (
    "default-src 'self'; script-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_UPLOADS = ("/api/replay", "/api/review", "/api/cards")


class Front:
    def __init__(self, app: ASGIApp, root_path: str, guards: Guards) -> None:
        self._app = app
        self._root_path = root_path
        self._guards = guards

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        # Some proxies take the root path off, and some pass it on.
        if f"{scope['path']}/".startswith(f"{self._root_path}/"):
            scope["path"] = scope["path"].removeprefix(self._root_path) or "/"
        app = self._app
        try:
            self._admit(HTTPConnection(scope))
        except RefusedError as error:
            app = refusal_response(error)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _admit(self, request: HTTPConnection) -> None:
        path = request.scope["path"]
        if path.startswith("/api/"):
            self._guards.admit(request)
        if path in _UPLOADS:
            self._guards.uploads.spend(address_of(request))
