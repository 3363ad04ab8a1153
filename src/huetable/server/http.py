"""The API's routes, over HTTP."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager

from starlette import routing
from starlette.background import BackgroundTask
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from huetable.server.addresses import address_of
from huetable.server.metrics import REFUSALS
from huetable.server.queues import FairQueue
from huetable.tables.calls import Call, Reply, Route, too_large
from huetable.tables.messages.replies import encode

ZIPPED = [Middleware(GZipMiddleware, compresslevel=6)]

_QUEUES: defaultdict[str, FairQueue] = defaultdict(FairQueue)


class HttpCall(Call):
    def __init__(self, request: Request) -> None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        super().__init__(
            params=request.path_params,
            query=dict(request.query_params),
            token=token if scheme.lower() == "bearer" else None,
            address=address_of(request),
            takes_gzip="gzip" in request.headers.get("accept-encoding", ""),
        )
        self._request = request

    async def body(self, limit: int) -> bytes:
        if int(self._request.headers.get("content-length", "0")) > limit:
            raise too_large(limit)
        body = bytearray()
        async for chunk in self._request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
        return bytes(body)

    def turn(self, queue: str) -> AbstractAsyncContextManager[None]:
        return _QUEUES[queue].turn(self._request)


def over_http(route: Route) -> routing.Route:
    async def endpoint(request: Request) -> Response:
        return response_of(await route.answer(HttpCall(request)))

    return routing.Route(
        route.path, endpoint, methods=[route.method], middleware=ZIPPED if route.long else None
    )


def response_of(reply: Reply) -> Response:
    if reply.refusal:
        REFUSALS.labels(reply.refusal).inc()
    body, headers = reply.body, {"Cache-Control": "no-store", **reply.headers}
    if isinstance(body, bytes):
        return Response(body, reply.status, headers, "application/json")
    headers["X-Accel-Buffering"] = "no"
    return StreamingResponse(body, reply.status, headers, "application/x-ndjson", BackgroundTask(body.aclose))


def json_response(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return response_of(Reply(encode(value), status, headers or {}))
