"""A database with questions, answers, an archive and home play opens whole."""

import json
import shutil

from tests.released.stored import SECOND, put_event_at, within
from tests.released.test_event import returning
from tests.server.running import running
from tests.server.test_consent import contacts
from tests.terminal.command import minogram

TOLD = json.loads((SECOND / "event.json").read_text("utf-8"))


def check_games(player, told):
    history = player.get("api/history").json()
    for part in ("games", "bests"):
        assert within(history[part], told["history"][part]) == told["history"][part]
    for then in told["views"]:
        view = player.look(then)
        assert (view["position"], view["status"]) == (then["position"], then["status"])
    return view


def test_the_event_opens_whole_and_its_games_go_on(tmp_path, db_url):
    put_event_at(db_url, SECOND)
    with running(tmp_path, db_url=db_url) as server:
        assert within(contacts(server.organiser()), TOLD["contacts"]) == TOLD["contacts"]
        for told in TOLD["event"]:
            player = returning(server, told)
            if (view := check_games(player, told))["status"] == "playing":
                assert player.win(view)["rank"]


def test_home_play_opens_with_its_old_cookies_and_what_was_spoiled_comes_back(tmp_path, db_url):
    put_event_at(db_url, SECOND)
    with running(tmp_path, "--casual", db_url=db_url) as server:
        player = returning(server, TOLD["home"])
        assert player.win(check_games(player, TOLD["home"]))["status"] == "won"
        day = TOLD["home"]["history"]["daily"]["today"]
        month = player.get("api/calendar", params={"month": day[:7]}).json()
        assert (month["days"], month["stars"], month["best_streak"]) == ({day: "counted"}, [], 1)
        assert player.get("api/history").json()["played"] == 4

        joined = TOLD["event"][-1]  # who gave their details, and then played at home
        assert minogram("scores", "erase", "--all", "--yes", "--db", db_url).status == 0
        person = returning(server, joined)
        history = person.get("api/history").json()
        assert history["bests"] == joined["history"]["bests"]
        assert person.look(history["games"][0])["layout"] == joined["views"][-1]["layout"]


def test_the_archive_opens_whole(tmp_path):
    archive = shutil.copy(SECOND / "archive.sqlite", tmp_path)
    with running(tmp_path, "--console-only", db_url=f"sqlite:///{archive}") as server:
        assert within(contacts(server.organiser()), TOLD["archived"]) == TOLD["archived"]
