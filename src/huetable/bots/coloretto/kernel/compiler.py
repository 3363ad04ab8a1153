"""How the kernel is compiled, and where the machine code is kept."""

import hashlib
import os
import shutil
from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
import numba.extending
import platformdirs

from huetable.bots.coloretto import heuristic, position, worth
from huetable.games import coloretto

_F = TypeVar("_F", bound=Callable[..., Any])
_numba: Any = numba
# The kernel allocates nothing, so it can do without counting references to its arrays at every call.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
# A call costs as much as a small function does, as each array and weight is passed by itself. These are the
# large ones: inlining them too gains little, and takes half as long again to compile.
_NOT_INLINED = {
    "best_action", "_note_column", "_rate_places", "_rate_takes", "_rate_staying", "_one_more_card", "_draft",
    "_end_round", "score", "play_well", "play_at_random", "_expand", "winning_chances",
}  # fmt: skip


def inner(function: _F) -> _F:
    """Let compiled code call this function. To Python it stays what it was."""
    inline = function.__name__ not in _NOT_INLINED
    _numba.extending.register_jitable(forceinline=inline, **_OPTIONS)(function)
    return function


def entry(function: _F) -> _F:
    """A function that Python calls and that runs compiled, from the cache if it can."""
    compiled: Any = None

    @wraps(function)
    def call(*arguments: object) -> object:
        nonlocal compiled
        if compiled is None:
            compiled = _compile(function, tuple(map(_numba.typeof, arguments)))
        return compiled(*arguments)

    return cast(_F, call)


def _compile(function: Callable[..., Any], signature: tuple[object, ...]) -> object:
    if folder := cache_folder():
        _numba.config.CACHE_DIR = str(folder)
        try:
            return _numba.njit(signature, cache=True, **_OPTIONS)(function)
        except Exception:  # noqa: BLE001  A damaged file can raise anything. A fault of ours comes again below.
            shutil.rmtree(folder, ignore_errors=True)
    return _numba.njit(signature, **_OPTIONS)(function)


def cache_folder() -> Path | None:
    """A folder outside the install, which may be read-only. None if there is nowhere to write.

    Numba notices a change only in the file of an entry, so the folder is named after all of the sources.
    """
    digest = hashlib.sha256()
    for module in (position, coloretto):
        for source in sorted(Path(str(module.__file__)).parent.rglob("*.py")):
            digest.update(source.read_bytes())
    base = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("huetable", appauthor=False)
    folder = Path(base, f"kernel-{digest.hexdigest()[:16]}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


# These modules are shared with the server, so they cannot import Numba to mark their own functions.
for _module in (position, worth, heuristic):
    for _function in vars(_module).values():
        if isfunction(_function) and _function.__module__ == _module.__name__:
            inner(_function)
