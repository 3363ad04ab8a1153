# Sourced by `run` and `test`: makes .venv, installs the pinned packages, and builds the pages.

root=$(CDPATH='' cd -- "$(dirname "$0")/.." && pwd)
venv=$root/.venv

find_python() {
  for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then return; fi
  done
  echo "Huetable needs Python 3.11 or later: https://www.python.org/downloads/" >&2
  exit 1
}

# Whether the step that left stamp $1 must run again, because one of the other paths has changed.
outdated() {
  stamp=$1
  shift
  [ ! -f "$stamp" ] || [ -n "$(cd "$root" && find "$@" -newer "$stamp" | head -n 1)" ]
}

set_up() {
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    find_python
    "$python" -m venv --clear "$venv" >&2 || {
      echo "Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv" >&2
      exit 1
    }
  fi
  if outdated "$venv/$1.done" "$1"; then
    echo "Installing Python packages..." >&2
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$root/$1" >&2
    touch "$venv/$1.done"
  fi
  if [ ! -d "$root/src/huetable/static" ] || outdated "$venv/built" pyproject.toml web/src web/deno.lock; then
    echo "Building the pages..." >&2
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --editable "$root" >&2
    touch "$venv/built"
  fi
}
