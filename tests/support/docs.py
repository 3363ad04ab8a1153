"""The manual, so that tests can run what it shows."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


def example(name, language):
    """The page's first block of code in that language."""
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]
