"""Installs the programs and fonts that the tests need and this computer lacks, where there is apt."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

#: Each of Debian's packages, and the programs of which any one will do in its place.
PROGRAMS = {
    "caddy": ["caddy"],
    "chromium-headless-shell": ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "git": ["git"],
    "iproute2": ["ip"],
    "nginx-light": ["nginx"],
    "pgbouncer": ["pgbouncer"],
    "postgresql": ["initdb"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    "xvfb": ["Xvfb"],
}
#: And for fonts, a pattern for `fc-list`. Without them the tests still run.
FONTS = {"fonts-noto-cjk": ":lang=zh", "fonts-noto-core": "Noto Sans Arabic"}


def has_program(name: str) -> bool:
    folders = [*os.get_exec_path(), "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    return shutil.which(name, path=os.pathsep.join(folders)) is not None


def has_font(pattern: str) -> bool:
    return has_program("fc-list") and bool(subprocess.check_output(["fc-list", pattern]))


def missing() -> list[str]:
    programs = [package for package, names in PROGRAMS.items() if not any(map(has_program, names))]
    return programs + [package for package, pattern in FONTS.items() if not has_font(pattern)]


def install(packages: list[str]) -> bool:
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not has_program("apt-get") or (as_root and not has_program("sudo")):
        return False
    print("Installing Debian's packages:", *packages, file=sys.stderr)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    return all(
        subprocess.run([*apt, *command], stdout=subprocess.DEVNULL).returncode == 0
        for command in (["update"], ["install", "--no-install-recommends", *packages])
    )


if __name__ == "__main__":
    if (packages := missing()) and not install(packages):
        print(
            "The tests need these Debian packages, or their like on your system:", *packages, file=sys.stderr
        )
        sys.exit(not PROGRAMS.keys().isdisjoint(packages))
