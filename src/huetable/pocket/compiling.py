"""Python's modules come as source, and compiling them is most of a start. So a device does that once."""

import marshal
import random
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

#: PEP 552: the head of a compiled file that is not checked against its source.
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_LOADED_LATER = ("huetable.bots.coloretto.service.worker", "numpy.random")


def compiled_archive(archive: bytes, folder: str | None) -> bytes:
    """With all that a table needs of it compiled, and nothing compressed.

    It has been unpacked to `folder`, unless it is the standard library, which is imported from its archive.
    """
    for name in _LOADED_LATER:
        import_module(name)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    root = folder or Path(random.__file__).parent
    with ZipFile(BytesIO(archive)) as before, ZipFile(result := BytesIO(), "w") as after:
        for name in before.namelist():
            after.writestr(name, source := before.read(name))
            if name.endswith(".py") and (path := f"{root}/{name}") in loaded:
                code = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
                after.writestr(cache_from_source(name) if folder else f"{name}c", _UNCHECKED + code)
    return result.getvalue()
