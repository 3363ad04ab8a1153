"""What each message on a table's socket does."""

from collections.abc import Mapping
from random import Random

from huetable.games.errors import IllegalError, MalformedError
from huetable.games.protocol import Move
from huetable.games.registry import read_event
from huetable.tables.errors import RefusedError
from huetable.tables.messages import requests
from huetable.tables.messages.replies import Answer, HintMessage, Pong
from huetable.tables.model import lobby, play
from huetable.tables.model.access import require_host, seated
from huetable.tables.model.table import Draft
from huetable.tables.plugin import Plugin
from huetable.tables.runtime.room import Room


class Session:
    def __init__(self, room: Room, you: int | None, plugins: Mapping[str, Plugin], rng: Random) -> None:
        self._room = room
        self._you = you
        self._plugins = plugins
        self._rng = rng

    async def answer(self, message: requests.Request) -> Answer | None:  # noqa: C901 - a case for each message
        """The answer for this client alone, if any. A change reaches every client as a state."""
        change, you, audience = self._room.change, self._you, self._room.audience
        match message:
            case requests.MakeMove():
                await change(lambda draft: self._move(draft, message))
            case requests.Start():
                await change(self._start)
            case requests.Stop():
                await change(lambda draft: play.stop(draft, you))
            case requests.AddBot(level=level):
                await change(lambda draft: lobby.add_bot(draft, you, level))
                self._plugin.expect_bot(level)
            case requests.RemovePlayer(player=player):
                await change(lambda draft: lobby.remove(draft, you, player, audience.presence.online))
            case requests.PassHost(player=player):
                await change(lambda draft: lobby.pass_host(draft, you, player, audience.presence.host_away))
            case requests.Cover(player=player):
                await change(lambda draft: lobby.cover(draft, you, player, audience.presence.online))
            case requests.Reclaim():
                await change(lambda draft: lobby.reclaim(draft, you))
            case requests.SetHouse(house=house):
                await change(lambda draft: lobby.set_house(draft, you, house))
            case requests.Say(text=text):
                await change(lambda draft: lobby.say(draft, you, text=text))
            case requests.React(reaction=reaction):
                await change(lambda draft: lobby.say(draft, you, reaction=reaction))
            case requests.AskHint():
                return await self._hint()
            case requests.Ping():
                return Pong()
            case requests.Hello():
                raise MalformedError("malformed", "This socket has already said hello.")
            case _:
                asker = seated(self._room.table, you)
                play.current_deal(self._room.table)
                return await self._plugin.answer(self._room.table, asker, message)
        return None

    @property
    def _plugin(self) -> Plugin:
        return self._plugins[self._room.table.game]

    async def _start(self, draft: Draft) -> None:
        require_host(draft.table, self._you)
        play.start(draft, self._you, await self._plugin.starters(draft.table), self._rng)

    async def _move(self, draft: Draft, message: requests.MakeMove) -> None:
        move = read_event(draft.table.game, message.move)
        if not isinstance(move, Move):
            raise MalformedError("malformed", "That is a chance event, not a move.")
        play.take_turn(draft, self._you, message.seq, move)
        play.apply(draft, await self._plugin.vet(draft.table, move), self._rng)

    async def _hint(self) -> HintMessage:
        table = self._room.table
        player = seated(table, self._you)
        if not table.house.hints:
            raise RefusedError("hints_off", "This table plays without hints.")
        state, seat = play.current_deal(table).state, table.seat_of(player.id)
        if seat not in state.waiting():
            raise IllegalError("not_your_turn", "You have no move to make.")
        return await self._plugin.hint(table.seqs[player.id], state.view(seat), state.legal(seat))
