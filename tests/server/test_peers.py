"""What nodes tell each other of who is online."""

from huetable.tables.runtime.audience import Here
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.peers import Peers


def test_any_number_of_full_tables_is_told_in_notices_that_postgresql_takes():
    tables = {f"T{n:05}": Here(frozenset(range(n * 60, n * 60 + 60)), 200) for n in range(500)}
    notices, other = list(Peers(Clock()).notices(tables)), Peers(Clock())
    assert max(len(notice.encode()) for notice in notices) < 8000
    for notice in notices:
        other.hear(notice)
    assert {code: other.at(code) for code in tables} == {code: [here] for code, here in tables.items()}
