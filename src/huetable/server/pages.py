"""The built pages and their assets."""

import html
import mimetypes
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from huetable.server.previews import preview_tags
from huetable.server.settings import Settings

STATIC = Path(__file__).parents[1] / "static"
#: The site's pages other than tables.
SITE_PAGES = ("/", "/replay")

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/octet-stream", ".bin")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class Files(StaticFiles):
    """A built folder. A file under `assets` is named after its content, so it is cached for good."""

    def __init__(self, name: str) -> None:
        super().__init__(directory=STATIC / name, html=True, check_dir=False)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        for_good = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if for_good else "no-cache"
        return response


def solo_pages() -> list[str]:
    """The pages that were built apart from the site, to run on a device with no server."""
    return sorted(page.parent.name for page in STATIC.glob("*/index.html") if page.parent.name != "site")


def site_page(settings: Settings, request: Request) -> Response:
    """One page serves the home, every table and the replay, so its links need a base."""
    root_path, public_url = settings.root_path, settings.public_url
    page = (STATIC / "site/index.html").read_text(encoding="utf-8")
    site_url = public_url or f"{request.scope['scheme']}://{request.headers.get('host', '')}{root_path}/"
    preview = preview_tags(site_url, invitation="code" in request.path_params)
    page = page.replace("<head>", f'<head><base href="{html.escape(root_path)}/">', 1)
    return HTMLResponse(
        page.replace("</title>", f"</title>{preview}", 1), headers={"Cache-Control": "no-cache"}
    )


def stray_page(settings: Settings, request: Request) -> Response:
    """Leads on to the page that an unknown address was meant to be, or else says that there is none."""
    pages = [*SITE_PAGES, *(f"/{name}/" for name in solo_pages())]
    if meant := meant_address(request.scope["path"], request.scope["query_string"].decode("latin-1"), pages):
        return RedirectResponse(settings.root_path + meant)
    response = site_page(settings, request)
    response.status_code = 404
    return response


def meant_address(path: str, query: str, pages: list[str]) -> str | None:
    """Chat apps escape a link's `#` and `?`, and take the rest of a sentence for a part of it.

    >>> meant_address("/mixer/#lesson=1.eJw", "from=groupmessage", ["/mixer/"])
    '/mixer/?from=groupmessage#lesson=1.eJw'
    >>> meant_address("/mixer，八点开始", "", ["/mixer/"])
    '/mixer/'
    """
    path, hash_sign, fragment = path.partition("#")
    path, _, escaped_query = path.partition("?")
    named = re.split(r"[^\w/.-]", path, maxsplit=1, flags=re.ASCII)[0].rstrip("/.").lower()
    page = next((page for page in pages if page.rstrip("/") == named), None)
    query = "&".join(filter(None, [escaped_query, query]))
    return page and page + (query and f"?{query}") + hash_sign + fragment
