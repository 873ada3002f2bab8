import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from minogram.offline.worker import answering
from tests.offline.tabs import Tab
from tests.play.playing import DAY, NOON
from tests.released.stored import SECOND

SAVED = Path(__file__).with_name("history-1.json")


def test_tab_that_loses_a_race_does_not_fork_the_game():
    one = Tab()
    two, view = Tab(one.database), one.post("games", preset="beginner")
    move = {"turn": 0, "kind": "flag", "row": 5, "col": 5}
    one.database.before_write = lambda: two.send("POST", f"games/{view['id']}/moves", move)
    refusal = one.flag(view)
    assert (one.status, refusal["code"], refusal["view"]["turn"]) == (409, "stale", 1)
    assert Tab(one.database).get(f"games/{view['id']}")["position"].count("F") == 1


def test_games_played_while_storage_was_full_are_stored_once_it_has_room():
    tab = Tab()
    view = tab.post("games", preset="mini")
    tab.database.full = True
    tab.flag(view)
    for _ in range(3):
        tab.finish(preset="beginner")
    assert (tab.kept, len(tab.get("history")["games"])) == (False, 4)
    assert len(tab.get("history/file")["games"]) == 4
    tab.database.full = False
    tab.finish(preset="beginner")
    assert tab.kept
    assert Tab(tab.database).get("history") == tab.get("history")


def test_game_in_play_is_stored_again_after_the_browser_clears_its_storage():
    tab = Tab()
    view = tab.flag(tab.post("games", preset="mini"))
    tab.database.head, tab.database.rows = None, {}
    tab.flag(view, 1)
    assert Tab(tab.database).get(f"games/{view['id']}")["turn"] == 2


def test_refusals_are_those_of_the_table():
    tab = Tab()
    assert (tab.get("games/none")["code"], tab.status) == ("not_found", 404)
    assert (tab.get("nothing")["code"], tab.status) == ("not_found", 404)
    assert (list(tab.post("games", seed="1")["fields"]), tab.status) == (["seed"], 422)
    first = tab.post("games", key="once")
    assert tab.post("games", key="once")["id"] == first["id"]
    assert tab.post("games", replaces="older")["code"] == "other_game"


def test_same_day_on_two_devices_is_one_day_and_large_seeds_survive():
    one, two = Tab(), Tab()
    one.finish(daily=True)
    two.finish(daily=True)
    seeded = two.finish(preset="mini", seed=2**63 - 1)
    assert one.load(two.get("history/file")) == {"added": 2, "known": 0}
    assert one.get("history")["played"] == 3
    assert list(one.get("calendar")["days"].values()) == ["played"]
    assert one.database.rows[seeded["id"]]["record"]["seed"] == str(2**63 - 1)


def test_file_of_version_1_opens_whole():
    tab = Tab()
    assert tab.load(json.loads(SAVED.read_text())) == {"added": 3, "known": 0}
    assert tab.load(json.loads(SAVED.read_text())) == {"added": 0, "known": 3}
    history = tab.get("history")
    assert [game["won"] for game in history["games"]] == [False, False, True]
    for game in history["games"]:
        assert tab.get(f"games/{game['id']}/review")["total"] == game["clicks"]


@pytest.mark.parametrize(
    "damage",
    [
        {"status": "playing"},
        {"helped": []},
        {"seconds": -1.0},
        {"seconds": 1e308},
        {"seconds": 1e-320},
        {"finished_at": 1e13},
        {"three_bv": 10**400},
        {"rules": "{}"},
        {"mode": "daily", "seed": "20261399"},
        {"mode": "other"},
    ],
)
def test_a_bad_record_is_named_and_nothing_is_added(damage):
    tab, file = Tab(), json.loads(SAVED.read_text())
    file["games"][1]["record"] |= damage
    assert "Game 2" in tab.load(file)["message"]
    assert "newer" in tab.load(file | {"version": 3})["message"]
    assert tab.database.rows == {}


def test_a_game_that_breaks_the_rules_is_refused_as_it_is_opened():
    tab, file = Tab(), json.loads(SAVED.read_text())
    file["games"][1]["record"]["status"] = "won"
    tab.load(file)
    assert "damaged" in tab.get(f"games/{file['games'][1]['record']['id']}")["message"]
    assert len(tab.get("history")["games"]) == 3


@pytest.mark.parametrize("source", ["storage", "file"])
def test_what_a_wrong_clock_and_midnight_spoiled_comes_back(source, monkeypatch):
    monkeypatch.setattr(answering, "time", SimpleNamespace(time=lambda: NOON + 4 * DAY))
    tab = Tab()
    if source == "file":
        tab.load(json.loads((SECOND / "history.json").read_text()))
    else:
        vars(tab.database).update(json.loads((SECOND / "offline-storage.json").read_text()))
        view = tab.get(f"games/{tab.get('session')['game']}")
        assert (view["seconds"], tab.flag(view, 1)["turn"]) == (6, 2)
    history, month = Tab(tab.database).get("history"), tab.get("calendar")
    assert (history["daily"]["streak"], history["bests"][0]["times"]) == (5, [20, 25])
    assert month["stars"] == ["2026-02-01", "2026-02-02", "2026-02-03"]


def test_a_waiting_game_is_measured_against_the_best_that_a_load_brought():
    tab = Tab()
    view = tab.post("games", preset="mini")
    tab.load(json.loads((SECOND / "history.json").read_text()))
    tab.post(f"games/{view['id']}/resign")
    assert tab.database.rows[view["id"]]["record"]["to_beat"] == 20


def test_games_wait_in_every_tab():
    tab = Tab()
    free, daily = tab.flag(tab.post("games", preset="mini")), tab.post("games", daily=True)
    other = Tab(tab.database)
    assert [game["id"] for game in other.get("session")["waiting"]] == [free["id"]]
    assert other.flag(free, 1)["turn"] == 2
    assert tab.get(f"games/{daily['id']}")["paused"]
    assert (tab.post("games", daily=True)["id"], tab.status) == (daily["id"], 201)


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_games_that_wait_for_storage_outlast_a_second_tab(trouble):
    tab = Tab()
    first = tab.flag(tab.post("games", preset="mini"))
    setattr(tab.database, trouble, True)
    tab.post(f"games/{tab.flag(first, 1)['id']}/resign")
    setattr(tab.database, trouble, False)
    Tab(tab.database).finish(daily=True)
    tab.get("session")
    history = Tab(tab.database).get("history")
    assert (tab.kept, history["played"], history["games"][0]["clicks"]) == (True, 2, 2)
