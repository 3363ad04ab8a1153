"""What is written twice must agree: the docs and the code, the server's types and the browser's."""

import json
import os
import re
import subprocess
import sys
from typing import get_args

import pytest
import typer

from huetable.catalog import CATALOG
from huetable.cli import app
from huetable.games.record import read_record
from huetable.tables.errors import ErrorCode
from huetable.tables.plugin import request_kinds
from scripts.generate_types import generated
from tests.support.docs import ROOT, example, page


def test_the_browsers_types_are_those_of_the_server():
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text


def test_the_protocols_record_is_a_whole_game():
    assert read_record(example("protocol", "json")).replay().scores() == [2, 1]


def test_the_protocols_client_plays_a_game(site):
    command = [sys.executable, "-c", example("protocol", "python"), f"127.0.0.1:{site.port}"]
    printed = subprocess.check_output(command, text=True, env={**os.environ, "no_proxy": "127.0.0.1"})
    assert json.loads(printed.removeprefix("Winning seats:")) in ([0], [1], [0, 1])


def test_the_protocol_names_every_message_and_error():
    names = {code for group in get_args(ErrorCode) for code in get_args(group)}
    names |= {code for plugin in CATALOG.values() for code in plugin.error_codes}
    names |= {kind.__struct_config__.tag for kind in request_kinds(CATALOG.values())}
    assert names <= set(re.findall(r"`(\w+)`", page("protocol")))


def test_the_hosting_page_names_every_setting():
    flags = {option.opts[0] for option in typer.main.get_command(app).commands["serve"].params}
    assert flags - set(re.findall(r"`(--[\w-]+)`", page("hosts/hosting"))) <= {"--json"}


@pytest.mark.parametrize(
    "file", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda file: file.name
)
def test_links_lead_to_files_that_exist(file):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", file.read_text(encoding="utf-8"))
    assert [target for target in targets if not (file.parent / target).exists()] == []
