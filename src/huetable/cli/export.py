"""`huetable export` and `export-mixer`: what one player can do, as a static site."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.output import AsJson, fail, plain, print_json

STATIC = Path(__file__).parents[1] / "static"

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it. It is made if need be.")]

_LICENSES = Path("licenses.txt")


def export(folder: Folder, as_json: AsJson = False) -> None:
    """Write Coloretto against bots, its coach and Color Mixer as a static site for any host."""
    if not (STATIC / "pocket/parts.json").is_file():
        fail("Huetable was built without the files that run Coloretto in a browser. Install it again.")
    files = _built("site") | _built("pocket", "pocket") | _mixer(b"<body data-in-site=exported>", "mixer")
    page = files[Path("index.html")]
    for path, root in (("index.html", b"./"), ("replay/index.html", b"../")):
        files[Path(path)] = page.replace(b"<head>", b'<head><base href="%b" data-server="none">' % root, 1)
    files[_LICENSES] = b"\n\n".join(files[part / _LICENSES] for part in map(Path, ("pocket", ".", "mixer")))
    # A link's preview needs the site's address, and the list of parts is for the build.
    del files[Path("preview.png")], files[Path("pocket/parts.json")]
    _write(folder, files, b"huetable-kept", as_json)


def export_mixer(folder: Folder, as_json: AsJson = False) -> None:
    """Write Color Mixer alone as a static site, which works from any folder of any host."""
    _write(folder, _mixer(b"<body>"), b"huetable-mixer", as_json)


def _mixer(body: bytes, into: str = ".") -> dict[Path, bytes]:
    """Its `<body>` tells it whether there is a home page above it, and a server."""
    return {path: text.replace(b"<body data-in-site>", body) for path, text in _built("mixer", into).items()}


def _built(name: str, into: str = ".") -> dict[Path, bytes]:
    files = [path for path in (STATIC / name).rglob("*") if path.is_file()]
    if not files:
        fail("The pages are not built. Install Huetable again.")
    return {into / path.relative_to(STATIC / name): path.read_bytes() for path in files}


def _write(folder: Path, files: Mapping[Path, bytes], mark: bytes, as_json: bool) -> None:
    """An earlier export of the same kind, whose service worker has the `mark`, may be written over."""
    # What names other files goes last, so a folder that is being served works throughout.
    paths = sorted(files, key=lambda path: (path.name == "index.html", path.name == "sw.js", path))
    try:
        if folder.resolve().is_relative_to(STATIC.resolve()):
            fail("That folder is Huetable's own copy of the pages. Choose another.")
        ours = (folder / "sw.js").is_file() and mark in (folder / "sw.js").read_bytes()
        if not ours and (taken := [path for path in paths if (folder / path).exists()]):
            fail(
                f"{folder / taken[-1]} is not this site's, and would be overwritten. Choose an empty folder."
            )
        for path in paths:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(files[path])
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror}.")
    if as_json:
        print_json({"folder": str(folder), "files": len(files)})
    else:
        typer.echo(f"Wrote {len(files)} files to {plain(str(folder))}. Put the folder on any web host.")
