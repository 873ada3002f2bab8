"""A player meets the form again: after a lost answer, a new question or a new event."""

import re

import pytest
from playwright.sync_api import expect

from minogram.event import settings
from minogram.event.data import backups
from minogram.event.people import directory
from tests.browser.test_form import QUESTIONS, contacts
from tests.browser.visit import PHONE, TABLET
from tests.server.running import finish


@pytest.fixture(autouse=True)
def no_questions(server):
    server.configure(questions=())


def test_a_join_whose_answer_is_lost_is_stored_once_and_no_email_comes_back(visit, server):
    player, sent, lost = visit(PHONE), [], []

    def lose_two_answers(route):
        answer = route.fetch()
        sent.append((route.request.url, route.request.post_data or ""))
        assert "once@" not in answer.text()
        if route.request.url.endswith("players") and len(lost) < 2:
            lost.append(player.context.clear_cookies())
            return route.abort()
        return route.fulfill(response=answer)

    player.page.route(re.compile("api/(players|email-check)"), lose_two_answers)
    player.open().join(email="once@example.com")
    assert {url.rpartition("/")[2] for url, body in sent if "once@" in body} == {"players"}
    person = directory.id_of(server.database, "once@example.com")
    assert len(lost) == 2 and len(directory.profile(server.database, person).found.players) == 1


def test_a_required_question_that_is_added_later_is_asked_before_the_deal(visit, server):
    player = visit(PHONE).open().join(email="later@example.com")
    player.press("Menu", "Give up", "Give up")
    server.configure(questions=tuple(QUESTIONS))
    player.press("Play again")
    player.page.get_by_label("<b>Team</b>").fill("Late")
    assert player.barriers() == []
    expect(player.page.get_by_label("You may email me")).to_have_count(0)
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_be_hidden()
    assert player.view["status"] == "playing"
    assert re.search("later@example.com.*Late", contacts(server))


def test_a_player_hears_of_the_next_event_and_keeps_their_claim_code(visit, server, tmp_path):
    player = visit(PHONE)
    player.page.clock.install()
    player.open().join(email="keeps@example.com").press("Menu", "Give up", "Give up")
    code = player.dialog.locator("code").inner_text()
    player.press("Play again")
    expect(player.dialog).to_be_hidden()
    backups.archive(server.database, "test", tmp_path / "day.db")
    player.page.clock.run_for(11_000)
    expect(player.dialog).to_contain_text("A new event has begun")
    player.press("Start again")
    expect(player.dialog).to_contain_text(code)
    assert player.barriers() == []
    player.fill_in(email="keeps@example.com")
    expect(player.page.locator(".cell.start")).to_be_visible()
    expect(player.dialog).to_be_hidden()
    player.press("Menu", re.compile("^History"))
    expect(player.dialog).to_contain_text(code)


def test_a_kiosk_says_that_the_event_closed_and_only_what_is_true_of_this_game(visit, server):
    finish(server, email="leader@example.com")
    player = visit(TABLET)
    player.page.clock.install()
    player.open(server.link("kiosk")).join(email="leader@example.com")
    server.configure(open=False)
    server.configure(open=True)
    player.page.clock.run_for(11_000)
    expect(player.dialog.get_by_role("heading")).to_have_text("The event has closed")
    expect(player.dialog).to_contain_text(re.compile("This game’s place.*Minogram, fair deals"))
    expect(player.dialog).to_contain_text("show the code of your highest score")
    player.press("Next player")
    email = player.page.get_by_label("Email", exact=True)
    expect(email).to_have_attribute("autocomplete", "off")
    settings.end_kiosk_mode(server.database, "test")
    player.page.clock.run_for(6000)
    expect(email).to_have_attribute("autocomplete", "email")
