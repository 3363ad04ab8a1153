"""The `huetable` command, with one more game."""

from huetable import catalog, cli
from tests.toy.pig import PigAtATable

catalog.register(PigAtATable)
cli.main()
