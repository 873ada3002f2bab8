"""Fingers, as Chromium's own touch input."""

import pytest
from playwright.sync_api import expect

from tests.browser.visit import PHONE, SMALL, TABLET

# The second row's clue is 3 3 3.
WIDE = "*............... *...*...*...**** " + "................ *.*............. " * 7


def on_wide_board(visit, screen=PHONE):
    return visit(screen).start_on(WIDE, rows=[1], cols=[4])


def test_on_small_cells_a_tap_selects_for_dig_and_flag(visit):
    player = on_wide_board(visit)
    player.fingers("Start", player.centre(1, 4))
    expect(player.page.locator(".loupe")).to_contain_text("Row 2 · Col 5")
    player.fingers("Move", (5, 5))
    player.fingers("End")
    expect(player.page.locator(".loupe")).to_be_hidden()

    player.hit(1, 4)
    expect(player.page.locator(".clue.lit")).to_have_text(["3 3 3", "1 14"])
    assert player.view["turn"] == 0
    player.press("Flag")
    player.shows(1, 4, "F")
    player.hit(0, 1)
    player.press("Dig")
    player.shows(0, 1, "2")
    assert min(player.button("Dig").bounding_box()[side] for side in ("width", "height")) >= 48


def test_direct_taps_are_a_setting_that_lasts(visit):
    player = on_wide_board(visit)
    player.press("Menu", "Settings")
    player.page.get_by_label("Acts directly").check()
    player.page.reload()
    player.hit(0, 1)
    player.shows(0, 1, "2")


def test_on_large_cells_a_tap_follows_the_switch(visit):
    player = on_wide_board(visit, TABLET)
    player.hit(0, 1)
    player.shows(0, 1, "2")
    player.press("Flag")
    expect(player.button("Flag")).to_have_attribute("aria-pressed", "true")
    player.hit(0, 0)
    player.shows(0, 0, "F")


@pytest.mark.parametrize("screen", [PHONE, TABLET], ids=["small cells", "large cells"])
def test_long_press_sets_one_flag_with_or_without_a_context_menu(visit, screen):
    player = on_wide_board(visit, screen)
    player.fingers("Start", player.centre(5, 5))
    player.page.wait_for_timeout(600)
    assert player.rows[5][5] == "H"
    player.fingers("End")
    player.fingers("Start", player.centre(7, 7))
    player.page.wait_for_timeout(600)
    player.cell(7, 7).dispatch_event("contextmenu")
    player.fingers("End")
    player.shows(7, 7, "F")
    player.settle()
    view = player.view
    assert (view["turn"], view["moves"], view["position"].count("F")) == (2, 0, 2)


def test_moving_or_a_second_finger_cancels_a_press(visit):
    player = on_wide_board(visit, TABLET)
    x, y = player.centre(6, 6)
    for distance, wait in [(30, 0), (30, 600), (11, 0)]:
        player.fingers("Start", (x, y))
        player.page.wait_for_timeout(wait)
        player.fingers("Move", (x + distance, y))
        player.fingers("End")
    player.fingers("Start", (x, y))
    player.fingers("Start", (x, y), (x + 100, y))
    player.fingers("End")
    player.hit(0, 1)
    player.shows(0, 1, "2")
    assert player.view["turn"] == 1


def test_pinch_zooms_and_the_clues_stay_at_the_edges(visit):
    player = on_wide_board(visit)
    small = player.cell(0, 0).bounding_box()["width"]
    x, y = player.centre(8, 8)
    player.fingers("Start", (x - 30, y), (x + 30, y))
    player.fingers("Move", (x - 60, y), (x + 60, y))
    player.fingers("End")
    expect(player.button("Undo the zoom")).to_be_visible()
    assert player.cell(0, 0).bounding_box()["width"] == 2 * small
    assert player.centre(8, 8) == pytest.approx((x, y), abs=small)

    before = player.centre(8, 8)
    player.fingers("Start", (200, 300))
    player.fingers("Move", (160, 280))
    player.page.wait_for_timeout(200)  # Chromium takes the tap after a flick as a brake
    player.fingers("End")
    assert player.centre(8, 8) == pytest.approx((before[0] - 40, before[1] - 20), abs=1)
    window = player.page.locator(".viewport").bounding_box()
    assert player.page.locator(".clues.across").bounding_box()["x"] == pytest.approx(
        window["x"], abs=4
    )
    assert player.page.locator(".clues.down").bounding_box()["y"] == pytest.approx(
        window["y"], abs=4
    )
    assert player.view["turn"] == 0
    button = player.button("Undo the zoom").bounding_box()
    assert button["y"] + button["height"] <= window["y"]
    player.press("Undo the zoom")
    expect(player.cell(0, 0)).to_have_css("width", f"{small:g}px")


def test_pinch_with_a_finger_off_the_board_zooms_the_board_and_not_the_page(visit):
    player = on_wide_board(visit)
    small = player.cell(0, 0).bounding_box()["width"]
    for beside in ("#note", "#status"):
        box = player.page.locator(beside).bounding_box()
        off = (180, box["y"] + box["height"] / 2)
        on = (180, 380 if beside == "#note" else 180)
        player.fingers("Start", off)
        player.fingers("Start", off, on)
        for step in range(1, 6):
            player.fingers("Move", off, (180, on[1] + (on[1] - off[1]) * step / 10))
        player.fingers("End")
        assert player.page.evaluate("visualViewport.scale") == 1
    assert player.cell(0, 0).bounding_box()["width"] > 1.4 * small


def test_zooming_turning_and_reloading_leave_what_a_tap_does(visit):
    player = on_wide_board(visit)
    expect(player.note).to_contain_text("Tap a cell, then Dig or Flag.")
    player.cell(0, 0).press("+")
    player.cell(0, 0).press("+")
    player.hit(0, 1)
    player.page.set_viewport_size({"width": 1000, "height": 700})
    player.page.reload()
    player.hit(0, 2)
    expect(player.cell(0, 2)).to_have_attribute("aria-selected", "true")
    assert player.cell(0, 2).bounding_box()["width"] > 24
    assert player.view["turn"] == 0


def test_block_is_ticked_only_when_it_is_certain_which_it_is(visit):
    player = visit().start_on("***************. *...*...*...**** ****************", rows=[1])
    for col in (5, 6, 7):
        player.dig(1, col)
    for col in (4, 8):
        player.cell(1, col).click(button="right")
    player.settle()
    expect(player.page.locator(".clue .ticked")).to_have_count(0)
    for col in (1, 2, 3):
        player.dig(1, col)
    expect(player.page.locator(".clue .block").first).to_contain_class("ticked")
    expect(player.page.locator(".clue .block").last).not_to_contain_class("ticked")


def test_flag_switch_lasts_for_its_game_through_a_reload_and_the_analyser(visit):
    player = visit(PHONE).start_on(SMALL)
    player.page.locator("#flag").tap()
    player.page.reload()
    player.shows(0, 2, "H")
    player.hit(0, 2)
    player.shows(0, 2, "F")
    expect(player.page.locator("#spoken")).to_contain_text("flag set")
    player.press("Menu", "Analyser", "Back to the game")
    player.hit(2, 0)
    player.shows(2, 0, "F")
    player.press("New game", "Beginner", "Give up")
    expect(player.cells).to_have_count(81)
    expect(player.page.locator("#dig")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator("#spoken")).to_be_empty()
