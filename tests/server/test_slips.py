"""Stale pages, double clicks and reloads at the console do no damage."""

import re

from sqlalchemy import Connection, delete

from minogram.event import settings
from minogram.event.organisers import accounts
from minogram.event.people import directory
from minogram.store import schema
from tests.server.running import at_once, finish, running
from tests.store.filling import add_player, add_score


def stored(server):
    return server.database.read(settings.load)


def test_saving_an_untouched_settings_page_changes_nothing(server, console):
    assert console.post("organiser/settings", data=console.form("settings", "settings")).is_redirect
    assert stored(server) == settings.Settings()


def test_an_old_settings_page_neither_reopens_the_event_nor_undoes_a_colleague(server, console):
    form = console.form("settings", "settings")
    server.configure(open=False, attempts=3, notice="A colleague's.")
    del form["practice"]
    console.post("organiser/settings", data=form | {"title": "Mine"})
    assert stored(server) == settings.Settings(
        "Mine", "A colleague's.", open=False, attempts=3, practice=False
    )


def test_a_settings_page_from_a_closed_event_resigns_no_game(server, console):
    server.configure(open=False)
    form = console.form("settings", "settings")
    server.configure(open=True)
    player = server.join()
    view = player.deal()
    console.post("organiser/settings", data=form | {"title": "Mine"})
    assert stored(server).open and player.look(view)["status"] == "playing"


def test_two_edits_of_one_field_are_shown_and_not_overwritten(server, console):
    form = console.form("settings", "settings")
    server.configure(title="Theirs")
    answer = console.post("organiser/settings", data=form | {"title": "Mine"})
    assert answer.status_code == 422 and "“Theirs”" in answer.text and '"Mine"' in answer.text
    assert stored(server).title == "Theirs"


def test_a_tablet_stays_a_kiosk_when_its_link_is_replaced_or_revoked(server, console):
    tablet, link = server.visitor(), server.link("kiosk")
    tablet.get(link)
    for action in ("renew", "revoke"):
        tablet.join("Test", "Player", "test@example.com")
        console.act(f"links/kiosk/{action}")
        tablet.resign(tablet.deal())
        session = tablet.get("api/session").json()
        assert session["kiosk"] and session["player"] is None
        assert server.visitor().get(link).status_code == 404


def test_the_console_ends_kiosk_mode_on_all_tablets_and_remembers_nobody_on_them(server, console):
    link, idle, busy = server.link("kiosk"), server.visitor(), server.visitor()
    idle.cookies["minogram_kiosk"] = "as-version-1-set-it"
    busy.get(link)
    busy.join("Test", "Player", "test@example.com")
    view = busy.deal()
    assert idle.get("api/session").json()["kiosk"]
    console.act("end-kiosks")
    assert idle.get("api/session").json()["kiosk"] is None
    assert busy.win(view)["rank"] and busy.get("api/session").json()["player"] is None
    assert busy.get("api/session").json()["kiosk"] is None
    busy.get(link)
    assert busy.get("api/session").json()["kiosk"]


def test_a_double_click_or_a_second_tab_grants_one_attempt(server, console):
    person = finish(server)[2]
    server.configure(attempts=1)
    first, second = (console.form(f"players/{person}", "grant") for _ in range(2))
    grant = f"organiser/players/{person}/grant"
    answers = at_once(3, lambda n: console.post(grant, data=first if n else second))
    assert all(answer.is_redirect for answer in answers)
    assert directory.profile(server.database, person).attempts_left == 1


def test_a_double_click_sets_up_and_erases_without_reporting_a_failure(tmp_path, db_url):
    with running(tmp_path, db_url=db_url) as server:
        browser, link = server.visitor(), re.search(r"set-up/\S+", server.output)[0]
        form = browser.form(f"../{link}", "") | {"name": "Test", "password": "a password"}
        assert all(each.is_redirect for each in at_once(2, lambda _: browser.post(link, data=form)))
        assert accounts.names(server.database) == ["Test"]
        assert server.visitor().post(link, data=form | {"once": "x"}).status_code == 404
        person = finish(server)[2]
        form, erase = (
            browser.form(f"players/{person}", "erase"),
            f"organiser/players/{person}/erase",
        )
        assert [browser.post(erase, data=form).status_code for _ in range(2)] == [303, 303]


def test_an_expired_session_says_that_nothing_was_saved(tmp_path):
    with running(tmp_path, "--console-only") as server:
        browser = server.organiser()
        form = browser.form("settings", "settings") | {"title": "Lost"}
        server.database.write(Connection.execute, delete(schema.organiser_sessions))
        answer = browser.post("organiser/settings", data=form, follow_redirects=True)
        assert "nothing was saved" in answer.text and stored(server).title == "Minogram"


def test_a_reload_repeats_no_banner(server, console):
    page = console.act("open", open="false").next_request.url
    assert "The event is closed," in console.read_page(page)
    assert "The event is closed," not in console.read_page(page)


def test_every_win_that_is_marked_for_review_can_be_reached(server, console):
    for number in range(21):
        player = add_player(server.database, f"Fast{number}x", email=f"{number}@example.com")
        add_score(server.database, player, seconds=2 - number / 100, at=number, too_fast=True)
    first = console.get("organiser/").text
    assert "Fast0x" not in first and "page=2#review" in first
    assert "Fast0x" in console.read_page("organiser/", page=2)


def test_a_look_up_lists_and_marks_those_who_finished_no_game(server, console):
    finish(server, email="one@example.com")
    server.join(email="two@example.com").deal()
    server.join(email="three@example.com")
    page = console.read_page("organiser/find", first_name="Test", last_name="Player")
    assert "3 people, 1 finished game" in page and page.count("No finished game") == 2


def test_the_top_8_says_when_two_names_share_a_row(server, console):
    finish(server, "First", "Comer")
    assert "also given by" not in console.read_page("organiser/")
    server.join("Second", "Comer", "test@example.com")
    assert "also given by Second Comer" in console.read_page("organiser/")


def test_details_can_be_corrected_but_not_to_anothers_email(server, console):
    person = finish(server, "Tset", email="test@gmial.com")[2]
    finish(server, email="taken@example.com")
    (player,) = directory.profile(server.database, person).found.players
    page = f"players/{person}/details/{player.id}"
    assert "already has" in console.act(page, email="TAKEN@example.com").text
    assert console.act(page, email="no email").status_code == 422
    console.act(page, first_name="Test", email="test@gmail.com")
    assert directory.id_of(server.database, "test@gmail.com") == person
    assert "2 people" in console.read_page("organiser/find", first_name="test", last_name="player")
    assert "gmial" not in console.get("organiser/export.csv").text


def test_correcting_a_shared_email_says_who_else_it_moves(server, console):
    server.join(email="a@example.com")
    person = directory.id_of(server.database, "a@example.com")
    (player,) = directory.profile(server.database, person).found.players
    page = f"organiser/players/{person}/details/{player.id}"
    assert "also given" not in console.get(page).text
    server.join("Other", email="a@example.com")
    assert "also given as <bdi>Other" in console.get(page).text


def test_a_stray_slash_or_a_page_past_the_end_leads_back(console):
    assert console.get("organiser/settings/").headers["location"] == "../../organiser/settings"
    past = console.get("organiser/players?page=9").text
    assert "ends before this page" in past and "page=1" in past
