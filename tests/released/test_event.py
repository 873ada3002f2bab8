"""A released database or backup opens whole, and its games go on."""

import json

import pytest

from tests.released.stored import EVENT, FILES, put_event_at, within
from tests.server.running import ORGANISER, refusal, running
from tests.terminal.command import minogram


def returning(server, session):
    player = server.visitor()
    player.cookies["minogram_player"] = session["cookie"]
    return player


def check_scores(db_url):
    for command, then in EVENT["commands"].items():
        lines = minogram("scores", *command.split(), "--json", "--db", db_url).out.splitlines()
        rows = [row for row in map(json.loads, lines) if row["finished_at"]]  # it gave no others
        assert within(rows, then) == then, command
    assert minogram("organiser", "list", "--db", db_url).out == "Test Organiser\nZoë\n"


def check_console(server):
    organiser = server.visitor()
    assert organiser.sign_in(*ORGANISER).status_code == 303
    assert "Hid a player" in organiser.read_page("organiser/log")
    rows = organiser.get("organiser/export.csv").content.decode("utf-8-sig").splitlines()
    finished = [row for row in EVENT["export"] if not row.endswith(",")]
    assert [row for row in rows if not row.endswith(",")] == finished
    screen, kiosk = EVENT["links"]
    assert "Tést W." in server.visitor().read_page(screen)
    assert server.visitor().get(kiosk).status_code == 303


def test_a_released_database_opens_whole_and_its_games_go_on(tmp_path, db_url):
    put_event_at(db_url)
    with running(tmp_path, db_url=db_url) as server:
        check_scores(db_url)
        check_console(server)
        for told in EVENT["sessions"]:
            player = returning(server, told)
            for path in ("session", "history"):
                assert within(player.get(f"api/{path}").json(), told[path]) == told[path]
            for then in told["views"]:
                view = player.look(then)
                if then["clock_runs"]:
                    view["seconds"] = then["seconds"]
                assert within(view, then) == then
            if told["views"] and view["status"] == "playing":
                if told["layout"]:
                    assert server.layout(view["id"]) == told["layout"]
                if view["lives"] > 1:
                    view = player.move(view, "reveal", player.hidden(view, "*")[0])
                    assert view["last"]["reshuffled"]
                assert player.win(view)["status"] == "won"
        winner = returning(server, EVENT["sessions"][0])
        assert winner.deal()["ranked"]  # three attempts are used, and a fourth was granted
        assert refusal(winner.post("api/games")) == (403, "no_attempts")


@pytest.mark.parametrize("name", ["backup.sqlite", "event.sqlite"])
def test_a_released_backup_restores_and_is_left_as_it_was(tmp_path, db_url, name):
    before = (FILES / name).read_bytes()
    (tmp_path / name).write_bytes(before)
    assert minogram("scores", "restore", tmp_path / name, "--yes", "--db", db_url).status == 0
    assert (tmp_path / name).read_bytes() == before
    check_scores(db_url)
    with running(tmp_path, db_url=db_url) as server:
        check_console(server)
        for told in EVENT["sessions"]:
            player = returning(server, told)
            for then in told["views"]:
                assert player.look(then)["position"] == then["position"]
