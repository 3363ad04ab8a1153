"""`huetable export-mixer`: the mixer as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.output import AsJson, fail, plain, print_json

BUILT = Path(__file__).parents[1] / "static/mixer"

# The page links to the home page above it only when it has this attribute.
_IN_SITE = b"<body data-in-site>"


def _is_export(folder: Path) -> bool:
    worker = folder / "sw.js"
    return worker.is_file() and b"huetable-mixer" in worker.read_bytes()


def _write(folder: Path, files: list[Path]) -> None:
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes((BUILT / file).read_bytes().replace(_IN_SITE, b"<body>"))


def export_mixer(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it. It is made if need be.")],
    as_json: AsJson = False,
) -> None:
    """Write Color Mixer as a static site, which works from any folder of any host."""
    if not (BUILT / "index.html").is_file():
        fail("The mixer's pages are not built. Install Huetable again.")
    # What names other files goes last, so a folder that is being served works throughout.
    files = [path.relative_to(BUILT) for path in BUILT.rglob("*") if path.is_file()]
    files.sort(key=lambda file: (file.name == "index.html", file.name == "sw.js", file))
    try:
        if folder.exists() and BUILT.samefile(folder):
            fail("That folder is Huetable's own copy of the mixer. Choose another.")
        if not _is_export(folder) and (taken := [file for file in files if (folder / file).exists()]):
            fail(
                f"{folder / taken[-1]} is not the mixer's, and would be overwritten. Choose an empty folder."
            )
        _write(folder, files)
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror}.")
    if as_json:
        print_json({"folder": str(folder), "files": len(files)})
    else:
        typer.echo(f"Wrote {len(files)} files to {plain(str(folder))}. Put the folder on any web host.")
