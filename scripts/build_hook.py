"""Builds the web pages into the package, so that whoever installs it needs no Node."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebBuild(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # deno.find_deno_bin() looks in the wrong place inside pip's isolated builds.
        deno = shutil.which("deno")
        if deno is None:
            raise RuntimeError("Building Huetable needs Deno: run `pip install deno`, then try again.")
        # The system's certificates too, for networks that reach the npm registry through a proxy.
        env = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
        run = partial(subprocess.run, cwd=Path(self.root, "web"), env=env)
        run([deno, "install"], check=True)
        with subprocess.Popen([sys.executable, Path(self.root, "scripts/build_pocket.py")]) as pocket:
            run([deno, "task", "build:mixer"], check=True)
        if pocket.returncode:
            self.app.display_warning("The site is built without Keep on this device: see the error above.")
        run([deno, "task", "build:site"], check=True)
