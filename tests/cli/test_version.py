import tomllib

from typer.testing import CliRunner

from huetable.cli import app
from tests.support.docs import ROOT


def test_it_tells_its_release():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert CliRunner().invoke(app, ["--version"]).stdout == f"huetable {release}\n"
