"""What each client is sent."""

import json
from unittest.mock import patch

import pytest

from huetable.games.match.master import Master
from huetable.tables.messages.states import StateMessages
from huetable.tables.model import facts
from tests.tables.drafts import played, started


def sent(draft, player, public=False):
    return json.loads(StateMessages(draft.table, seconds_left=12.5).to(player, public))


def test_a_player_is_sent_their_own_hand_and_moves_and_a_card_is_seen_face_down():
    draft = played(started("match", ["Ann", 'B "ob"'], hand=15, custom=[["Unseen"]] * 3, seed=1), moves=2)
    color = draft.table.deal.events[-1].color
    ann, bob = sent(draft, 0), sent(draft, 1)
    assert (ann["you"], ann["seq"], ann["legal"], len(ann["view"]["hand"])) == (0, 2, [], 14)
    assert (bob["you"], bob["seq"], len(bob["legal"]), len(bob["view"]["hand"])) == (1, 0, 15, 15)
    assert color not in ann["view"]["hand"]
    assert bob["progress"]["recent"][1:] == [
        {"type": "clue", "seat": 0, "text": "banana"},
        {"type": "face_down", "seat": 0},
    ]
    assert {key: bob["progress"][key] for key in ("waiting", "count", "silent", "seconds_left")} == {
        "waiting": [1],
        "count": 3,
        "silent": True,
        "seconds_left": 12.5,
    }
    assert bob["table"]["players"] == [{"id": 0, "name": "Ann"}, {"id": 1, "name": 'B "ob"', "mark": 1}]
    assert (bob["table"]["options"], bob["table"]["custom_cards"]) == ({"hand": 15}, 3)


@pytest.mark.parametrize("player", [None, 2, 99])
def test_whoever_has_no_seat_or_has_left_it_is_sent_what_a_watcher_is(player):
    draft = played(started("match", "ABC"), moves=1)
    draft.add(facts.Left(2))
    state = sent(draft, player)
    assert (state["you"], state["seat"], state["legal"], state["view"]["hand"]) == (None, None, [], [])


def test_a_shared_device_may_ask_for_the_public_view_too():
    draft = started("match")
    assert "public_view" not in sent(draft, 0)
    assert sent(draft, 0, public=True)["public_view"] == sent(draft, None)["view"] != sent(draft, 0)["view"]


def test_all_watchers_share_one_view():
    table = played(started("master", "ABCD"), moves=5).table
    with patch.object(Master, "view", autospec=True, side_effect=Master.view) as view:
        states = StateMessages(table, None)
        assert len({states.to(None) for _ in range(200)}) == 1
    assert view.call_count == 1
