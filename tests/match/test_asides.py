"""What a table adds to a word game: votes, appeals, and prompt cards that do not come round again."""

from random import Random

import pytest

from huetable.catalog.match import appeals, voting
from huetable.catalog.match.notes import WordMoved
from huetable.catalog.match.tallies import Reader
from huetable.games import GAMES
from huetable.games.errors import IllegalError
from huetable.games.match.events import Clue, Play, Prompt
from huetable.tables.errors import RefusedError
from huetable.tables.messages.states import StateMessages
from huetable.tables.model import facts, lobby, play, seats
from huetable.tables.model.house import House
from huetable.tables.model.snapshot import read_snapshot, snapshot_of
from huetable.tables.model.table import Draft, Table


class Party:
    """Each player's id is their seat."""

    def __init__(self, game="match", people=3, bots=0, **options):
        self.draft, self.rng = Draft(Table("BCD234"), 0), Random(1)
        lobby.choose_game(self.draft, GAMES[game], options)
        for number in range(people):
            seats.join(self.draft, f"Player {number}", f"token {number}")
        for _ in range(bots):
            seats.add_bot(self.draft, 0, "normal")
        self.start()

    def start(self):
        play.start(self.draft, 0, self.draft.table.members()[:1], self.rng)

    @property
    def deal(self):
        return self.draft.table.deal

    def move(self, move):
        play.apply(self.draft, facts.Moved(move), self.rng)

    def step(self):
        move = self.deal.state.legal(self.deal.state.waiting()[0])[0]
        self.move(Clue(move.seat, "sun") if isinstance(move, Clue) else move)

    def run_to(self, phase):
        while self.deal.state.phase != phase:
            self.step()

    def vote(self, who, poll, choice):
        you, token = (who, None) if isinstance(who, int) else (None, f"secret of {who}")
        voting.vote(self.draft, you, voting.voter_key(self.draft.table, you, token), str(who), poll, choice)

    def appeal(self, text="籃球"):
        moved = WordMoved(Clue(0, text), words={"en": "basketball"})
        appeals.put_to_table(self.draft, moved, {"message": "It sounds like blue."}, self.rng)

    def answer(self, who, allowed):
        appeals.judge(self.draft, who, self.draft.table.version, allowed, self.rng)

    def told(self):
        states = StateMessages(self.draft.table, None)
        return [states.to(player).decode() for player in (None, *self.draft.table.players)]

    def cards_of(self, games):
        cards = []
        for _ in range(games):
            self.run_to("over")
            cards += [event.card for event in self.deal.events if isinstance(event, Prompt)]
            self.start()
        return cards


def code_of(action, *arguments):
    with pytest.raises((RefusedError, IllegalError)) as raised:
        action(*arguments)
    return raised.value.code


def test_the_room_is_told_how_it_voted_once_the_row_is_revealed():
    party = Party(hand=15, questions=1)
    party.move(Clue(0, "sun"))
    for name, color in {"Eve": "gold", "Dan": "yellow", "Cy": "yellow"}.items():
        party.vote(name, 0, color)
    for seat, color in enumerate(["yellow", "red", "yellow"]):
        party.move(Play(seat, color))
    assert party.deal.notes.crowd is None
    party.step()
    crowd = party.deal.notes.crowd
    assert (crowd.tallies, crowd.voters) == ({0: {"yellow": 2, "gold": 1}}, 3)
    assert crowd.best == [Reader("Cy", 1, 1), Reader("Dan", 1, 1)]
    assert party.deal.state.winners() == []
    assert read_snapshot(snapshot_of(party.draft.table)).deal.notes.crowd == crowd


def test_nothing_that_anyone_is_sent_depends_on_a_vote_for_a_row_that_is_face_down():
    def told(*hidden_votes):
        party = Party(hand=15, questions=2)
        party.run_to("reveal")
        for name, color in hidden_votes:
            party.vote(name, 1, color)
        party.vote("Cy", 0, "red")
        party.vote("Dan", 0, "sky")
        party.step()
        return party.told()

    assert told() == told(("Dan", "orange"), ("Eve", "orange")) == told(("Cy", "black"))
    assert "Cy" in told()[0]


def test_a_vote_is_cast_for_good_on_a_clue_that_has_been_given_and_not_revealed():
    party = Party(questions=2)
    color, gone = party.deal.state.hand(0)[0], party.deal.state.removed[0]
    assert code_of(party.vote, "Cy", 0, color) == "illegal_move"
    party.step()
    assert code_of(party.vote, "Cy", 0, gone) == code_of(party.vote, 1, 0, color) == "illegal_move"
    assert code_of(party.vote, "\u3164", 0, color) == "bad_name"
    party.vote("Cy", 0, color)
    party.vote("Cy", 0, party.deal.state.hand(0)[1])
    party.run_to("reveal")
    party.step()
    assert party.deal.notes.crowd.tallies == {0: {color: 1}}
    assert code_of(party.vote, "Dan", 0, color) == "poll_closed"


def test_a_hundred_watchers_play_along_besides_the_idle_team_until_the_host_turns_it_off():
    party = Party("master", people=4)
    party.step()
    idle = [seat for seat in range(4) if seat not in party.deal.state.waiting()]
    party.vote(idle[0], 0, "red")
    for number in range(100):
        party.vote(f"Watcher {number}", 0, "red")
    assert code_of(party.vote, "One more", 0, "red") == "crowd_full"
    party.vote(idle[1], 0, "sky")
    party.run_to("swap")
    assert party.deal.notes.crowd.tallies == {0: {"red": 101, "sky": 1}}
    party.run_to("play")
    lobby.set_house(party.draft, 0, House(play_along=False))
    assert code_of(party.vote, "Watcher 0", 1, "red") == "play_along_off"
    assert "tallies" not in party.told()[0]


def test_bots_wait_for_a_watcher_only_as_long_as_that_watcher_keeps_voting():
    party = Party("master", people=1, bots=3)
    party.draft.add(facts.Covered(0, covered=True))
    awaited = []
    for poll in range(3):
        party.run_to("play")
        awaited.append(voting.awaits_a_vote(party.draft.table))
        if poll == 0:
            party.vote("Cy", poll, "red")
            assert not voting.awaits_a_vote(party.draft.table)
        party.run_to("swap")
    assert awaited == [False, True, False]


def test_one_yes_gives_the_clue_whoever_has_said_no():
    party = Party()
    party.appeal()
    assert code_of(party.answer, 0, True) == "illegal_move"
    assert code_of(party.answer, None, True) == "not_seated"
    party.answer(1, False)
    assert (party.deal.notes.appeal.against, party.deal.state.phase) == ((1,), "clue")
    party.answer(2, True)
    party.answer(1, True)
    assert (party.deal.notes.appeal, party.deal.state.rows[0].clue, party.draft.table.seqs[0]) == (
        None,
        "籃球",
        1,
    )
    assert party.deal.notes.translations == {"籃球": {"en": "basketball"}}


def test_a_yes_to_an_earlier_appeal_allows_nothing():
    party = Party()
    party.appeal()
    appeals.judge(party.draft, 1, party.deal.notes.appeal.number - 1, True, party.rng)
    assert party.deal.state.phase == "clue"


def test_with_only_bots_to_ask_a_clue_is_allowed_at_once():
    party = Party(people=1, bots=2)
    party.appeal()
    assert party.deal.state.rows[0].clue == "籃球"


def test_a_table_sees_every_prompt_card_before_it_sees_any_again():
    cards = Party(people=2, questions=7).cards_of(18)
    assert sorted(cards[:40]) == sorted(cards[40:80]) == sorted(cards[80:120]) == list(range(40))


def test_a_written_card_is_remembered_when_the_list_around_it_changes():
    old = [[f"Topic {number}"] for number in range(5)]
    party = Party(people=2, deck="none", custom=old)
    party.run_to("over")
    new = [[f"New {number}"] for number in range(5)]
    lobby.choose_game(party.draft, GAMES["match"], {"deck": "none", "custom": new + old})
    party.start()
    assert sorted(party.cards_of(1)) == list(range(1000, 1005))
