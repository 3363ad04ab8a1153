"""Letting phones join a server that began on loopback, at the word of the person who started it.

That person is known by a key, and never by an address: a proxy on this computer connects from loopback too.
"""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable, Coroutine
from ipaddress import ip_address

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from huetable.server import network
from huetable.server.http import HttpCall, json_response
from huetable.server.settings import Settings
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import PhoneAccess, SiteInfo
from huetable.tables.messages.requests import LetPhonesJoin

_COOKIE_SECONDS = 365 * 24 * 3600

logger = logging.getLogger(__name__)


def owners_link(site: str, key: str) -> str:
    return f"{site}api/owner/{key}"


class Phones:
    """They get a listener of their own, on one address, so the computer's other networks stay shut."""

    def __init__(
        self, settings: Settings, port: int, serve: Callable[[socket.socket], Coroutine[None, None, None]]
    ) -> None:
        self._settings = settings
        self._port = port
        self._serve = serve
        # A browser sends a host's cookies to all of its ports.
        self._cookie = f"huetable-owner-{port}"
        self._changing = asyncio.Lock()
        self._address: str | None = None
        self._serving: asyncio.Task[None] | None = None

    def routes(self) -> list[Route]:
        return [
            Route("/api/site", self._site),
            Route("/api/site/phones", self._change, methods=["PUT"]),
            Route("/api/owner/{key}", self._welcome),
        ]

    def is_from_one(self, request: Request) -> bool:
        """Whether a request came to the phones' address."""
        return self._settings.loopback and not ip_address(request.scope["server"][0]).is_loopback

    async def shut_out(self) -> None:
        if serving := self._serving:
            self._address = self._serving = None
            serving.cancel()
            await asyncio.wait([serving])

    async def _let_in(self, address: str | None) -> None:
        addresses = network.addresses()
        address = address or next(iter(addresses), None)
        if address is None or address not in addresses:
            raise RefusedError("no_network", "This computer is not on that network, or is on none.")
        if address == self._address:
            return
        try:
            listener = network.listen(address, self._port)
        except network.ListenError as error:
            logger.warning(str(error))
            raise RefusedError("cannot_listen", str(error)) from None
        await self.shut_out()
        self._address, self._serving = address, asyncio.create_task(self._serve(listener))

    async def _welcome(self, request: Request) -> Response:
        """A link from an earlier start leads to the home page too."""
        response = RedirectResponse(f"{self._settings.root_path}/", headers={"Cache-Control": "no-store"})
        if self._is_key(key := request.path_params["key"]):
            response.set_cookie(
                self._cookie, key, _COOKIE_SECONDS, path="/api/site", httponly=True, samesite="strict"
            )
        return response

    async def _change(self, request: Request) -> Response:
        if not self._is_owner(request):
            raise RefusedError("not_owner", "Only the person who started the server can do that.")
        wish = await HttpCall(request).json(LetPhonesJoin)
        async with self._changing:
            await (self._let_in(wish.address) if wish.allowed else self.shut_out())
        return await self._site(request)

    async def _site(self, request: Request) -> Response:
        access = None
        if self._is_owner(request):
            addresses = network.addresses()
            if self._address not in addresses:  # The computer has left that network.
                await self.shut_out()
            access = PhoneAccess(self._address, addresses)
        if self._address:
            return json_response(SiteInfo(f"http://{self._address}:{self._port}/", False, access))
        return json_response(SiteInfo(self._settings.public_url, self._settings.loopback, access))

    def _is_owner(self, request: Request) -> bool:
        return self._is_key(request.cookies.get(self._cookie, ""))

    def _is_key(self, shown: str) -> bool:
        key = self._settings.owners_key
        return key is not None and secrets.compare_digest(shown.encode(), key.encode())
