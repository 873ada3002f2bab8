"""An earlier event in today's console, and what its players are told."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from minogram.event.data import archives
from minogram.event.people import directory
from tests.server.running import finish, refusal, wait_for
from tests.server.test_consent import MAY_EMAIL, ask, questions_of, send


@pytest.fixture(autouse=True)
def no_earlier_events(server):
    yield
    server.database.write(archives.save_list, {})


def next_event(server, console):
    """Gives the way to the event that it puts away."""
    assert console.act("next-event").is_redirect
    return re.search(r"organiser/earlier/\w+/", console.get("organiser/data").text)[0]


def test_an_earlier_event_opens_marked_and_read_only_under_todays_sign_in(server, console):
    _, view, person = finish(server, "Earlier")
    way = next_event(server, console)
    finish(server, "Today", email="today@example.com")
    pages = ("", "players", f"players/{person}", f"games/{view['id']}", "find?first_name=earlier")
    for page in (*pages, f"claim?code={view['claim']}", "data"):
        text = console.get(way + page).text
        assert "This is an earlier event" in text and "Today Player" not in text
        assert page == "data" or "Earlier Player" in text
        assert re.findall(r'method="post" action="[./]*(.*?)"', text) == ["organiser/sign-out"]
        assert server.visitor().get(way + page).is_redirect
    assert "Earlier,Player" in console.get(f"{way}export.csv").text
    assert "Earlier,Player" in console.get(f"{way}people.csv?everyone=true").text
    assert "of an earlier event" in console.read_page("organiser/log")
    assert "of the earlier one" in console.read_page("organiser/claim", code=view["claim"])
    assert console.submit("organiser/log", f"{way}players/{person}/erase").status_code == 404
    assert console.get("organiser/earlier/other/").status_code == 404


def test_someone_only_in_an_earlier_event_is_found_and_erased_from_the_console(server, console):
    person = finish(server, "Zyxwv")[2]
    way = next_event(server, console)
    for page in ("players?q=zyx", "find?email=test@example.com"):
        assert f"organiser/players/{person}" in console.get(f"organiser/{page}").text
    assert "Erase this person" in console.read_page(f"organiser/players/{person}")
    console.act(f"players/{person}/erase")
    assert "Zyxwv" not in console.get(f"{way}export.csv").text


def test_a_double_click_puts_one_event_away_and_the_next_may_follow_at_once(server, console):
    finish(server)
    form = console.form("data", "next-event")
    with ThreadPoolExecutor() as clicks:
        answers = list(clicks.map(lambda _: console.act("next-event", **form), range(2)))
    assert sorted(answer.status_code for answer in answers) == [303, 409]
    for _ in range(3):
        next_event(server, console)
    assert len(server.database.read(archives.listed)) == 4


def test_a_no_today_reaches_yesterdays_file_by_itself(server, console):
    ask(console, MAY_EMAIL)
    send(server, "a@example.com", True)
    way = next_event(server, console)
    assert "a@example.com" in console.get(f"{way}people.csv").text
    send(server, "a@example.com", False)
    wait_for(lambda: not server.database.read(archives.behind))
    assert "a@example.com" not in console.get(f"{way}people.csv").text


def test_erasing_everyone_names_what_remains_and_all_events_is_another_step(server, console):
    finish(server)
    next_event(server, console)
    (file,) = server.database.read(archives.listed)
    console.act("erase-everyone", confirmation="erase")
    assert "earlier events remain, in event-" in console.read_page("organiser/data")
    form = console.form("data", "erase-all-events")
    assert form["file"] == file and console.post("organiser/erase-all-events", data=form).is_error
    assert console.act("erase-all-events", all_confirmation="erase all").status_code == 409
    console.post("organiser/erase-all-events", data=form | {"all_confirmation": "ERASE ALL"})
    assert archives.out_of_reach(server.database) == server.database.read(archives.listed) == []


def test_players_keep_their_claim_code_and_hear_of_the_new_event(server, console):
    player, view, person = finish(server)
    next_event(server, console)
    assert "A new event has begun" in player.post("api/games").json()["message"]
    for _ in range(2):
        session = player.get("api/session").json()
        assert not session["ended"] and session["earlier"]["claims"][0]["claim"] == view["claim"]
    console.act(f"players/{person}/erase")
    session = player.get("api/session").json()
    assert session["ended"] and session["earlier"] is None


def test_a_required_question_that_is_added_later_comes_before_a_ranked_deal(
    server, console, player
):
    ask(console, MAY_EMAIL)
    key = ask(console, "I accept the rules", required="true")
    refused = player.post("api/games")
    assert refusal(refused) == (422, "invalid") and list(refused.json()["fields"]) == [key]
    assert not player.deal(daily=True)["ranked"]
    for value, status in ((False, 422), (True, 204)):
        given = {key: {"value": value, "wording": questions_of(server)[1]["wording"]}}
        assert player.post("api/answers", json={"answers": given}).status_code == status
    assert player.deal()["ranked"]


def test_a_join_whose_answer_was_lost_is_stored_once(server):
    tries = [send(server, "a@example.com", key="k" * 20) for _ in range(3)]
    others = [
        send(server, "a@example.com", key="x" * 20),
        send(server, "b@example.com", key="k" * 20),
    ]
    assert len({each.cookies["minogram_player"] for each in tries + others}) == 3
    profile = directory.profile(server.database, directory.id_of(server.database, "a@example.com"))
    assert len(profile.found.players) == 2 and "@" not in tries[-1].text


def test_a_game_says_that_the_closing_ended_it_even_once_the_event_is_open_again(server, player):
    given_up = player.resign(player.deal())
    views = [(player, player.deal()), (other := server.join(), other.deal(daily=True))]
    server.configure(open=False)
    server.configure(open=True)
    assert all(each.look(view)["closed"] for each, view in views)
    assert not player.look(given_up)["closed"]
