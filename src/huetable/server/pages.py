"""The built pages and their assets."""

import html
import mimetypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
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


def site_page(root_path: str, _request: Request) -> Response:
    """One page serves the home, every table and the replay, so its links need a base."""
    page = (STATIC / "site/index.html").read_text(encoding="utf-8")
    base = f'<head><base href="{html.escape(root_path)}/">'
    return HTMLResponse(page.replace("<head>", base, 1), headers={"Cache-Control": "no-cache"})
