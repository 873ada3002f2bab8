"""What a player sees of the organiser's settings."""

import re

import pytest
from playwright.sync_api import expect

from minogram.event.people import directory, erasure
from tests.browser.visit import TABLET


@pytest.fixture(autouse=True)
def usual_settings(server):
    server.configure(open=True, attempts=None, practice=True, idle_seconds=90)


def test_closed_event_says_so_and_goes_on_when_it_opens(visit, server):
    server.configure(open=False)
    player = visit()
    player.page.clock.install()
    player.open()
    expect(player.dialog).to_contain_text("The event is closed")
    player.page.clock.resume()
    assert player.barriers() == []
    server.configure(open=True)
    player.page.clock.fast_forward(6000)
    player.join()


def test_closing_the_event_ends_a_game_with_the_reason(visit, server):
    player = visit().start()
    server.configure(open=False)
    player.dig(0, 0)
    expect(player.dialog).to_contain_text("The event has closed")
    player.press("Play again")
    expect(player.dialog).to_contain_text("The event is closed")


def test_attempts_are_announced_and_then_refused(visit, server):
    server.configure(attempts=1)
    player = visit().open()
    expect(player.dialog).to_contain_text("one ranked game")
    player.join(email="once@example.com").press("Hint")
    expect(player.dialog).to_contain_text("still uses up an attempt")
    player.press("Cancel", "Menu", "Give up", "Give up", "Play again")
    expect(player.dialog).to_contain_text("No attempts left")

    returning = visit().open()
    returning.fill_in(email="ONCE@example.com")
    returning.press("Start")
    expect(returning.dialog).to_contain_text("No attempts left")
    assert returning.barriers() == []
    returning.press("OK", "Daily board")
    expect(returning.note).to_contain_text("Daily board")


def test_no_attempt_is_spent_without_being_asked_for(visit, server):
    server.configure(attempts=2)
    player = visit().open().join(email="twice@example.com")
    ranked = player.view["id"]
    player.dig(*player.view["start"])
    player.press("New game", "Daily board")
    expect(player.dialog).to_contain_text("its attempt stays spent")
    player.press("Cancel")
    assert (player.view["id"], player.view["status"]) == (ranked, "playing")
    player.press("Daily board", "Give up")
    expect(player.page.locator("#kind")).to_contain_text("Daily board")
    player.press("Menu", "Give up", "Give up", "New game")
    expect(player.dialog).to_contain_text("New game")
    assert player.view["mode"] == "daily"


def test_kiosk_forgets_a_player_whom_it_turns_away(visit, server):
    server.configure(attempts=1)
    server.join(email="spent@example.com").deal()
    player = visit(TABLET).open(server.link("kiosk"))
    player.fill_in(email="spent@example.com")
    player.press("Start")
    expect(player.dialog).to_contain_text("No attempts left")
    player.press("OK")
    expect(player.page.get_by_label("Email")).to_have_value("")
    assert player.api("session")["player"] is None


def test_without_practice_the_coach_and_unranked_games_are_not_offered(visit, server):
    server.configure(practice=False)
    player = visit().start()
    expect(player.page.locator("#dock").get_by_role("button")).to_have_text(
        ["Pencil", "Dig", "Flag"]
    )
    player.press("New game")
    expect(player.button("Expert")).to_be_visible()
    expect(player.button("Custom")).to_be_hidden()


def test_player_erased_mid_game_gets_a_clean_message(visit, server):
    player = visit().open().join(email="erased@example.com")
    erasure.erase(
        server.database, "test", directory.with_email(server.database, "erased@example.com")
    )
    player.dig(0, 0)
    expect(player.dialog).to_contain_text("Your details have been erased")
    assert player.barriers() == []
    player.press("Start again")
    expect(player.page.get_by_label("First name")).to_have_value("")


def test_kiosk_forgets_its_player_after_the_game(visit, server):
    player = visit(TABLET).open(server.link("kiosk")).join()
    player.dig(*player.hidden("*")[0])
    expect(player.dialog).to_contain_text(re.compile("You lost.*(a guess|a certain mine)"))
    player.press("Next player")
    expect(player.page.get_by_label("Email")).to_have_value("")
    expect(player.page.get_by_label("Email")).to_have_attribute("autocomplete", "off")
    assert player.api("session")["player"] is None


def test_idle_kiosk_warns_then_resigns_and_clears_a_half_filled_form(visit, server):
    player = visit(TABLET)
    player.page.clock.install()
    player.open(server.link("kiosk")).join(email="idle@example.com")
    player.page.clock.fast_forward(81_000)
    expect(player.toast).to_contain_text("Still there?")
    player.page.clock.fast_forward(10_000)
    player.page.get_by_label("First name").fill("Left behind")
    assert player.api("session")["player"] is None
    person = directory.id_of(server.database, "idle@example.com")
    assert re.search(
        "(?i)resigned|gave up|lost", server.organiser().read_page(f"organiser/players/{person}")
    )
    player.page.clock.fast_forward(91_000)
    expect(player.page.get_by_label("First name")).to_have_value("")
