"""`POST /api/cards` and `huetable cards`."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from huetable.cli import app

ROOT = Path(__file__).parents[2]
LIST = "主題一；主題二\r\n水果；我們學校\r\n寵物\r\n".encode("big5")
READ = {
    "cards": [["水果", "我們學校"], ["寵物"]],
    "encoding": "big5",
    "separator": "wide-semicolon",
    "skipped": [["主題一", "主題二"]],
    "skipped_columns": [],
    "rows": [["主題一", "主題二"], ["水果", "我們學校"], ["寵物"]],
    "columns": [1, 2],
    "card": "line",
    "choices": [],
}
IN_DOUBT = b"Salt, pepper; Sun"


def command(*arguments, data=b""):
    return CliRunner().invoke(app, ["cards", *arguments], input=data)


def test_the_server_and_the_command_read_a_file_alike(site, tmp_path):
    (tmp_path / "cards.csv").write_bytes(LIST)
    assert site.http.post("/api/cards", content=LIST).json() == READ
    assert json.loads(command(str(tmp_path / "cards.csv"), "--json").stdout) == READ


def test_the_query_settles_a_doubt(site):
    refused = site.http.post("/api/cards", content=IN_DOUBT)
    error = refused.json()
    assert (refused.status_code, error["code"], error["line"]) == (400, "ambiguous_separator", 1)
    choice = error["choices"][1]
    answer = site.http.post("/api/cards", content=IN_DOUBT, params={"separator": choice["value"], "skip": 0})
    assert answer.json()["cards"] == [choice["sample"]] == [["Salt, pepper", "Sun"]]


@pytest.mark.parametrize(
    "query", ["encoding=rot13", "separator=.*", "skip=-1", "skip=x", "columns=0", "card=row", "page=1"]
)
def test_a_query_that_makes_no_sense_is_refused(site, query):
    answer = site.http.post(f"/api/cards?{query}", content=LIST)
    assert (answer.status_code, answer.json()["code"]) == (400, "malformed")


def test_more_than_256_kb_are_refused(site):
    data = b"Fruit".ljust(256 * 1024 + 1)
    answer = site.http.post("/api/cards", content=data)
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")
    assert json.loads(command("-", "--json", data=data).stdout)["code"] == "too_large"


def test_the_command_prints_the_cards_and_tells_what_it_left_out():
    result = command("-", data=LIST)
    assert result.stdout == "1. 水果 | 我們學校\n2. 寵物\n"
    assert "主題一 | 主題二" in result.stderr


def test_the_command_names_the_flag_that_settles_a_doubt():
    result = command("-", data=IN_DOUBT)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--separator semicolon: Salt, pepper | Sun" in result.stderr
    assert command("-", "--separator", "semicolon", data=IN_DOUBT).stdout == "1. Salt, pepper | Sun\n"


def test_the_command_offers_another_reading_beside_the_cards():
    result = command("-", data=b"teapot, snail")
    assert (result.stdout, "--card cell: teapot" in result.stderr) == ("1. teapot | snail\n", True)
    assert command("-", "--card", "cell", "--columns", "2", data=b"teapot, snail").stdout == "1. snail\n"
    assert command("-", "--columns", "two", data=b"teapot").exit_code == 2


def test_the_command_says_when_there_is_no_such_file(tmp_path):
    result = command(str(tmp_path / "missing.csv"))
    assert result.exit_code == 1
    assert "Cannot read" in result.stderr


def test_the_list_in_the_docs_gives_the_answer_in_the_docs():
    page = (ROOT / "docs/card-lists.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    assert json.loads(command("-", "--json", data=blocks["csv"].encode()).stdout) == json.loads(
        blocks["json"]
    )
