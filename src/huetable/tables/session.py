"""What each message on a table's socket does."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from typing import assert_never

from huetable.bots.thinkers import Thinkers
from huetable.games.errors import IllegalError, MalformedError
from huetable.tables import lobby, play, requests
from huetable.tables.access import seated
from huetable.tables.autoplay import annotated
from huetable.tables.errors import RefusedError
from huetable.tables.replies import HintMessage, Pong, VerdictMessage
from huetable.tables.room import Decision, Room
from huetable.words.lexicon import knows

_Seating = requests.AddBot | requests.RemovePlayer | requests.PassHost | requests.Cover | requests.Reclaim
_Housekeeping = requests.Start | requests.Stop | requests.SetHouse | requests.Say | requests.React


class Session:
    def __init__(self, room: Room, you: int | None, thinkers: Thinkers) -> None:
        self._room = room
        self._you = you
        self._thinkers = thinkers

    def move(self, message: requests.MakeMove) -> Awaitable[None]:
        return self._room.change(lambda draft: play.move(draft, self._you, message.seq, message.move))

    async def answer(self, message: requests.ClientMessage) -> HintMessage | VerdictMessage | Pong | None:
        """The reply for this client alone, if any. A change reaches every client as a state."""
        match message:
            case requests.MakeMove():
                await self.move(message)
            case requests.Ping():
                return Pong()
            case requests.CheckClue(text=text):
                return await self._verdict(text)
            case requests.AskHint():
                return await self._hint()
            case requests.Hello():
                raise MalformedError("malformed", "This socket has already said hello.")
            case _ if isinstance(message, _Seating):
                await self._room.change(self._seating(message))
                if message == requests.AddBot("hard") and self._room.table.game == "coloretto":
                    self._thinkers.warm()
            case _:
                await self._room.change(self._housekeeping(message))
        return None

    def _seating(self, message: _Seating) -> Decision:
        you, audience = self._you, self._room.audience
        match message:
            case requests.AddBot(level=level):
                return partial(lobby.add_bot, you=you, level=level)
            case requests.RemovePlayer(player=player):
                return lambda draft: lobby.remove(draft, you, player, audience.presence)
            case requests.PassHost(player=player):
                return lambda draft: lobby.pass_host(draft, you, player, audience.presence)
            case requests.Cover(player=player):
                return lambda draft: lobby.cover(draft, you, player, audience.presence)
            case requests.Reclaim():
                return partial(lobby.reclaim, you=you)
        assert_never(message)

    def _housekeeping(self, message: _Housekeeping) -> Decision:
        match message:
            case requests.Start():
                return partial(play.start, you=self._you)
            case requests.Stop():
                return partial(play.stop, you=self._you)
            case requests.SetHouse(house=house):
                return partial(lobby.set_house, you=self._you, house=house)
            case requests.Say(text=text):
                return partial(lobby.say, you=self._you, text=text)
            case requests.React(reaction=reaction):
                return partial(lobby.say, you=self._you, reaction=reaction)
        assert_never(message)

    async def _verdict(self, text: str) -> VerdictMessage:
        seated(self._room.table, self._you)
        verdict = await play.referee(self._room.table, text)
        return VerdictMessage(text, verdict, known=verdict.legal and await asyncio.to_thread(knows, text))

    async def _hint(self) -> HintMessage:
        table = self._room.table
        player = seated(table, self._you)
        if not table.house.hints:
            raise RefusedError("hints_off", "This table plays without hints.")
        state, seat = play.current_deal(table).state, table.seat_of(player.id)
        if not (legal := state.legal(seat)):
            raise IllegalError("not_your_turn", "You have no move to make.")
        view = state.view(seat)
        moved = await annotated(await self._thinkers.move("hard", view, legal), view)
        return HintMessage(table.seqs[player.id], moved.move, moved.words)
