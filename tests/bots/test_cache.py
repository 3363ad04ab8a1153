"""Where the compiled kernel is kept. A tiny function stands in for it, so that these tests are quick."""

import os
import subprocess
import sys

import pytest

from huetable.bots.coloretto.kernel import compiler

SOURCE = """
from huetable.bots.coloretto.kernel.compiler import entry

@entry
def double(number):
    return 2 * number

print(double(21))
"""


@pytest.fixture
def run(tmp_path):
    install = tmp_path / "install"
    install.mkdir()
    (install / "tiny.py").write_text(SOURCE)

    def run(cache):
        env = os.environ | {"NUMBA_CACHE_DIR": str(cache), "NUMBA_DEBUG_CACHE": "1"}
        output = subprocess.check_output([sys.executable, install / "tiny.py"], env=env, text=True)
        assert output.endswith("42\n")
        assert [path.name for path in install.iterdir()] == ["tiny.py"]
        return output

    return run


def test_machine_code_is_kept_outside_the_install_and_a_damaged_copy_is_thrown_away(run, tmp_path):
    cache = tmp_path / "cache"
    assert "data saved" in run(cache)
    assert "data loaded" in run(cache)

    [code] = cache.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:50])
    run(cache)
    assert not code.exists()


def test_it_runs_with_nowhere_to_write(run, tmp_path):
    (tmp_path / "file").touch()
    assert "data saved" not in run(tmp_path / "file" / "cache")


def test_a_change_to_any_source_of_the_kernel_gets_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler.position, "__file__", str(tmp_path / "position.py"))
    (tmp_path / "worth.py").write_text("BONUS = 2")
    before = compiler.cache_folder()
    (tmp_path / "worth.py").write_text("BONUS = 3")
    assert compiler.cache_folder() != before
