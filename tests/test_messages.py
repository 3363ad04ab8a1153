"""The pages' Fluent messages: every language has each one, and the code uses each one."""

import re
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from huetable.bots.coloretto.advice import Grade, MoveReason
from huetable.catalog import CATALOG
from huetable.catalog.match.messages import WordCode
from huetable.games.errors import RuleCode
from huetable.games.text import Language
from huetable.tables.errors import TableCode
from huetable.tables.model.house import BotLevel, Reaction
from huetable.words.card_lists.errors import ListCode
from huetable.words.card_lists.settings import Separator

WEB = Path(__file__).parents[1] / "web/src"
FOLDERS = sorted(str(path.parent.relative_to(WEB)) for path in WEB.rglob("locales"))
TRANSLATIONS = [language for language in get_args(Language) if language != "en"]
#: Written in Latin letters in every language.
NAMES = re.compile(r"Huetable|Coloretto|Delta|sRGB|Kubelka|Munk")


class Parts(Visitor):
    def __init__(self, message):
        self.variables, self.shown, self.limits, self.text = set(), set(), set(), ""
        self.visit(message.value)

    def visit_VariableReference(self, node):  # noqa: N802 - the library's name
        self.variables.add(node.id.name)
        self.shown.add(node.id.name)

    def visit_FunctionReference(self, node):  # noqa: N802
        if node.id.name == "LIMIT":
            self.limits.add(node.arguments.positional[0].value)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):  # noqa: N802
        shown = set(self.shown)
        self.visit(node.selector)
        self.shown = shown
        self.visit(node.variants)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value


@cache
def messages(folder, language="en"):
    text = (WEB / folder / f"locales/{language}.ftl").read_text(encoding="utf-8")
    entries = FluentParser(with_spans=False).parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [(entry.id.name, Parts(entry)) for entry in entries if isinstance(entry, ast.Message)]
    assert len(found) == len(dict(found)), "A message is defined twice."
    return dict(found)


def belongs(path, page):
    """The mixer is a page of its own. Every other folder goes into the site, and these three into both."""
    top = Path(path).parts[0]
    return top in ("shared", "mixing", "save") or (top == "mixer") == (page == "mixer")


def defined(page):
    return [name for folder in FOLDERS if belongs(folder, page) for name in messages(folder)]


def code(page):
    files = [path for path in WEB.rglob("*.ts*") if belongs(path.relative_to(WEB), page)]
    return "\n".join(path.read_text(encoding="utf-8") for path in files if not path.name.endswith(".test.ts"))


def asked_for(source):
    """The ids, and templates of ids, that are the first argument of `t` or a branch of it."""
    for call in re.finditer(r"(?<![\w.])t\(\s*((?:`[^`]*`|\([^()]*\)|[^,()`])*)", source):
        templates = re.findall(r"`([^`]*)`", call[1])
        yield from templates
        yield from re.findall(r'(?:^|[?:])\s*"([\w-]+)"(?!\s*[=!]==)', re.sub(r"`[^`]*`", "", call[1]))


def pattern(template):
    return re.compile("(.+)".join(map(re.escape, re.split(r"\$\{[^}]*\}", template))))


def missing(names, source):
    return sorted({asked for asked in asked_for(source) if not any(map(pattern(asked).fullmatch, names))})


def unused(names, source):
    """A template uses a message only if the code also has the words that would fill it."""
    literals = set(re.findall(r'"([\w-]+)"', source))
    words = set(re.findall(r"[a-z0-9]+", source.lower()))
    templates = [pattern(found) for found in set(re.findall(r"`([a-z][\w-]*-\$\{[^`]*)`", source))]

    def fills(template, name):
        found = template.fullmatch(name)
        return found and words.issuperset(re.findall(r"[a-z0-9]+", " ".join(found.groups()).lower()))

    return [name for name in names if name not in literals and not any(fills(t, name) for t in templates)]


def test_the_checks_see_a_missing_message_and_an_unused_one():
    source = '["big"]; t(mode === "x" ? "here" : "gone", { a: "b" }); t(`size-${size}`); t(`no-${x}`)'
    names = ["here", "spare", "size-big", "size-tiny"]
    assert missing(names, source) == ["gone", "no-${x}"]
    assert unused(names, source) == ["spare", "size-tiny"]


@pytest.mark.parametrize("page", ["site", "mixer"])
def test_every_message_that_the_code_asks_for_exists(page):
    assert missing(defined(page), code(page)) == []


@pytest.mark.parametrize("page", ["site", "mixer"])
def test_every_message_is_used_and_has_one_meaning(page):
    names = defined(page)
    # Each page has the code for all of one of these, and for only some of the other.
    others = messages("mixing" if page == "site" else "save")
    assert unused([name for name in names if name not in others], code(page)) == []
    assert [name for name in set(names) if names.count(name) > 1] == []


@pytest.mark.parametrize(
    ("family", "values"),
    [
        ("error", [*get_args(RuleCode), *get_args(TableCode), *get_args(WordCode), "offline"]),
        ("cards-refused", [*get_args(ListCode), "rate_limited"]),
        ("cards-separator", get_args(Separator)),
        ("reaction", get_args(Reaction)),
        ("level", get_args(BotLevel)),
        ("co-grade", get_args(Grade)),
        ("co-why", get_args(get_type_hints(MoveReason)["kind"])),
        ("game", [*CATALOG, "mixer"]),
    ],
)
def test_everything_that_the_server_can_name_has_a_message(family, values):
    names = {name for name in defined("site") if name.startswith(f"{family}-")}
    assert names == {f"{family}-{value}" for value in values}


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("folder", FOLDERS)
def test_each_language_has_every_message_with_its_values_and_in_its_own_words(folder, language):
    english, translated = messages(folder), messages(folder, language)
    assert set(translated) ^ set(english) == set()
    for name, parts in translated.items():
        assert english[name].shown <= parts.variables <= english[name].variables, name
        assert parts.limits == english[name].limits, name
        assert not (parts.text.isascii() and re.search("[a-z]{4}", NAMES.sub("", parts.text))), name
