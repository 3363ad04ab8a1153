"""A temporary PostgreSQL server."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

from tests.support.node import free_port


def _programs() -> Path:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        raise FileNotFoundError("PostgreSQL is not installed. On Debian: sudo apt install postgresql")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self) -> None:
        self._port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="huetable-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--pgdata=data", "--username=huetable", "--auth=trust", "--no-sync", "-EUTF8")
        self.start()
        return self

    def __exit__(self, *failure: object) -> None:
        try:
            self.crash()
        finally:
            shutil.rmtree(self._folder)

    def new_database(self) -> str:
        name = f"huetable_{secrets.token_hex(4)}"
        self._run("createdb", "--host=127.0.0.1", f"--port={self._port}", "--username=huetable", name)
        return f"postgresql://huetable@127.0.0.1:{self._port}/{name}"

    def sql(self, url: str, statement: str) -> str:
        return self._run("psql", "-XAt", "--command", statement, url).strip()

    def start(self) -> None:
        settings = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log", "--options", settings)

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start must recover from the write-ahead log."""
        self._run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def _run(self, program: str, *arguments: str) -> str:
        done = subprocess.run(
            [_programs() / program, *arguments],
            cwd=self._folder,
            user=self._user,
            env={"PATH": os.defpath, "LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")
        return done.stdout
