"""The manual, so that tests can run what it shows."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def page(name):
    return (ROOT / f"docs/{name}.md").read_text(encoding="utf-8")


def example(name, language):
    """The page's first block of code in that language."""
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def _prose(file):
    return re.sub(r"```.*?```", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(file):
    """Those within the project."""
    return re.findall(r"\]\((?!https?:)([^)]+)\)", _prose(file))


def _anchors(file):
    """As GitHub makes them of headings."""
    headings = re.findall(r"^#+ (.*)", _prose(file), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(file):
    def works(link):
        path, _, anchor = link.partition("#")
        target = file.parent / path if path else file
        return target.exists() and (not anchor or anchor in _anchors(target))

    return [link for link in links(file) if not works(link)]
