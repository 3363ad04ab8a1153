import pytest

from tests.match.board import WordTable


@pytest.fixture
def word_table(site):
    """Call it for a game of Color Match or Color Master that has just been dealt."""
    tables = []

    def deal(game, count, **options):
        tables.append(WordTable(site, game, count, **options))
        return tables[-1]

    yield deal
    for table in tables:
        table.close()
