"""Every way to be dealt a game, and which of them are ranked."""

import base64
from datetime import UTC, datetime

import pytest

from minogram.event.people import directory
from minogram.formats import read_replay
from tests.server.running import refusal, running

TATHAM = "9x9:4,4,m00b7d48a3e0231c419200"
LIVES = {"rows": 6, "cols": 7, "mines": 12, "lives": 2, "lines": [2, 2], "flood": "four"}


@pytest.mark.parametrize(
    ("order", "mode", "header"),
    [
        ({"preset": "beginner"}, "preset", "9x9x10"),
        ({"preset": "expert", "fair": True}, "preset", "30x16x99"),
        ({"preset": "intermediate", "seed": 0}, "seed", "16x16x40"),
        ({"rules": {"rows": 99, "cols": 50, "mines": 900}}, "custom", "50x99x900"),
        ({"daily": True, "day": "2026-01-31"}, "daily", "8x8x22"),
        ({"board": TATHAM}, "imported", "9x9x35"),
        ({"board_base64": base64.b64encode(b"\3\2\0\1\2\1").decode()}, "imported", "3x2x1"),
    ],
)
def test_only_a_plain_preset_is_ranked(server, player, order, mode, header):
    view = player.resign(player.opened(player.deal(**order)))
    assert (view["mode"], view["position"].split()[0]) == (mode, header)
    ranking = server.top(view["preset"] or "minogram", view["fair"])
    assert view["ranked"] == (mode == "preset") == bool(ranking)


def test_a_seed_and_the_daily_board_are_the_same_for_everyone(server):
    def layout(**order):
        return server.layout(server.join().deal(**order)["id"])

    assert layout(seed=7) == layout(seed=7) != layout(seed=8)
    assert layout() != layout()
    assert layout(daily=True) == layout(daily=True)
    assert server.join().deal(daily=True)["day"] == datetime.now(UTC).date().isoformat()


def test_a_refused_deal_names_its_field_and_leaves_the_live_game(player):
    live = player.deal()
    for order, field, cause in [
        ({"rules": {"rows": 5, "cols": 5, "mines": 17, "opening": "zero"}}, "mines", "16"),
        ({"rules": {"rows": 100, "cols": 5, "mines": 1}}, "rows", "99"),
        ({"rules": {"rows": 0, "cols": 5, "mines": 1}}, "rows", "1 to 99"),
        ({"rules": {"rows": 5, "cols": 500, "mines": 1}}, "cols", "1 to 50"),
        ({"preset": "hard"}, "preset", "minogram"),
        ({"board": "9x9#12345"}, "board", "seed"),
        ({"board_base64": "é"}, "board", "base64"),
        ({"share": "1abc"}, "share", "link"),
        ({"seed": 2**63}, "seed", "whole number from"),
    ]:
        answer = player.post("api/games", json=order)
        assert refusal(answer) == (422, "invalid") and cause in answer.json()["fields"][field]
    assert player.post("api/games", json={"preset": "expert", "daily": True}).status_code == 422
    assert player.look(live)["status"] == "playing"


def test_a_reshuffle_is_told_and_stored(player):
    view = player.win(player.deal(rules=LIVES, seed=1), but=20)
    mine = player.hidden(view, "*")[0]
    after = player.move(view, "reveal", mine)
    assert (after["status"], after["lives"], after["last"]["hit"]) == ("playing", 1, [list(mine)])
    old, new = (each["position"].splitlines()[1:7] for each in (view, after))
    changed = [[r, c] for r in range(6) for c in range(7) if old[r][c] != new[r][c]]
    assert after["last"]["reshuffled"] and after["last"]["renumbered"] == changed
    over = player.resign(after)  # read back from the database
    assert (over["position"], over["last"]) == (after["position"], after["last"])


def test_a_finished_deal_can_be_shared_and_replayed(server, player):
    view = player.lose(player.move(player.deal(), "flag", (0, 0)))
    code = player.get(f"api/games/{view['id']}/share").json()["code"]
    friend = server.join()
    shared = friend.deal(share=code)
    assert (shared["mode"], shared["ranked"], shared["fair"]) == ("shared", False, True)
    assert server.layout(shared["id"]) == view["layout"]
    assert shared["position"].splitlines()[17:] == view["position"].splitlines()[17:]
    download = player.get(f"api/games/{view['id']}/replay")
    assert "attachment" in download.headers["content-disposition"]
    replay = read_replay(download.content)
    assert (str(replay.game().position), replay.seconds) == (view["position"], view["seconds"])


def test_an_imported_board_starts_with_its_first_reveal(player):
    view = player.deal(board=TATHAM)
    assert (view["turn"], view["position"].splitlines()[5][4]) == (1, "0")
    cleared = player.deal(board='{"layout": ["*..", "...", "..."], "start": [2, 2]}')
    assert (cleared["status"], cleared["three_bv"]) == ("won", 1)


def test_only_an_unranked_game_pauses(player):
    ranked = player.deal()
    assert refusal(player.post(f"api/games/{ranked['id']}/pause")) == (409, "ranked")
    view = player.deal(daily=True)
    paused = player.post(f"api/games/{view['id']}/pause").json()
    assert paused["paused"] and player.look(view)["seconds"] == paused["seconds"] > 0
    assert player.post(f"api/games/{view['id']}/resume").json()["clock_runs"]
    paused = player.post(f"api/games/{view['id']}/pause").json()
    moved = player.move(view, "flag", (0, 0))
    assert moved["clock_runs"] and not moved["paused"] and moved["seconds"] >= paused["seconds"]


def test_history_holds_this_browsers_games(player):
    won = player.win(player.deal(preset="beginner"))
    player.deal(preset="expert")
    player.deal()
    history = player.get("api/history").json()
    assert (history["played"], history["streak"]) == (1, 1)
    assert history["bests"][0]["seconds"] == won["seconds"]
    assert history["games"][0]["three_bv"] == won["three_bv"] > 0


def test_help_needs_consent_and_then_unranks(server, player):
    view = player.deal()
    path = f"api/games/{view['id']}/odds"
    assert refusal(player.post(path, json={})) == (409, "would_unrank")
    assert player.look(view)["ranked"]
    assert player.post(path, json={"unrank": True}).status_code == 200
    view = player.resign(player.move(view, "flag", (0, 0)))
    assert (view["ranked"], view["helped"], server.top()) == (False, True, [])


def test_the_analyser_refuses_the_clue_lines_of_a_live_ranked_game(server, player):
    view = player.deal()
    lines = view["position"].splitlines()
    swap = {"row": "col", "col": "row"}
    turned = [*lines[:17], *(swap[clue[:3]] + clue[3:] for clue in lines[17:])]
    other = server.join()

    def analyse(asker, lines):
        return asker.post("api/analysis", json={"position": "\n".join(lines)})

    for asker, asked in [(player, lines[:18]), (other, lines[:19]), (other, turned)]:
        assert refusal(analyse(asker, asked)) == (403, "live_ranked")
    assert analyse(other, lines[:17]).status_code == 200
    player.resign(view)
    assert analyse(player, lines).status_code == 200


def test_without_practice_only_the_events_own_games_are_dealt(server, player):
    server.configure(practice=False, fair=False)
    for order in ({"daily": True}, {"seed": 1}, {"rules": LIVES}, {"fair": True}):
        assert refusal(player.post("api/games", json=order)) == (403, "practice_off")
    view = player.deal()
    assert view["ranked"] and not view["fair"]
    help_ = player.post(f"api/games/{view['id']}/odds", json={"unrank": True})
    assert refusal(help_) == (403, "practice_off") and player.look(view)["ranked"]
    analysis = player.post("api/analysis", json={"position": "2x1x1\nHH"})
    assert refusal(analysis) == (403, "analyser_off")


def test_a_casual_server_asks_for_nothing_and_ranks_nothing(tmp_path, db_url):
    with running(tmp_path, "--casual", db_url=db_url) as server:
        server.configure(open=False, attempts=1, practice=False)  # as an event left it
        visitor = server.visitor()
        assert visitor.deal(daily=True)["mode"] == "daily"
        view = visitor.win(visitor.deal(preset="beginner"))
        assert not view["ranked"] and visitor.get("api/history").json()["won"] == 1
        session = server.visitor().get("api/session").json()
        assert session["event"]["open"] and session["event"]["attempts"] is None
        assert session["event"]["casual"] and session["player"] is not None
        assert server.top("beginner") == [] and directory.search(server.database, "", 1) == ([], 0)
        with running(tmp_path, db_url=db_url) as strict:
            assert refusal(visitor.post(f"{strict.url}api/games")) == (401, "no_session")
