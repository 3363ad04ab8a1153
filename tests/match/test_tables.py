"""Translations, appeals and votes, as a program on a socket has them."""

import json

from tests.support import seats

NAMES = ("Ann Brown", "Bob")


def clue(text):
    return {"type": "clue", "seat": 0, "text": text}


def test_a_person_s_clue_is_translated_for_the_table_and_the_record_and_bots_hear_the_sense_picked(site):
    (ann,) = seats.sit(site, "match", NAMES[:1], hand=15, questions=1)
    ann.do(type="add_bot")
    ann.do(type="start")
    ann.send(type="check_clue", text="شیر")
    checked = ann.next("verdict")
    lion = checked["senses"][1]["words"]
    assert (checked["words"]["en"], lion["en"]) == ("milk", "lion")
    assert ann.refused(type="move", seq=0, move=clue("شیر"), words={"en": "gold cat"}) == "illegal_clue"
    assert ann.refused(type="move", seq=0, move=clue("شیر"), words={"en": "a\nb"}) == "illegal_move"
    assert ann.do(type="move", seq=0, move=clue("شیر"), words=lion)["progress"]["translations"] == {
        "شیر": lion
    }
    seats.finish_against_bots(ann)
    assert ann.state["view"]["rows"][0]["cards"][1] in ("gold", "yellow", "brown", "orange")
    assert site.http.get(f"/api/tables/{ann.code}/record").json()["translations"] == {"شیر": lion}


def test_the_table_may_allow_a_homophone_but_never_a_color(site):
    ann, bob = seats.start(seats.sit(site, "match", NAMES))
    assert ann.refused(type="move", seq=0, move=clue("籃球")) == "illegal_clue"
    assert ann.refused(type="appeal", seq=0, move=clue("藍莓")) == "illegal_clue"
    assert bob.refused(type="appeal", seq=0, move={**clue("籃球"), "seat": 1}) == "not_your_turn"
    appeal = ann.do(type="appeal", seq=0, move=clue("籃球"))["progress"]["appeal"]
    assert (appeal["words"]["en"], appeal["verdict"]["part"]) == ("basketball", "籃")
    assert bob.do(type="allow", appeal=appeal["number"])["view"]["rows"][0]["clue"] == "籃球"


def test_a_watcher_gets_their_own_votes_back_and_nobody_else_hears_of_them(site):
    ann, _ = seats.start(seats.sit(site, "match", NAMES, hand=15))
    ann.move(clue("sun"))
    heard = len(ann.heard)
    for token, vote, votes in [
        ("cy's secret", {"poll": 0, "choice": "gold", "name": "Cy"}, {"0": "gold"}),
        ("cy's secret", {}, {"0": "gold"}),
        ("another one", {}, {}),
    ]:
        watcher = seats.Seat(site, ann.code, None)
        watcher.send(type="vote", token=token, **vote)
        assert watcher.next("votes")["votes"] == votes
        watcher.close()
    ann.synced()
    assert len(ann.heard) == heard + 1


def test_a_shared_device_is_told_the_version_after_a_vote_so_that_its_sockets_keep_in_step(site):
    ann, _ = seats.start(seats.sit(site, "match", NAMES, hand=15))
    version = ann.move(clue("sun"))["version"]
    with seats.connect(seats.socket_url(site, ann.code)) as shared:
        shared.send(json.dumps({"type": "hello", "token": ann.token, "public": True}))
        before = json.loads(shared.recv(60))
        watcher = seats.Seat(site, ann.code, None)
        watcher.do(type="vote", token="cy's secret", name="Cy", poll=0, choice="gold")
        assert json.loads(shared.recv(60)) == {**before, "version": version + 1}
        watcher.close()


def test_presence_has_the_languages_in_which_the_table_is_read_while_a_phone_sleeps_too(site):
    ann, bob = seats.sit(site, "match", NAMES, social=True)
    ann.send(type="language", language="fa")
    bob.send(type="language", language="en")
    ann.until(lambda presence: presence.get("languages") == ["en", "fa"], "presence")
    bob.close()
    assert ann.until(lambda presence: presence["online"] == [0], "presence")["languages"] == ["en", "fa"]
    ann.do(type="remove", player=1)
    ann.send(type="language", language="zh-Hans")
    ann.until(lambda presence: presence.get("languages") == ["zh-Hans"], "presence")


def test_a_row_keeps_the_sense_that_it_was_given_with_in_the_record_and_its_replay(site):
    both = ann, bob = seats.start(seats.sit(site, "match", NAMES, questions=2))
    given = ann.do(type="move", seq=0, move=clue("شیر"), words={"en": "lion"})
    lion = given["progress"]["translations"]["شیر"]
    while len(bob.synced()["view"]["rows"]) < 2:
        seats.step(both, lambda state: state["legal"][0])
    progress = bob.move({**clue("شیر"), "seat": 1})["progress"]
    assert (progress["row_translations"], progress["translations"]["شیر"]["en"]) == ({"0": lion}, "milk")
    while not ann.synced()["over"]:
        seats.step(both, lambda state: state["legal"][0])
    record = site.http.get(f"/api/tables/{ann.code}/record")
    replay = site.http.post("/api/replay", content=record.content)
    assert record.json()["row_translations"] == replay.json()["row_translations"] == {"0": lion}


def test_a_watcher_s_new_name_reaches_the_leaderboard(site):
    both = ann, _ = seats.start(seats.sit(site, "match", NAMES, hand=15, questions=1))
    ann.move(clue("sun"))
    watcher = seats.Seat(site, ann.code, None)
    watcher.do(type="vote", token="cy's secret", name="Cy", poll=0, choice="red")
    while not ann.synced()["over"]:
        seats.step(both, lambda state: state["legal"][0])
    watcher.do(type="vote", token="cy's secret", name="Cyrus")
    assert [each["name"] for each in ann.synced()["progress"]["crowd"]["best"]] == ["Cyrus"]
    watcher.close()
