"""A table is a fold over the facts in its log.

Snapshots store these structs as they are: a new field needs a default, and an old one never changes.
"""

from collections.abc import Iterable
from itertools import count
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.protocol import Chance, Game
from huetable.games.registry import GAMES
from huetable.tables.model import facts, people
from huetable.tables.model.deal import Deal
from huetable.tables.model.house import House, Reaction
from huetable.tables.model.notes import NOTES
from huetable.tables.model.people import Claim, Notice, NoticeKind, Player

CHAT_LINES = 30
REACTIONS_KEPT = 6
NOTICES_KEPT = 8
#: For devices that have yet to fetch their finished games.
DEPARTED_KEPT = 120
#: More than the largest deck.
CARDS_REMEMBERED = 1000


class ChatLine(Struct, frozen=True, omit_defaults=True):
    id: int
    player: int
    name: str
    text: str | None = None
    reaction: Reaction | None = None


class Setup(Struct, frozen=True):
    """How a game was set up when the table went on to another."""

    options: dict[str, Any]
    cards_at: int | None


class Table(Struct, frozen=True):
    code: str
    #: The length of its log, in entries and in bytes.
    version: int = 0
    size: int = 0
    #: The version that clients were last sent a state for: see `Fact.secret`.
    told: int = 0
    #: What it takes to replay the log from the last snapshot on, in ordinary entries.
    unsaved: int = 0
    #: Each player's accepted moves, by id.
    seqs: dict[int, int] = {}
    game: str = ""
    options: dict[str, Any] = {}
    #: The one option that holds the table's own cards, if it is set, and the entry that set it.
    cards: dict[str, Any] = {}
    cards_at: int | None = None
    house: House = House()
    host: int | None = None
    #: Those who lost the role by being away, and have it back when they return. The first comes first.
    deposed: tuple[int, ...] = ()
    #: Everyone, with a seat or not, by id in the order of joining. An id is never used twice.
    players: dict[int, Player] = {}
    joined: int = 0
    #: The game on the table, which stays there once it is over.
    deal: Deal | None = None
    #: How many games have been begun, and how many finished.
    deals: int = 0
    games: int = 0
    chat: tuple[ChatLine, ...] = ()
    #: The cards that are not to come up again until their deck has run out: see `State.card_in`.
    seen: tuple[str, ...] = ()
    #: Its best grade so far, by game: see `State.grade`.
    bests: dict[str, int] = {}
    #: Kept apart from `chat`, so that they push no words out of it.
    reactions: tuple[ChatLine, ...] = ()
    setups: dict[str, Setup] = {}
    #: At a slow table: see `facts.Dated` and `facts.GraceBegun`.
    dated: float = 0
    graced: float | None = None
    notices: tuple[Notice, ...] = ()
    #: By the hash of a token that no longer counts, what it had `played`; and those that a claim replaced.
    departed: dict[str, tuple[int, ...]] = {}
    replaced: tuple[str, ...] = ()
    #: By the player who is claimed.
    claims: dict[int, Claim] = {}

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def own_cards(self) -> list[Any]:
        return next(iter(self.cards.values()), None) or []

    @property
    def in_progress(self) -> bool:
        return self.deal is not None and not self.deal.state.over

    @property
    def host_plays(self) -> bool:
        return self.rules.host_plays(self.options)

    @property
    def conversation(self) -> tuple[ChatLine, ...]:
        return tuple(sorted(self.chat + self.reactions, key=lambda line: line.id))

    def members(self) -> list[Player]:
        return [player for player in self.players.values() if not player.left]

    def member(self, player: int | None) -> Player | None:
        found = None if player is None else self.players.get(player)
        return None if found is None or found.left else found

    def in_turn(self) -> list[Player]:
        """Everyone, in the order in which they get a seat. A host who leads the game always has one."""
        leader = self.host if self.rules.new_leader else None
        return sorted(self.members(), key=lambda player: (player.id != leader, player.place_in_line()))

    def next_up(self) -> list[Player]:
        """Those whom a start would seat, in the order of joining."""
        leader = self.host if self.rules.new_leader else None
        willing = [player for player in self.in_turn() if not player.resting or player.id == leader]
        return sorted(willing[: self.rules.max_seats], key=lambda player: player.id)

    @property
    def seating(self) -> tuple[int, ...]:
        """Ids by seat: those of the game on the table and, between games, any that find a seat free."""
        dealt = self.deal.seating if self.deal else ()
        if self.in_progress:
            return dealt
        free = self.rules.max_seats - sum(not self.players[player].left for player in dealt)
        return (*dealt, *[player.id for player in self.next_up() if player.id not in dealt][:free])

    def seat_of(self, player: int) -> int:
        return self.seating.index(player)

    def after(self, fact: facts.Fact, at: float) -> Self:
        match fact:
            case facts.Moved():
                return self._moved(fact, at)
            case facts.Happened(event=event):
                assert self.deal is not None
                return self._having_seen(event, self.deal)._with_deal(
                    self.deal.after_event(fact, self.version)
                )
            case facts.Started(seating=seating):
                return self._started(seating, at)
            case facts.Stopped(by=by):
                return (self._telling("stopped", by) if by is not None else self)._cleared()
            case facts.GameChosen():
                return self._cleared()._set_up(fact)
            case facts.HouseRulesSet() | facts.TimerRestarted() | facts.Dated() | facts.GraceBegun():
                return self._paced(fact, at)
            case facts.Said() | facts.Reacted():
                return self._having_heard(fact)
        if isinstance(fact, facts.Coming):
            return self._after_coming(fact)
        if isinstance(fact, facts.Seating):
            return self._reseated(fact, at)
        assert self.deal is not None
        notes = self.deal.notes.after(fact, self.deal.state, self.version)
        return replace(self, deal=replace(self.deal, notes=notes))

    def _paced(self, fact: facts.Pace, at: float) -> Self:
        match fact:
            case facts.HouseRulesSet(house=house):
                same = house.time_allowed == self.house.time_allowed
                return replace(self if same else self._timed_from(at), house=house)
            case facts.TimerRestarted():
                assert self.deal is not None
                return replace(self, deal=replace(self.deal, timed_from=at, missed=frozenset(), hurried=None))
            case facts.Dated(date=date):
                return replace(self, dated=date, graced=None)
            case facts.GraceBegun(since=since):
                return replace(self, graced=since)

    def _telling(self, kind: NoticeKind, player: int) -> Self:
        notice = Notice(self.version, kind, player, self.players[player].name)
        return replace(self, notices=(*self.notices, notice)[-NOTICES_KEPT:])

    def _having_heard(self, talk: facts.Talk) -> Self:
        line = ChatLine(self.version, talk.player, self.players[talk.player].name, reaction=talk.reaction)
        if isinstance(talk, facts.Reacted):
            return replace(self, reactions=(*self.reactions, line)[-REACTIONS_KEPT:])
        return replace(self, chat=(*self.chat, replace(line, text=talk.text))[-CHAT_LINES:])

    def _set_up(self, chosen: facts.GameChosen) -> Self:
        options = GAMES[chosen.game].without_cards(chosen.options)
        table = replace(self, game=chosen.game, options=options)
        if self.game not in ("", chosen.game):
            table = replace(table, setups={**self.setups, self.game: Setup(self.options, self.cards_at)})
        if chosen.same_cards:
            return table
        cards = {key: value for key, value in chosen.options.items() if key not in options}
        return replace(table, cards=cards, cards_at=self.version if cards else None)

    def _after_coming(self, fact: facts.Coming) -> Self:
        match fact:
            case facts.Joined(name=name, token_hash=token_hash, bot=bot):
                mark = _lowest_free(player.mark for player in self.players.values())
                points = self.games * people.PAR
                new = Player(
                    id=self.joined, name=name, token_hash=token_hash, bot=bot, mark=mark, points=points
                )
                players, seqs = {**self.players, new.id: new}, {**self.seqs, new.id: 0}
                return replace(self, players=players, seqs=seqs, joined=self.joined + 1)
            case facts.Left(player=player, how=how):
                table = (self._telling(how, player) if how else self)._with_token(player, None)
                return table._with_player(player, left=True)._without_leavers()
            case facts.Claimed(player=player, token_hash=token_hash):
                claim = Claim(100 + self.version % 900, token_hash)
                others = {key: other for key, other in self.claims.items() if other.number != claim.number}
                return replace(self, claims=others | {player: claim})
            case facts.ClaimSettled(player=player, allowed=True):
                old = self.players[player].token_hash or ""
                table = self._telling("seat_moved", player)._with_token(
                    player, self.claims[player].token_hash
                )
                return replace(table, replaced=(*self.replaced, old)[-DEPARTED_KEPT:])
            case facts.ClaimSettled(player=player):
                return self._unclaimed(player)
        return self

    def _reseated(self, fact: facts.Seating, at: float) -> Self:
        match fact:
            case facts.LanguageChosen(player=player, language=language):
                return self._with_player(player, language=language)
            case facts.Renamed(player=player, name=name):
                return self._with_player(player, name=name)
            case facts.Arrived(player=player, stamp=stamp):
                return self._with_player(player, stamp=stamp)
            case facts.Rested(player=player, resting=resting):
                return self._with_player(player, resting=resting)
            case facts.Swapped(joining=joining, leaving=leaving):
                furthest = 1 + max(abs(player.swapped) for player in self.players.values())
                return self._with_player(joining, swapped=furthest)._with_player(leaving, swapped=-furthest)
            case facts.CameLate(player=player):
                assert self.deal is not None
                seating, late = (*self.deal.seating, player), self.deal.latecomers + 1
                return replace(self, deal=replace(self.deal, seating=seating, latecomers=late))
            case facts.HostChanged():
                return self._hosted(fact)
            case facts.Covered(player=player, covered=covered):
                if self.players[player].covered == covered:
                    return self
                return self._with_player(player, covered=covered)._timed_from(at)

    def _with_token(self, player: int, new: str | None) -> Self:
        old, played = self.players[player].token_hash, self.players[player].played
        departed = [*self.departed.items(), *([(old, played)] if old and played else [])]
        table = replace(self, departed=dict(departed[-DEPARTED_KEPT:]))
        return table._with_player(player, token_hash=new)._unclaimed(player)

    def _unclaimed(self, player: int) -> Self:
        return replace(self, claims={key: claim for key, claim in self.claims.items() if key != player})

    def _hosted(self, changed: facts.HostChanged) -> Self:
        deposed = [player for player in self.deposed if self.member(player)]
        if changed.why == "away" and self.host is not None:
            deposed.append(self.host)
        if changed.player in deposed:
            deposed = deposed[: deposed.index(changed.player)]
        table = replace(self, host=changed.player, deposed=tuple(deposed))
        return (
            table._telling("host_back", table.host)
            if changed.why == "back" and table.host is not None
            else table
        )

    def _with_player(self, player: int, **changes: object) -> Self:
        return replace(self, players={**self.players, player: replace(self.players[player], **changes)})

    def _without_leavers(self) -> Self:
        seating = self.deal.seating if self.deal else ()
        players = {key: player for key, player in self.players.items() if key in seating or not player.left}
        return replace(self, players=players, seqs={key: self.seqs[key] for key in players})

    def _cleared(self) -> Self:
        return replace(self, deal=None)._without_leavers()

    def _timed_from(self, at: float) -> Self:
        return replace(self, deal=replace(self.deal, timed_from=at)) if self.deal else self

    def _started(self, seating: tuple[int, ...], at: float) -> Self:
        deal = Deal(
            number=self.deals + 1,
            game=self.game,
            seating=seating,
            state=self.rules.start(len(seating), self.options | self.cards),
            notes=NOTES[self.game](),
            stage_from=self.version + 1,
            to_beat=self.bests.get(self.game),
            moved_at=at,
            timed_from=at,
        )
        return replace(self._cleared(), deal=deal, deals=deal.number)

    def _moved(self, moved: facts.Moved, at: float) -> Self:
        assert self.deal is not None
        deal = self.deal.after_move(moved, at, self.version)
        mover = deal.seating[moved.move.seat]
        return replace(self, seqs={**self.seqs, mover: self.seqs[mover] + 1})._with_deal(deal)

    def _having_seen(self, event: Chance, deal: Deal) -> Self:
        card, seen = deal.state.card_in(event), self.seen
        if card is None:
            return self
        if card in seen:  # The table has been through this deck, and begins it again.
            drawn = (each for each in deal.events if isinstance(each, Chance))
            deck = set(map(deal.state.card_in, (*drawn, *deal.state.odds())))
            seen = tuple(other for other in seen if other not in deck)
        return replace(self, seen=(*seen, card)[-CARDS_REMEMBERED:])

    def _with_deal(self, deal: Deal) -> Self:
        table = replace(self, deal=deal)
        if not deal.state.over:
            return table
        table = replace(table, players=self._after_result(deal))
        if (grade := deal.state.grade()) is not None:
            table = replace(table, bests={**self.bests, deal.game: max(grade, deal.to_beat or 0)})
        return replace(table, games=self.games + 1)

    def _after_result(self, deal: Deal) -> dict[int, Player]:
        scores, winners = deal.state.scores(), deal.state.winners()
        # Places in a game whose results are not for all to see would show in the points.
        discretion = self.rules.discretion
        ranked = (
            not discretion or discretion.named(deal.state, self.options, bool(self.house.discreet)) is None
        )
        seats = range(0 if self.host_plays else 1, len(deal.seating))
        points = people.points_by_place(
            {seat: (seat in winners, scores[seat]) if ranked else (False, 0) for seat in seats}
        )
        return {key: people.after_sitting_out(player) for key, player in self.players.items()} | {
            key: people.after_playing(self.players[key], self.games + 1, seat in winners, points.get(seat))
            for seat, key in enumerate(deal.seating)
        }


def _lowest_free(numbers: Iterable[int]) -> int:
    taken = set(numbers)
    return next(number for number in count() if number not in taken)


class Draft:
    """A change in the making: its facts, and the table as they would leave it."""

    def __init__(self, table: Table, at: float) -> None:
        self.table = table
        self.at = at
        self.facts: list[facts.Fact] = []

    def add(self, *more: facts.Fact) -> None:
        for fact in more:
            self.table = self.table.after(fact, self.at)
            self.facts.append(fact)
