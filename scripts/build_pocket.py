"""Packs what a browser needs to run Huetable's Python: Pyodide, a few wheels, and the package itself.

It needs `deno install` before it, and the site is built after it, since the site names these files.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[1]
PYODIDE = ROOT / "web/node_modules/pyodide"
WHEELS = ROOT / "web/wheels.txt"
BUILT = ROOT / "src/huetable/static/pocket"

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
#: What no program runs: tests, types, and the means to build extensions.
UNUSED = re.compile(r"/(tests|include|f2py|testing|_examples)/|\.(pyi|pxd|a)$|\.dist-info/")
#: The package's parts that a worker imports. It holds only some games, so it leaves out the catalog's list.
OURS = re.compile(
    r"huetable/(__init__|(bots|store)/__init__|store/(entries|errors)"
    r"|(games|tables|pocket|bots/coloretto|catalog/coloretto)/.*)\.(py|npz)"
)


def download_wheels() -> list[Path]:
    """They are kept beside the other build tools."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    folder = PYODIDE.parent / ".wheels" / _digest(WHEELS.read_bytes() + platform.encode())
    if not (done := folder / "done").exists():
        pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--quiet", "--no-deps"]
        wanted = ["--only-binary=:all:", f"--platform={platform}", f"--python-version={info['python']}"]
        subprocess.run([*pip, *wanted, f"--requirement={WHEELS}", f"--dest={folder}"], check=True)
        done.touch()
    return sorted(folder.glob("*.whl"))


def files_in(wheels: list[Path]) -> Iterator[tuple[str, bytes]]:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))


def our_files() -> dict[str, bytes]:
    paths = {path.relative_to(ROOT / "src").as_posix(): path for path in ROOT.glob("src/huetable/**/*.*")}
    return {name: path.read_bytes() for name, path in paths.items() if OURS.fullmatch(name)}


def archive_of(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so an update fetches only what has changed."""
    with ZipFile(result := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return result.getvalue()


def licenses_of(libraries: Mapping[str, bytes]) -> bytes:
    notice = (ROOT / "web/pyodide-notice.txt").read_text(encoding="utf-8").format(version=_version())
    texts = {"Huetable": (ROOT / "LICENSE").read_bytes(), "Pyodide and Python": notice.encode()}
    pythons = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    for path in filter(Path.is_file, pythons):
        texts["Python's license"] = path.read_bytes()
    texts |= {name: text for name, text in libraries.items() if ".dist-info/licenses/" in name}
    return b"\n\n".join(b"## %b\n\n%b" % (name.encode(), text) for name, text in texts.items())


def pack(name: str, content: bytes) -> dict[str, str | int]:
    """Compressed here, as not every host would. Some would undo that for a name that ends in `.gz`."""
    packed, address = gzip.compress(content, 6, mtime=0), f"assets/{name}-{_digest(content)}.bin"
    (BUILT / address).write_bytes(packed)
    # Pyodide finds its files by name, and what a device has compiled holds for one version of it.
    kept = f"pocket/kept/{_version()}/{name if name in RUNTIME else f'{_digest(content)}/{name}'}"
    return {"address": f"pocket/{address}", "bytes": len(packed), "kept": kept}


def _version() -> str:
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def build() -> None:
    shutil.rmtree(BUILT, ignore_errors=True)
    libraries, ours = dict(files_in(download_wheels())), our_files()
    parts = {name: (PYODIDE / name).read_bytes() for name in RUNTIME} | {
        "libraries.zip": archive_of({name: it for name, it in libraries.items() if not UNUSED.search(name)}),
        "networks.zip": archive_of({name: it for name, it in ours.items() if name.endswith(".npz")}),
        "huetable.zip": archive_of({name: it for name, it in ours.items() if name.endswith(".py")}),
    }
    (BUILT / "assets").mkdir(parents=True)
    (BUILT / "licenses.txt").write_bytes(licenses_of(libraries))
    with ThreadPoolExecutor() as threads:
        listed = list(threads.map(pack, parts, parts.values()))
    (BUILT / "parts.json").write_text(json.dumps(listed), encoding="utf-8")


if __name__ == "__main__":
    build()
