"""From the form to a stored score."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visit import DESKTOP, PHONE, SMALL


def test_form_comes_first_and_cannot_be_dismissed(visit):
    player = visit().open()
    expect(player.dialog).to_contain_text(player.api("session")["event"]["notice"])
    for _ in range(3):
        player.page.keyboard.press("Escape")
    player.page.mouse.click(5, 400)
    player.dialog.evaluate("dialog => dialog.close()")
    expect(player.page.get_by_label("First name")).to_be_visible()
    expect(player.page.get_by_role("gridcell")).to_have_count(0)

    player.press("Info")
    expect(player.dialog.get_by_role("img", name="clue 2 4")).to_be_visible()
    expect(player.dialog.get_by_role("img", name="question mark")).to_be_visible()
    player.press("Close")
    expect(player.dialog.get_by_label("Email")).to_be_visible()


def test_errors_stand_beside_their_field_and_names_may_be_in_any_script(visit):
    player = visit().open()
    player.fill_in(first="  ", last="山田", email="no address")
    first, last, email = map(player.page.get_by_label, ["First name", "Last name", "Email"])
    expect(first).to_have_accessible_description(re.compile("first name"))
    expect(first).to_be_focused()
    expect(email).to_have_attribute("aria-invalid", "true")
    expect(last).to_have_attribute("aria-invalid", "false")
    expect(last).to_have_value("山田")
    player.join(first=" تجربة ", last="山田", email=" test@example.com ")
    assert player.api("session")["player"] == {"first_name": "تجربة", "last_name": "山田"}


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_loss_and_then_a_win_are_told_and_stored(visit, server, screen):
    email = f"width{screen['viewport']['width']}@example.com"
    player = visit(screen).open().join(email=email)
    expect(player.page.get_by_role("gridcell")).to_have_count(256)
    expect(player.note).to_contain_text("Start at the green tick")
    start = player.view["start"]
    expect(player.page.get_by_role("gridcell", name="Safe to start on")).to_have_count(1)
    expect(player.cell(*start)).to_have_accessible_name(re.compile("Safe to start on"))

    player.dig(*start)
    player.dig(*player.hidden("*")[0])
    expect(player.dialog).to_contain_text("You lost")
    expect(player.dialog.locator(".score b")).to_have_text("1")
    player.press("Close")
    expect(player.page.locator(".cell.mine[data-face=H]")).to_have_count(49)
    before = player.rows
    player.hit(*player.hidden(".")[0])
    expect(player.page.locator("#dig")).to_be_disabled()
    assert player.rows == before

    player.press("Result", "Close", "Play again")
    expect(player.page.locator(".cell.mine")).to_have_count(0)
    player.clear_all_but(3)
    while safe := player.hidden("."):
        player.dig(*safe[0])
        player.settle()
    expect(player.dialog).to_contain_text("You won")
    view = player.view
    assert view["ranked"]
    shown = player.dialog.locator(".score b").inner_text()
    assert shown == f"{int(view['score'] + 0.5):,}"
    assert email in server.organiser().read_page("organiser/")


def test_reload_resumes_the_game_and_its_clock(visit):
    player = visit().start()
    player.dig(*player.view["start"])
    player.cell(*player.hidden("*")[0]).click(button="right")
    player.settle()
    expect(player.page.get_by_role("timer")).not_to_have_text("0:00")
    before = player.rows
    player.page.reload()
    expect(player.cells).to_have_count(256)
    assert player.rows == before
    assert player.page.get_by_role("timer").inner_text() != "0:00"
    expect(player.dialog).to_be_hidden()


def test_giving_up_asks_first_and_shows_the_wrong_flags(play):
    player = play().start_on(SMALL)
    player.cell(0, 0).click(button="right")
    player.press("Menu", "Give up", "Cancel")
    assert player.view["status"] == "playing"
    player.press("Menu", "Give up", "Give up")
    expect(player.dialog).to_contain_text("given up")
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile("Wrong"))


def test_markup_in_a_name_or_a_title_shows_as_text(visit, server):
    server.configure(title="<b>Test</b> fair", notice="<b>Test</b> notice")
    player = visit().open()
    expect(player.dialog.get_by_role("heading")).to_have_text("<b>Test</b> fair")
    expect(player.dialog).to_contain_text("<b>Test</b> notice")
    player.join(first="<b>Test</b>", email="markup@example.com")
    expect(player.page).to_have_title("<b>Test</b> fair")
    player.press("Menu", "Give up", "Give up")
    expect(player.dialog).to_contain_text("Thanks for playing, <b>Test</b>.")
    player.press("Close", "Menu")
    expect(player.dialog).to_contain_text("Playing as <b>Test</b> Player")
    player.press("Change player", "Change player")
    expect(player.page.get_by_label("First name")).to_have_value("")
