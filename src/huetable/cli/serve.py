"""`huetable serve`"""

import ipaddress
import os
import re
import secrets
import sys
import threading
import webbrowser
from typing import Annotated, Any, Literal

import typer

from huetable.cli.database import Database, default_database
from huetable.cli.output import AsJson, fail, print_json
from huetable.cli.ports import USUAL_PORT, HomePort
from huetable.tables.model.house import DAY


def _setting(name: str, text: str, **limits: Any) -> Any:  # noqa: ANN401 - Typer's options are untyped
    """Every setting is a flag and an environment variable."""
    return typer.Option(f"--{name}", envvar=f"HUETABLE_{name.upper().replace('-', '_')}", help=text, **limits)


def serve(
    host: Annotated[str, _setting("host", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, _setting("port", "0 takes any free one.", min=0, max=65535, show_default=str(USUAL_PORT))
    ] = None,
    db: Database = None,
    lan: Annotated[bool, _setting("lan", "Let the home network in, and print a QR code.")] = False,
    no_browser: Annotated[bool, _setting("no-browser", "Do not open the site.")] = False,
    public_url: Annotated[str | None, _setting("public-url", "The address for invitations.")] = None,
    root_path: Annotated[str, _setting("root-path", "The path under which a proxy serves the site.")] = "",
    proxy: Annotated[str, _setting("proxy", "Trusted proxies' addresses or networks, with commas.")] = "",
    no_rate_limit: Annotated[bool, _setting("no-rate-limit", "Lift every rate limit and cap.")] = False,
    max_tables: Annotated[int, _setting("max-tables", "In the store.", min=1)] = 100_000,
    max_connections: Annotated[int, _setting("max-connections", "On this node.", min=1)] = 20_000,
    max_per_address: Annotated[
        int, _setting("max-per-address", "Connections from one address.", min=1)
    ] = 1000,
    keep_days: Annotated[float, _setting("keep-days", "Delete a table this idle; 0 never does.", min=0)] = 30,
    unload_seconds: Annotated[float, _setting("unload-seconds", "Unload a table this empty.", min=0.1)] = 300,
    host_away: Annotated[float, _setting("host-away", "Seconds until a host can be replaced.", min=0)] = 30,
    bot_pause: Annotated[float, _setting("bot-pause", "A bot's usual pause, in seconds.", min=0)] = 1,
    bot_workers: Annotated[int, _setting("bot-workers", "Processes for hard bots and hints.", min=1)] = 1,
    think_ms: Annotated[int, _setting("think-ms", "A hard bot's time for a move.", min=1)] = 300,
    log_level: Annotated[Literal["info", "warning", "error"], _setting("log-level", "What to log.")] = "info",
    as_json: AsJson = False,
) -> None:
    """Start the site."""
    from huetable.catalog import CATALOG
    from huetable.server import logs, network, phones, run
    from huetable.server.settings import Caps, Settings
    from huetable.store.errors import UnusableError
    from huetable.store.location import store_at
    from huetable.store.sqlite import SqliteStore
    from huetable.tables.runtime.manager import Timing

    logs.start_logging(log_level, as_json=as_json or not sys.stderr.isatty())
    root_path, proxies, public_url = _root_path(root_path), _proxies(proxy), _public_url(public_url)
    host = "0.0.0.0" if lan and host == "127.0.0.1" else host
    try:
        store, home = store_at(db or default_database()), None
        if port is None and not (no_browser or public_url or proxies or root_path):
            # The browser is sent to whichever port it is, and nothing else counts on the usual one.
            home = HomePort(store.path if isinstance(store, SqliteStore) else None)
            listener = network.listen_on_any(host, home.choices())
        else:
            listener = network.listen(host, USUAL_PORT if port is None else port)
        url = public_url or f"{network.url_of(listener)}{root_path}/"
        private = network.is_loopback(listener) and not (public_url or proxies or root_path)
        key = secrets.token_urlsafe(16) if private else None
        owners_link = phones.owners_link(url, key) if key else None
        settings = Settings(
            root_path=root_path,
            public_url=url if lan else public_url,
            loopback=private,
            proxies=proxies,
            caps=None if no_rate_limit else Caps(max_tables, max_connections, max_per_address),
            timing=Timing(bot_pause, host_away, unload_seconds, keep_days * DAY),
            bot_workers=bot_workers,
            think_ms=think_ms,
            owners_key=key,
        )

        def on_ready() -> None:
            if home and (notice := home.settle(listener.getsockname()[1])):
                typer.echo(notice, err=True)
            if as_json:
                print_json({"url": url})
            else:
                _greet(url, owners_link, lan)
            if not no_browser:
                _open_browser(owners_link or url)

        run.run(settings, store, listener, on_ready, CATALOG.values())
    except (UnusableError, network.ListenError) as error:
        fail(str(error))


def _root_path(typed: str) -> str:
    path = "/" + typed.strip("/") if typed.strip("/") else ""
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", path, re.ASCII):
        fail("--root-path takes a path of letters, digits, dots and dashes, such as /games.")
    return path


def _proxies(typed: str) -> tuple[str, ...]:
    try:
        return tuple(
            str(ipaddress.ip_network(part, strict=False)) for part in typed.replace(",", " ").split()
        )
    except ValueError:
        fail("--proxy takes addresses or networks, such as 127.0.0.1,10.0.0.0/8.")


def _public_url(typed: str | None) -> str | None:
    if typed and not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?(/[^\s?#]*)?", typed):
        fail("--public-url takes a whole address, such as https://example.org/games.")
    return typed.rstrip("/") + "/" if typed else None


def _greet(url: str, owners_link: str | None, lan: bool) -> None:
    typer.echo(f"Huetable is at {url}")
    if owners_link:
        typer.echo('Only this computer can reach it, until you press "Let phones join" at a table.')
        typer.echo(f"If that button is missing, open this private link: {owners_link}")
    elif lan:
        import segno

        # The compact code needs block characters, which not every terminal's encoding has.
        segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    typer.echo("Press Ctrl+C to stop. Games are saved, and go on at the next start.")


def _open_browser(url: str) -> None:
    # With no screen, Python would start a text browser in this very terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
