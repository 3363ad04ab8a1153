"""What each message on a table's socket does."""

import asyncio
from collections.abc import Callable, Mapping
from random import Random

from huetable.games.errors import IllegalError, MalformedError
from huetable.games.protocol import Move
from huetable.games.registry import read_event
from huetable.tables.errors import RefusedError
from huetable.tables.messages import requests
from huetable.tables.messages.discretion import known_seats, record_for
from huetable.tables.messages.replays import recap_of
from huetable.tables.messages.replies import Accepted, Answer, ClaimMessage, HintMessage, Pong, RecapMessage
from huetable.tables.model import absence, claims, lobby, names, play, seats
from huetable.tables.model.access import new_token, require_host, seated
from huetable.tables.model.table import Draft
from huetable.tables.plugin import Plugin
from huetable.tables.runtime.audience import Client
from huetable.tables.runtime.room import Room


class Session:
    def __init__(
        self,
        room: Room,
        client: Client,
        plugins: Mapping[str, Plugin],
        rng: Random,
        announce: Callable[[], None],
    ) -> None:
        """`announce` tells the other nodes who is here."""
        self._room = room
        self._client = client
        self._announce = announce
        self._plugins = plugins
        self._rng = rng

    async def answer(self, message: requests.Request) -> Answer | None:  # noqa: C901 - a case for each message
        """The answer for this client alone, if any. A change reaches every client as a state."""
        change, you, audience = self._room.change, self._you, self._room.audience
        match message:
            case requests.MakeMove():
                await self._room.move(lambda draft: self._move(draft, message))
                return Accepted() if message.answered else None
            case requests.SetLanguage(language=language):
                self._client.language = language
                await change(lambda draft: seats.read_in(draft, you, language))
                audience.recount()
                self._announce()
                await audience.tell_presence()
            case requests.Start():
                await change(self._start)
            case requests.Stop():
                await change(lambda draft: play.stop(draft, you))
            case requests.AddBot(level=level):
                await change(lambda draft: seats.add_bot(draft, you, level))
                self._plugin.expect_bot(level)
            case requests.RemovePlayer(player=player):
                await change(lambda draft: seats.remove(draft, you, player, audience.presence.online))
            case requests.SitOut(player=player, out=out):
                await change(lambda draft: seats.sit_out(draft, you, player, out))
            case requests.SwapPeople(player=player, for_player=other):
                await change(lambda draft: seats.swap(draft, you, player, other))
            case requests.ClaimSeat(player=player):
                return await self._claim(player)
            case requests.Withdraw(token=token):
                await change(lambda draft: claims.withdraw(draft, token))
            case requests.Grant(claim=number, allowed=yes):
                await change(lambda draft: claims.settle(draft, you, number, yes, audience.presence.online))
            case requests.PassHost(player=player):
                await change(lambda draft: self._pass_host(draft, player))
            case requests.Cover(player=player):
                await change(lambda draft: self._cover(draft, player))
            case requests.Reclaim():
                await change(lambda draft: absence.reclaim(draft, you))
            case requests.Rename(name=name):
                await change(lambda draft: names.rename(draft, you, name))
                return Accepted()
            case requests.Arrive(stamp=stamp):
                await change(lambda draft: seats.arrive(draft, you, stamp))
            case requests.AskRecap():
                return await self._recap()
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
                return await self._plugin.answer(self._room, you, message)
        return None

    @property
    def _you(self) -> int | None:
        return self._client.player

    @property
    def _plugin(self) -> Plugin:
        return self._plugins[self._room.table.game]

    async def _start(self, draft: Draft) -> None:
        require_host(draft.table, self._you)
        play.start(draft, self._you, await self._plugin.starters(draft.table), self._rng)

    async def _claim(self, player: int) -> ClaimMessage:
        token, numbers = new_token(), []

        def decide(draft: Draft) -> None:
            claims.claim(draft, player, token, self._room.audience.presence.online)
            numbers.append(draft.table.claims[player].number)

        await self._room.change(decide)
        return ClaimMessage(token, numbers[-1])

    def _pass_host(self, draft: Draft, player: int) -> None:
        presence = self._room.audience.presence
        seats.pass_host(draft, self._you, player, presence.host_away, presence.online)

    def _cover(self, draft: Draft, player: int) -> None:
        presence = self._room.audience.presence
        absence.cover(draft, self._you, player, presence.online, presence.overdue)

    async def _recap(self) -> RecapMessage:
        table = self._room.table
        you = seated(table, self._you).id
        known, record = known_seats(table, [you]), await self._room.record()
        return await asyncio.to_thread(lambda: recap_of(record_for(table, record, known), table.seat_of(you)))

    async def _move(self, draft: Draft, message: requests.MakeMove) -> None:
        move = read_event(draft.table.game, message.move)
        if not isinstance(move, Move):
            raise MalformedError("malformed", "That is a chance event, not a move.")
        play.take_turn(draft, self._you, message.seq, move, message.version)
        await self._plugins[draft.table.game].play(draft, move, message)

    async def _hint(self) -> HintMessage:
        table = self._room.table
        player = seated(table, self._you)
        if not (table.house.hints and self._plugin.has_hints):
            raise RefusedError("hints_off", "This table plays without hints.")
        deal, seat, plugin = play.current_deal(table), table.seat_of(player.id), self._plugin
        if seat not in deal.state.waiting():
            raise IllegalError("not_your_turn", "You have no move to make.")
        return await plugin.hint(
            table.seqs[player.id], await plugin.bot_view(deal, seat), deal.state.legal(seat)
        )
