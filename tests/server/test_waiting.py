"""Games that wait, the player's own day, and a clock that counts no time away."""

import time

from tests.server.running import refusal

FREE = {"preset": "mini", "seed": 1}
DAILY = {"daily": True}


def begun(player, **order):
    return player.move(player.deal(**order), "flag", (0, 0))


def waiting(player):
    return [game["id"] for game in player.get("api/session").json()["waiting"]]


def test_a_free_game_todays_board_and_a_past_days_wait_for_each_other(player):
    free, today = begun(player, **FREE), begun(player, **DAILY)
    past = begun(player, **DAILY, day="2026-01-31")
    assert waiting(player) == [today["id"], free["id"]]
    assert [player.look(each)["paused"] for each in (free, today, past)] == [True, True, False]
    again = player.deal(**DAILY)
    assert (again["id"], again["turn"], again["paused"]) == (today["id"], 1, False)
    assert player.move(free, "flag", (0, 1))["clock_runs"]
    assert player.get("api/session").json()["game"] == free["id"]
    assert [player.look(each)["paused"] for each in (free, today, past)] == [False, True, True]


def test_a_new_game_replaces_only_the_one_of_its_kind_and_names_it_first(player):
    free, past = begun(player, **FREE), begun(player, **DAILY, day="2026-01-31")
    today = begun(player, **DAILY)
    for order, replaced in ((FREE, free), (DAILY | {"day": "2026-01-30"}, past)):
        refused = player.post("api/games", json=order | {"replaces": ""})
        assert refusal(refused) == (409, "other_game")
        assert refused.json()["view"]["id"] == replaced["id"]
        player.deal(**order, replaces=replaced["id"])
        assert player.look(replaced)["resigned"]
    assert player.look(today)["status"] == "playing"


def test_a_ranked_game_never_waits_and_holds_the_others_back(player):
    today, ranked = begun(player, **DAILY), player.deal(preset="mini")
    for answer in (
        player.send_move(today, "flag", (0, 1)),
        player.send_move(today, "flag", (0, 0)),
        player.post(f"api/games/{today['id']}/resume"),
    ):
        assert (refusal(answer), answer.json()["view"]["id"]) == ((409, "other_game"), ranked["id"])
    assert player.deal(**DAILY)["id"] == today["id"]
    assert player.look(ranked)["resigned"]


def test_the_day_is_the_players_own_and_its_board_is_everyones(server, player):
    east, west = (player.deal(**DAILY, utc_offset=minutes) for minutes in (840, -720))
    assert east["day"] > west["day"]
    same = server.join().deal(**DAILY, day=west["day"], utc_offset=840)
    assert server.layout(same["id"]) == server.layout(west["id"])
    assert player.win(player.look(east))["result"]["star"]
    daily = player.get("api/history", params={"utc_offset": 840}).json()["daily"]
    assert (daily["today"], daily["streak"]) == (east["day"], 1)
    assert refusal(player.get("api/calendar", params={"utc_offset": 9999})) == (422, "invalid")


def test_only_an_unranked_clock_is_wound_back_to_where_its_player_left(player):
    for order, is_wound in ((FREE, True), ({"preset": "mini"}, False)):
        view = player.deal(**order)
        time.sleep(0.2)
        back = player.post(f"api/games/{view['id']}/resume", json={"left_at": 0.05}).json()
        flag = {"turn": 0, "moves": [{"kind": "flag", "row": 0, "col": 0}], "left_at": 0.05}
        player.post(f"api/games/{back['id']}/batch", json=flag)
        replay = player.get(f"api/games/{player.resign(back)['id']}/replay").json()
        assert (replay["moves"][0]["seconds"] < 0.2) == is_wound


def test_a_stale_batch_is_told_which_of_its_moves_are_stored(player):
    view = player.move(begun(player, **FREE) | {"turn": 1}, "unflag", (0, 0))
    moves = [{"kind": "flag", "row": 0, "col": col} for col in (0, 1)]
    answer = player.post(f"api/games/{view['id']}/batch", json={"turn": 0, "moves": moves})
    assert (refusal(answer), answer.json()["stored"]) == ((409, "stale"), [0])
