"""Builds the web pages into the package, so that whoever installs it needs no Node."""

import os
import shutil
import subprocess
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
        for command in (["install"], ["task", "build"]):
            subprocess.run([deno, *command], cwd=Path(self.root, "web"), env=env, check=True)
