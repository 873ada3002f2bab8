"""Lessons and Practice over HTTP, at an event and in the offline game."""

import minogram
from tests.offline.tabs import Tab
from tests.server.running import refusal


def answer(send, asked, right=True, key="one"):
    position = minogram.Position.parse(asked["position"])
    row, col = min(minogram.solve(position).safe)
    kind = "reveal" if right else "flag"
    return send(question=asked["question"], kind=kind, row=row, col=col, key=key)


def poster(player):
    return lambda **body: player.post("api/practice", json=body).json()


def test_lessons_are_an_events_tutorial(server):
    server.configure(practice=False, attempts=1)
    player = server.visitor()
    player.get(server.link("kiosk"))
    player.join("Test", "Player", "kiosk@example.com")
    view = player.win(player.deal(lesson="subset", step=1))
    assert (view["status"], view["ranked"], view["seconds"]) == ("won", False, 0)
    assert player.get("api/session").json()["player"]
    assert player.get("api/learning").json()["next"] == {"lesson": "subset", "step": 0}
    assert player.get("api/history").json()["games"] == []
    assert b"lesson" not in server.organiser().get("organiser/export.csv").content
    for path, order in (("games", {"strict": True}), ("practice", None)):
        sent = player.post("api/games", json=order) if order else player.get(f"api/{path}")
        assert refusal(sent) == (403, "practice_off")
    ranked = player.deal()
    assert refusal(player.post("api/games", json={"lesson": "chain"})) == (409, "other_game")
    assert player.look(ranked)["ranked"] and player.look(ranked)["status"] == "playing"


def test_a_lesson_waits_beside_a_strict_game_which_is_never_ranked(player):
    free, lesson = player.deal(preset="mini", strict=True), player.deal(lesson="anchor", step=2)
    assert (free["ranked"], player.look(free)["paused"]) == (False, True)
    assert player.deal(lesson="anchor", step=2)["id"] == lesson["id"]
    assert refusal(player.post("api/games", json={"lesson": "magic"})) == (422, "invalid")
    assert refusal(player.send_move(lesson, "slip", (0, 0))) == (422, "invalid")


def test_an_answer_counts_once_and_a_missed_technique_comes_back(player):
    player.win(player.deal(lesson="difference", step=1))
    game = player.get("api/session").json()["game"]
    asked = player.get("api/practice").json()
    marks = [answer(poster(player), asked, right=False) for _ in range(2)]
    assert marks[0] == marks[1] and not marks[0]["right"]
    for _ in range(2):
        assert answer(poster(player), player.get("api/practice").json())["right"]
    path = player.get("api/learning").json()["lessons"]
    assert [sum(each[name] for each in path) for name in ("asked", "right")] == [3, 2]
    assert player.get("api/practice").json()["question"].startswith(marks[0]["technique"])
    assert player.get("api/session").json()["game"] == game


def test_a_question_from_a_game_needs_that_game_finished_and_ones_own(server, player):
    live, other = player.deal(preset="mini"), server.join()
    body = {"question": f"{live['id']}:0", "kind": "flag", "row": 0, "col": 0, "key": "one"}
    assert refusal(player.post("api/practice", json=body)) == (409, "playing")
    assert refusal(other.post("api/practice", json=body)) == (404, "not_found")


def test_own_mistakes_are_mixed_in_until_mended_and_all_of_it_moves_in_a_file(monkeypatch):
    monkeypatch.setattr("minogram.play.practice._OWN_SHARE", 1)
    tab = Tab()
    view = tab.post("games", preset="mini", seed=1)
    layout = tab.database.rows[view["id"]]["steps"][0]["deals"][0]["layout"]
    row, col = divmod("".join(layout).index("*"), 8)
    tab.post(f"games/{view['id']}/moves", turn=0, kind="reveal", row=row, col=col)
    asked = tab.get("practice")
    assert (asked["own"], asked["position"]) == (True, view["position"])
    assert answer(lambda **body: tab.post("practice", **body), asked)["right"]
    other = Tab()
    assert other.load(tab.get("history/file")) == {"added": 1, "known": 0}
    assert other.get("learning") == tab.get("learning")
    assert not other.get("practice")["own"]
