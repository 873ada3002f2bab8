"""A player's place and claim code, the top 8 on phones, and the presets on offer."""

import re

from tests.server.running import finish, refusal
from tests.store.filling import add_game, add_player


def give_up_after(player, moves):
    view = player.deal(preset="minogram")
    for _ in range(moves):
        view = player.move(view, "reveal", player.hidden(view, ".")[0])
    return player.resign(view)


def test_a_finished_ranked_game_has_a_place_and_the_attempts_left(server):
    server.configure(attempts=3)
    assert give_up_after(server.join(), 3)["rank"] == {"place": 1, "of": 1}
    player = server.join()
    assert give_up_after(player, 3)["rank"] == {"place": 2, "of": 2}  # the earlier wins a tie
    assert give_up_after(player, 4)["rank"] == {"place": 1, "of": 2}
    worse = give_up_after(player, 1)
    assert (worse["rank"], worse["attempts_left"]) == ({"place": 1, "of": 2}, 0)
    assert player.look(worse) == worse


def test_a_live_or_unranked_game_has_no_place_or_code(player):
    for view in (player.deal(), player.lose(player.deal(daily=True))):
        assert not view.keys() & {"rank", "claim", "attempts_left"}


def test_typing_the_leaders_email_shows_nothing_of_theirs(server):
    best = give_up_after(server.join(email="leader@example.com"), 4)
    give_up_after(server.join(), 2)
    other = server.join(email="leader@example.com")
    view = give_up_after(other, 1)
    assert view["rank"] == {"place": 2, "of": 2} and view["claim"] != best["claim"]
    assert view["best_claim"] == view["claim"]
    assert refusal(other.get(f"api/games/{best['id']}")) == (404, "not_found")


def test_a_claim_code_says_whether_that_very_result_is_in_the_ranking(server, console):
    def verdict(code):
        return console.read_page("organiser/claim", code=code)

    best = give_up_after(server.join(email="test@example.com"), 3)["claim"]
    _, worse, person = finish(server, "Pretender")
    assert re.fullmatch("[0-9A-Z]{4}-[0-9A-Z]{4}", best)
    retyped = best.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    assert "is the one in the ranking, at place 1" in verdict(retyped)
    assert "not the result in the ranking" in verdict(worse["claim"])
    assert all("No result" in verdict(code) for code in ("", "\0", best[:-1]))
    assert best not in console.read_page(server.link("screen"))
    console.act(f"players/{person}/hide")
    assert "player is hidden" in verdict(best)


def test_phones_get_the_big_screens_top_8_only_if_the_organiser_allows_it(server):
    finish(server, "Test", "Surname", "a@example.com")
    finish(server, "明", "李", "b@example.com")
    give_up_after(server.join("Moveless"), 0)
    phone = server.visitor()
    assert refusal(phone.get("api/top")) == (403, "forbidden")
    server.configure(top_on_phones=True)
    answer = phone.get("api/top")
    assert [row["name"] for row in answer.json()["rows"]] == ["Test S.", "明", "Moveless P."]
    for text in (answer.text, phone.get(server.link("screen")).text):
        assert not re.search("Surname|李|@", text)
    assert phone.get("api/top?preset=expert&fair=false").json()["rows"] == []
    assert refusal(phone.get("api/top?preset=nope")) == (422, "invalid")


def test_the_organiser_chooses_the_presets_and_the_one_that_leads(server, console, player):
    assert player.get("api/session").json()["event"]["offered"] is None
    form = console.form("settings", "settings")
    none = {name: value for name, value in form.items() if not name.startswith("offer.")}
    assert console.post("organiser/settings", data=none).status_code == 422
    two = {"offer.beginner": "true", "offer.mini": "true", "leading": "mini"}
    console.post("organiser/settings", data=none | two)
    assert player.get("api/session").json()["event"]["offered"] == ["mini", "beginner"]
    assert refusal(player.post("api/games", json={"preset": "expert"})) == (403, "forbidden")
    view = player.lose(player.post("api/games").json())
    assert (view["preset"], view["ranked"]) == ("mini", True)
    assert "Test P." in player.read_page(server.link("screen"))


def test_a_claim_names_its_ranking_and_is_green_only_in_the_leading_one(server, console, player):
    lost = player.lose(player.deal(preset="mini"))["claim"]
    page = console.get("organiser/claim", params={"code": lost}).text
    assert "place 1 in Mini, fair deals" in page and "notice good" not in page
    assert "not in the leading ranking, which is Minogram" in page
    server.configure(offered=("mini", "minogram"))
    assert "notice good" in console.get("organiser/claim", params={"code": lost}).text


def test_every_list_has_the_same_people_names_and_scores(server, console):
    add_player(server.database, "First", "Comer", "shared@example.com")
    winner = add_player(server.database, "Best", "Player", "shared@example.com")
    add_game(server.database, winner, status="won", score=718_165.5, finished_at=1)
    give_up_after(server.join("Moveless"), 0)
    for path in ("organiser/", server.link("screen")):
        assert re.search("Best P.*718,166.*Moveless", console.read_page(path))
    contacts = console.get("organiser/people.csv?everyone=true").text
    assert re.findall(r"\n(\w+),Player,[^,]+,(\d)", contacts) == [("Best", "1"), ("Moveless", "2")]
