# Sourced by `run` and `test`. Sets $root, and $python to a Python that is new enough.

root=$(CDPATH='' cd -- "$(dirname "$0")/.." && pwd)

for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then return; fi
done
cat "$root/scripts/get_python.txt" >&2
exit 1
