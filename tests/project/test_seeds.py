"""A failed test can be dealt the same cards again, and a real server cannot."""

import os

from tests.support import seats
from tests.support.node import Node


def deal(node):
    players = seats.start(seats.sit(node, "master", ["Ann", "Bob", "Cy", "Dee"]))
    return [player.state["view"] for player in players]


def test_a_seed_deals_the_same_cards_whatever_the_server_did_before(site, seed_file, tmp_path):
    first = deal(site)
    assert deal(site) != first
    with Node(tmp_path / "tables.db") as node:
        assert deal(node) == first
        seed_file.write_text("another")
        assert deal(node) != first


def test_the_command_itself_takes_no_seed_from_the_tests_environment(site, tmp_path):
    with Node(tmp_path / "tables.db", env=os.environ) as node:
        assert deal(node) != deal(site)
