"""Nothing that an event does touches home play."""

import json

import pytest

from minogram.event.data import backups, restoring
from minogram.event.people import erasure
from minogram.store import games
from minogram.store.database import Database
from tests.offline.tabs import Tab
from tests.server.running import refusal, running


@pytest.fixture(scope="module")
def home(shared_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    with running(folder, "--casual", db_url=shared_server.db_url) as server:
        yield server


@pytest.fixture
def winner(home, server):
    player = home.visitor()
    player.win(player.deal(preset="mini"))
    return player


def wins(player):
    return player.get("api/history").json()["won"]


@pytest.mark.parametrize("old_cookie", [False, True])
def test_a_visit_to_any_other_server_leaves_it(winner, server, tmp_path, old_cookie):
    with running(tmp_path / "a") as event, running(tmp_path / "b", "--casual") as other_home:
        for other in (server, event, other_home):
            if old_cookie:
                token = winner.cookies["minogram_home"]
                winner.cookies.clear()
                winner.cookies.set("minogram_player", token, "127.0.0.1")
            winner.get(f"{other.url}api/session")
            details = {"first_name": "Test", "last_name": "Player", "email": "a@example.com"}
            winner.post(f"{other.url}api/players", json=details)
            assert winner.get(f"{other.url}api/history").json()["won"] == 0
            assert wins(winner) == 1


def test_closing_archiving_erasing_and_restoring_leave_it(winner, server, tmp_path):
    backups.back_up(server.database, tmp_path / "backup.db")
    winner.win(winner.deal(preset="mini"))
    live = winner.deal(preset="mini")
    backups.archive(server.database, "test", tmp_path / "archive.db")
    erasure.erase_everyone(server.database, "test")
    with restoring.opened(tmp_path / "backup.db") as backup:
        restoring.restore(backup, server.database, keep_access=True)
    assert (wins(winner), winner.look(live)["status"]) == (2, "playing")
    with Database(tmp_path / "archive.db") as archive:
        assert archive.read(games.record, live["id"]) is None


def test_a_backup_brings_it_back_to_a_new_database(winner, server, tmp_path):
    backups.back_up(server.database, tmp_path / "backup.db")
    with running(tmp_path, "--casual") as anew:
        player = anew.visitor()
        player.cookies = winner.cookies
        player.win(player.deal(preset="mini"))
        with restoring.opened(tmp_path / "backup.db") as backup:
            restoring.restore(backup, anew.database, keep_access=True)
        assert wins(player) == 2


def test_its_history_file_loads_in_the_offline_game(winner, player):
    winner.win(winner.deal(daily=True))
    tab, history = Tab(), winner.get("api/history").json()
    assert tab.load(json.loads(winner.get("api/history/file").text)) == {"added": 2, "known": 0}
    assert tab.get("history") == history
    assert tab.get(f"games/{history['games'][0]['id']}")["status"] == "won"
    assert refusal(player.get("api/history/file")) == (403, "forbidden")
