"""The routes that the home page asks about a device's tables."""

from tests.support.seats import finish, sit, start


def test_a_tables_state_and_its_games_are_given_for_a_token_in_the_body(site):
    seats = start(sit(site, rounds=1))
    finish(seats)
    code, tokens = seats[0].code, [seats[1].token]
    answer = site.http.post("/api/tables/overview", json={"tables": [{"code": code, "tokens": tokens}]})
    (summary,) = answer.json()["changed"]
    assert (summary["you"], summary["over"], summary["games"]) == ([seats[1].state["you"]], True, 1)
    assert site.http.get(f"/api/tables/{code}/games").json() == {"games": 1}

    games = [site.http.post(f"/api/tables/{code}/games/{n}", json={"tokens": tokens}) for n in (1, 2, 0, "x")]
    assert [game.status_code for game in games] == [200, 404, 400, 400]
    assert games[0].json()["record"] == site.http.get(f"/api/tables/{code}/record").json()


def test_more_than_50_tables_are_refused(site):
    held = {"code": "BBBBBB", "tokens": ["x"]}
    answers = [site.http.post("/api/tables/overview", json={"tables": [held] * n}).json() for n in (50, 51)]
    assert (len(answers[0]["gone"]), answers[1]["code"]) == (50, "malformed")
