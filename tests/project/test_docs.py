"""What is written twice must agree: the docs and the code, the server's types and the browser's."""

import json
import os
import re
import subprocess
import sys
from typing import get_args

import msgspec
import pytest
import typer

from huetable.catalog import CATALOG
from huetable.cli import app
from huetable.games.record import read_record
from huetable.tables.errors import ErrorCode
from huetable.tables.plugin import request_kinds
from scripts.generate_types import generated
from tests.support.docs import PAGES, ROOT, broken_links, example, links, page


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


def test_the_options_page_gives_the_card_games_options_with_their_defaults():
    rows = re.findall(r"^\| `(\w+)` \| `(.*?)` \|", page("options"), re.MULTILINE)
    kinds = [kind for game in ("coloretto", "match", "master") for kind in CATALOG[game].game.options]
    # The default rule set comes first, and has the last word.
    defaults = {key: value for kind in kinds[::-1] for key, value in msgspec.to_builtins(kind()).items()}
    assert dict(rows) == {key: json.dumps(value) for key, value in defaults.items()}


@pytest.mark.parametrize("file", PAGES, ids=lambda file: str(file.relative_to(ROOT)))
def test_links_lead_to_files_and_headings_that_exist(file):
    assert broken_links(file) == []


def test_the_check_of_links_sees_a_missing_file_and_a_missing_heading(tmp_path):
    (file := tmp_path / "a.md").write_text(
        "# A move's `cost`\n```sh\n# code\n```\n[](#a-moves-cost) [](a.md) [](b.md) [](a.md#code) [](#cost)"
    )
    assert broken_links(file) == ["b.md", "a.md#code", "#cost"]


def test_the_readme_leads_to_every_page_of_the_manual():
    linked = {ROOT / link for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) - linked == set()
