"""The second half of a double tap does nothing that the first did not."""

import pytest
from playwright.sync_api import expect

from tests.browser.visit import DESKTOP, PHONE, TABLET


def twice(player, target, between=lambda: None):
    """Tap a spot twice, with what the first tap brings up already there for the second."""
    target.hover(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The page's time stands still, so that a slow machine cannot part the two taps.
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 2)
    player.tap(*spot)
    between()
    player.tap(*spot)
    player.page.clock.resume()
    player.settle()


def timed(player):
    player.page.clock.install()
    return player


@pytest.mark.parametrize("screen", [TABLET, DESKTOP], ids=["touch", "mouse"])
def test_double_tap_on_a_button_that_deals_digs_nothing(visit, screen):
    player = timed(visit(screen)).open()

    def dealt():
        expect(player.dialog).to_be_hidden()

    twice_each = [
        (player.fill_in, "Start"),
        (lambda: player.press("New game"), "Intermediate"),
        (lambda: player.press("Menu", "Give up", "Give up"), "Play again"),
    ]
    for prepare, name in twice_each:
        prepare()
        twice(player, player.page.locator("dialog").get_by_role("button", name=name), dealt)
        assert (player.view["status"], player.view["turn"]) == ("playing", 0)


def test_double_tap_on_dig_costs_one_life(play):
    player = timed(play(PHONE)).start_on(" ".join(["*" * 15 + "."] * 16), lives=5)
    player.hit(3, 3)
    lives = player.page.locator("#lives")
    twice(player, player.button("Dig"), lambda: expect(lives).to_have_text("Lives4"))
    player.page.clock.fast_forward(1000)
    player.press("Dig")
    player.settle()
    assert player.view["lives"] == 4


def test_double_click_on_a_mine_costs_one_life(visit):
    player = timed(visit()).start_on("****. ***** *****", lives=5)
    lives = player.page.locator("#lives")
    twice(player, player.cell(1, 1), lambda: expect(lives).to_have_text("Lives4"))
    assert player.view["turn"] == 1


def test_double_click_opens_one_popup(visit):
    player = timed(visit()).start()
    twice(player, player.button("Hint"), lambda: expect(player.dialog).to_be_visible())
    expect(player.page.locator("dialog")).to_have_count(1)
    player.press("Cancel", "Menu")
    twice(player, player.button("History"))
    expect(player.dialog).to_contain_text("Most in a row")
    player.press("Close")
    expect(player.dialog).to_contain_text("Settings")


def test_double_click_in_a_strict_game_is_one_slip(visit):
    player = timed(visit()).start(daily=True)
    twice(player, player.cell(*player.hidden("*")[0]))
    player.settle()
    assert player.view["slips"] == 1
