"""Color Match and Color Master at a table: the referee, the word bot, and who starts."""

import asyncio
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from huetable.bots import word_player
from huetable.bots.players import Bot
from huetable.games.match import MASTER, MATCH, options
from huetable.games.match.events import Clue, Color, Marker, Play, Prompt, Reveal
from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.games.match.view import Decider, MasterView, MatchView, QuestionsView
from huetable.games.protocol import Move, View
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import Answer
from huetable.tables.messages.requests import Request
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.play import current_deal
from huetable.tables.model.table import Player, Table
from huetable.tables.plugin import Plugin
from huetable.words.card_lists import CardList, Layout
from huetable.words.card_lists.errors import ListRefusal
from huetable.words.lexicon import knows
from huetable.words.referee import has_color, judge
from huetable.words.verdict import NamedColor, Reason, Verdict

if TYPE_CHECKING:
    from starlette.routing import Route

#: How many of its usual pauses a bot waits after an event, and after a row's last card.
PAUSES_AFTER: dict[type, float] = {Reveal: 5, Prompt: 2.5, Clue: 1.5, Play: 0.6}
PAUSES_AFTER_A_ROW = 3.5


class CheckClue(Request, frozen=True, tag="check_clue"):
    """Answered, to this socket alone, by `verdict`."""

    text: str


class VerdictMessage(Answer, frozen=True, tag="verdict"):
    text: str
    verdict: Verdict
    #: Whether the bots know the word.
    known: bool


class WordGame(Plugin):
    requests = (CheckClue,)
    answers = (VerdictMessage,)
    page_types: ClassVar = {
        "Color": Color,
        "Marker": Marker,
        "Decider": Decider,
        "Reason": Reason,
        "NamedColor": NamedColor,
        "Layout": Layout,
        "CardList": CardList,
        "ListRefusal": ListRefusal,
    }
    limits: ClassVar = {
        "clue": MAX_CLUE_LENGTH,
        "cards": options.MAX_CUSTOM_CARDS,
        "cardBytes": options.MAX_CUSTOM_BYTES,
        "topics": options.MAX_TOPICS,
        "topic": options.MAX_TOPIC_LENGTH,
    }

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        """Every level is the one word bot. Even `random` needs it for a clue's text."""

        def choose(view: View, legal: Sequence[Move]) -> Move:
            assert isinstance(view, MatchView | MasterView)
            if level != "random":
                return word_player.choose(view, legal)
            move = rng.choice(legal)
            return word_player.choose(view, [move]) if isinstance(move, Clue) else move

        return choose

    async def starters(self, table: Table) -> Sequence[Player]:
        """The player whose name has a color in it takes seat 0."""
        players = table.members()
        return await asyncio.to_thread(lambda: [each for each in players if has_color(each.name)]) or players

    async def vet(self, table: Table, move: Move) -> Moved:
        if isinstance(move, Clue) and current_deal(table).state.allows(move):
            verdict = await _referee(table, move.text)
            if not verdict.legal:
                raise RefusedError("illegal_clue", verdict.message or "That clue is not allowed.", verdict)
        return Moved(move)

    async def bot_move(self, level: str, view: View, legal: Sequence[Move]) -> Moved:
        """With a clue in every language, or with word that the bot had to guess."""
        move = (await super().bot_move(level, view, legal)).move
        if isinstance(move, Clue):
            return Moved(move, words=await asyncio.to_thread(word_player.clue_words, move.text))
        if isinstance(move, Play) and isinstance(view, QuestionsView):
            clue = view.rows[-1].clue or ""
            return Moved(move, guessed=None if await asyncio.to_thread(knows, clue) else clue)
        return Moved(move)

    def pace(self, table: Table, deal: Deal) -> float:
        last = type(deal.events[-1])
        return PAUSES_AFTER_A_ROW if last is Play and not deal.state.silent else PAUSES_AFTER.get(last, 1)

    async def answer(self, table: Table, player: Player, request: Request) -> Answer:
        if not isinstance(request, CheckClue):
            return await super().answer(table, player, request)
        verdict = await _referee(table, request.text)
        known = verdict.legal and await asyncio.to_thread(knows, request.text)
        return VerdictMessage(request.text, verdict, known)


class ColorMatch(WordGame):
    game = MATCH

    def routes(self) -> Sequence["Route"]:
        """They serve Color Master too."""
        from huetable.catalog.word_routes import ROUTES

        return ROUTES


class ColorMaster(WordGame):
    game = MASTER


async def _referee(table: Table, text: str) -> Verdict:
    return await asyncio.to_thread(judge, text, table.options.get("referee", options.WordOptions().referee))
