"""Color Match and Color Master at a table: the referee, the word bot, and who starts."""

import asyncio
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import ClassVar, cast, get_args

from msgspec.structs import replace

from huetable.bots.match import player as word_player
from huetable.catalog.match import appeals, messages, voting
from huetable.catalog.match.notes import WordMoved, WordNotes, WordProgress, notes_of
from huetable.games.errors import IllegalError
from huetable.games.match import MASTER, MATCH, options
from huetable.games.match.events import Clue, Color, Marker, Play, Prompt, Reveal
from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.games.match.view import Decider, QuestionsView
from huetable.games.protocol import Bot, Move, View
from huetable.games.text import is_one_line
from huetable.tables.calls import Route
from huetable.tables.messages.replies import Accepted, Answer, ErrorMessage, HintMessage, Progress
from huetable.tables.messages.requests import MakeMove, Request
from huetable.tables.model.access import seated
from huetable.tables.model.deal import Deal
from huetable.tables.model.facts import Moved
from huetable.tables.model.house import MAX_CHAT
from huetable.tables.model.people import Player
from huetable.tables.model.play import current_deal
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import LiveTable, Plugin, Thinking
from huetable.words.card_lists import CardList, ListSettings
from huetable.words.card_lists.errors import ListCode, ListRefusal
from huetable.words.card_lists.settings import Separator
from huetable.words.lexicon import knows
from huetable.words.lexicon.phrases import JOINT
from huetable.words.lexicon.senses import Words
from huetable.words.referee import has_color
from huetable.words.translation import meaning, translate, understood
from huetable.words.verdict import NamedColor, Reason

#: How many of its usual pauses a bot waits after an event, and after a row's last card.
PAUSES_AFTER: dict[type, float] = {Reveal: 5, Prompt: 2.5, Clue: 1.5, Play: 0.6}
PAUSES_AFTER_A_ROW = 3.5
#: In Color Master the last card turns the row at once, so a bot holds it back for those who play along.
PAUSES_FOR_VOTES = 10


class WordGame(Plugin):
    notes = WordNotes
    requests = (messages.WordMove, messages.PutToTable, messages.Allow, messages.Vote, messages.CheckClue)
    answers = (messages.VerdictMessage, messages.VotesMessage)
    error_codes = get_args(messages.WordCode)
    additions: ClassVar = {
        Progress: WordProgress,
        MakeMove: messages.WordMove,
        HintMessage: messages.WordHint,
        ErrorMessage: messages.WordErrorMessage,
    }
    page_types: ClassVar = {
        "Color": Color,
        "Marker": Marker,
        "Decider": Decider,
        "Reason": Reason,
        "NamedColor": NamedColor,
        "ListSettings": ListSettings,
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
    constants: ClassVar = {
        "LIST_CODES": get_args(ListCode),
        "SEPARATORS": get_args(Separator),
        "JOINT": JOINT,
    }

    def __init__(self, thinking: Thinking, rng: Random) -> None:
        super().__init__(thinking, rng)
        # Its dictionaries load in one call, which at the first Chinese clue would stop every table.
        import_module("huetable.words.referee.pinyin")

    @classmethod
    def bot(cls, level: str, think_ms: float, rng: Random) -> Bot:
        """Every level is the one word bot. Even `random` needs it for a clue's text."""

        def choose(view: View, legal: Sequence[Move]) -> Move:
            assert isinstance(view, QuestionsView)
            if level != "random":
                return word_player.choose(view, legal)
            move = rng.choice(legal)
            return word_player.choose(view, [move]) if isinstance(move, Clue) else move

        return choose

    async def starters(self, table: Table) -> Sequence[Player]:
        """The player whose name has a color in it takes seat 0."""
        players = table.next_up()
        return await asyncio.to_thread(lambda: [each for each in players if has_color(each.name)]) or players

    async def play(self, draft: Draft, move: Move, request: MakeMove) -> None:
        if not isinstance(move, Clue) or not current_deal(draft.table).state.allows(move):
            return self.apply(draft, Moved(move))
        chosen = cast(messages.WordMove, request).words
        clue = await asyncio.to_thread(translate, move.text, chosen, _referee(draft.table))
        verdict, words = clue.verdict, cast(dict[str, str], clue.words)
        if not verdict.legal and not (verdict.table_may_allow and isinstance(request, messages.PutToTable)):
            raise messages.refusal("illegal_clue", verdict.message or "That clue is not allowed.", verdict)
        if not all(is_one_line(word, MAX_CHAT) for word in (move.text, *words.values())):
            raise IllegalError(
                "illegal_move", "A clue and its translations must be visible text, on one line."
            )
        if verdict.legal:
            return self.apply(draft, WordMoved(move, words=words))
        return appeals.put_to_table(draft, WordMoved(move, words=words), verdict, self.rng)

    async def bot_view(self, deal: Deal, seat: int) -> View:
        """A bot hears a person's clue in the sense that the others read."""
        view = deal.state.view(seat)
        assert isinstance(view, QuestionsView)
        if view.phase != "play":
            return view
        *earlier, row = view.rows
        if not row.clue or not (words := notes_of(deal).translations.get(row.clue)):
            return view
        clue = await asyncio.to_thread(_as_meant, row.clue, words)
        return replace(view, rows=[*earlier, replace(row, clue=clue)])

    async def bot_move(self, level: str, view: View, legal: Sequence[Move]) -> Moved:
        """With a clue in every language, or with word that the bot had to guess."""
        move = (await super().bot_move(level, view, legal)).move
        if isinstance(move, Clue):
            return WordMoved(move, words=await asyncio.to_thread(word_player.clue_words, move.text))
        if isinstance(move, Play) and isinstance(view, QuestionsView):
            clue = view.rows[-1].clue or ""
            return WordMoved(move, guessed=None if await asyncio.to_thread(knows, clue) else clue)
        return Moved(move)

    async def hint(self, seq: int, view: View, legal: Sequence[Move]) -> HintMessage:
        moved = await self.bot_move("hard", view, legal)
        return messages.WordHint(seq, moved.move, moved.words if isinstance(moved, WordMoved) else None)

    def pace(self, table: Table, deal: Deal) -> float:
        last = type(deal.events[-1])
        return PAUSES_AFTER_A_ROW if last is Play and not deal.state.silent else PAUSES_AFTER.get(last, 1)

    async def answer(self, live: LiveTable, you: int | None, request: Request) -> Answer:
        match request:
            case messages.CheckClue():
                seated(live.table, you)
                current_deal(live.table)
                return await asyncio.to_thread(_checked, request, _referee(live.table))
            case messages.Allow(appeal=number, allowed=allowed):
                await live.change(lambda draft: appeals.judge(draft, you, number, allowed, self.rng))
                return Accepted()
            case messages.Vote(poll=poll, choice=choice, name=name):
                key = voting.voter_key(live.table, you, request.token)
                if poll is not None:
                    await live.change(lambda draft: voting.vote(draft, you, key, name, poll, choice))
                elif voting.votes_of(live.table, key):
                    await live.change(lambda draft: voting.rename(draft, you, key, name))
                return messages.VotesMessage(voting.votes_of(live.table, key))
        return await super().answer(live, you, request)


class ColorMatch(WordGame):
    game = MATCH

    def routes(self) -> Sequence[Route]:
        """They serve Color Master too."""
        from huetable.catalog.match.routes import ROUTES

        return ROUTES


class ColorMaster(WordGame):
    game = MASTER

    def pace(self, table: Table, deal: Deal) -> float:
        last_card = any(isinstance(move, Play) for move in deal.state.legal(deal.state.waiting()[0]))
        if last_card and len(deal.state.waiting()) == 1 and voting.awaits_a_vote(table):
            return PAUSES_FOR_VOTES
        return super().pace(table, deal)


def _checked(request: messages.CheckClue, referee: options.Referee) -> messages.VerdictMessage:
    clue = translate(request.text, request.words, referee)
    return messages.VerdictMessage(
        text=request.text,
        verdict=clue.verdict,
        known=clue.verdict.legal and knows(meaning(request.text, clue.words)),
        table_may_allow=clue.verdict.table_may_allow,
        words=clue.words,
        refused_in=clue.refused_in,
        senses=clue.senses,
        understood={language: understood(word) for language, word in clue.words.items()},
    )


def _referee(table: Table) -> options.Referee:
    return cast(options.Referee, table.options.get("referee", options.WordOptions().referee))


def _as_meant(clue: str, words: dict[str, str]) -> str:
    """A bot's own clue is a head word, which needs no sense picked for it."""
    return clue if words == word_player.clue_words(clue) else meaning(clue, cast(Words, words))
