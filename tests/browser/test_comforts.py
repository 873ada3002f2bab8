"""Pencil marks, short cuts, sound, and keys and taps that come a moment too late."""

import re

from playwright.sync_api import expect

from tests.browser.visit import PHONE, SMALL

MAYBE = re.compile("Maybe a mine")
COUNT_TONES = """
window.tones = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { window.tones += 1; start.call(this, at); };
"""


def test_pencil_marks_by_touch_mouse_and_key_outlast_a_reload_and_are_no_move(visit):
    player = visit(PHONE).start()
    player.hit(0, 0)
    player.press("Pencil")
    player.cell(0, 1).click(modifiers=["Shift"])
    for col in (2, 3, 3):
        player.cell(0, col).press("m")
    player.page.reload()
    expect(player.page.get_by_role("gridcell", name=MAYBE)).to_have_count(3)
    assert (player.view["turn"], player.view["ranked"]) == (0, True)
    for _ in range(2):
        player.cell(0, 0).press("f")
    expect(player.page.get_by_role("gridcell", name=MAYBE)).to_have_count(2)
    player.press("New game", "Intermediate")
    expect(player.page.get_by_role("gridcell", name=MAYBE)).to_have_count(0)


def test_flag_switch_chords_a_number_which_then_fades_and_can_be_kept(visit):
    player = visit(PHONE).start_on(SMALL)
    player.hit(0, 1)
    player.shows(0, 1, "1")
    player.press("Flag")
    player.hit(0, 1)
    expect(player.page.locator("[data-near]")).to_have_count(5)
    player.hit(0, 2)
    expect(player.cell(0, 1)).not_to_contain_class("spent")
    player.hit(0, 1)
    player.shows(1, 2, "1")
    expect(player.cell(0, 1)).to_contain_class("spent")
    player.press("Menu", "Settings")
    player.page.get_by_label("Keep the Flag switch").check()
    player.start(preset="beginner")
    expect(player.page.locator("#flag")).to_have_attribute("aria-pressed", "true")


def test_tap_on_a_clue_opens_its_line_once_the_flags_give_it(visit):
    player = visit(PHONE).start_on("..*.. ***** ...*. *****", rows=[0, 2])
    clue = player.page.locator(".clue").first
    player.cell(0, 1).press("f")
    clue.tap()
    expect(player.note).to_contain_text("press its clue")
    assert player.rows[0] == "HFHHH"
    for cell in [(0, 1), (0, 2)]:
        player.cell(*cell).press("f")
    clue.tap()
    clue.tap()
    player.settle()
    view = player.view
    assert (player.rows[0], view["turn"], view["last"]["kind"]) == ("??F??", 7, "reveal")
    player.cell(2, 3).press("f")
    player.cell(2, 3).press("l")
    expect(player.dialog).to_contain_text("You won")


def test_digging_an_empty_cells_diagonal_teaches_the_short_cut_until_it_is_taken(visit):
    player = visit().start_on(SMALL)
    player.dig(0, 0)
    player.shows(0, 0, "0")
    expect(player.note).to_be_empty()
    player.dig(1, 1)
    expect(player.note).to_contain_text("to open its diagonals")
    player.start_on(SMALL, rows=[3])
    for cell, shown in [((0, 0), (0, 1, "1")), ((0, 0), (1, 1, "2")), ((0, 4), (0, 3, "1"))]:
        player.dig(*cell)
        player.shows(*shown)
    player.dig(1, 3)
    player.shows(1, 3, "2")
    expect(player.note).to_be_empty()


def test_hold_time_is_a_setting(visit):
    player = visit(PHONE).start_on(SMALL)
    player.press("Menu", "Settings")
    player.page.get_by_label("Long", exact=True).check()
    player.page.clock.install()
    player.page.reload()
    for cell, held, face in [((0, 1), 600, "1"), ((0, 2), 750, "F")]:
        spot = player.centre(*cell)
        player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 2)
        player.fingers("Start", spot)
        player.page.clock.run_for(held)
        player.fingers("End")
        player.page.clock.resume()
        player.shows(*cell, face)


def test_sound_is_off_until_it_is_chosen(visit):
    player = visit()
    player.page.add_init_script(COUNT_TONES)
    player.start_on(SMALL).dig(0, 1)
    player.shows(0, 1, "1")
    assert player.page.evaluate("tones") == 0
    player.press("Menu", "Settings")
    with player.page.expect_response("**/sound.js"):
        player.page.get_by_label("Sound").check()
    player.press("Close", "Close")
    player.dig(1, 1)
    player.page.wait_for_function("() => tones === 1")


def test_flood_ripples_and_a_win_is_seen_on_the_board(visit):
    player = visit(reduced_motion="no-preference").start_on("..... ..... ....*", flood="eight")
    player.page.evaluate(
        "seen = new Set(); addEventListener('animationstart', each => seen.add(each.animationName))"
    )
    player.dig(0, 0)
    player.page.wait_for_function("() => seen.has('open') && seen.has('hop')")
    delay = "cell => parseFloat(getComputedStyle(cell, '::after').animationDelay)"
    assert player.cell(0, 0).evaluate(delay) == 0 < player.cell(0, 4).evaluate(delay)


def test_dig_does_not_act_on_a_cell_that_is_out_of_view(visit):
    player = visit(PHONE).start(preset="expert")
    player.hit(0, 0)
    player.page.locator(".viewport").evaluate("box => box.scrollTo(0, 1e4)")
    player.press("Dig", "Dig")
    player.settle()
    assert player.view["turn"] == 0


def test_player_who_is_still_tapping_presses_no_button_of_the_result(visit):
    player = visit(PHONE)
    player.page.clock.install()
    game = player.start().view["id"]
    player.hit(*player.hidden("*")[0])
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 2)
    player.page.locator("#dig").tap()
    expect(player.page.locator("#dig")).to_be_hidden()
    while not player.dialog.count():
        player.page.clock.run_for(100)
    for target in player.dialog.get_by_role("button").all():
        box = target.bounding_box()
        player.page.clock.run_for(700)
        player.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.page.keyboard.press("Space")
    expect(player.dialog.get_by_role("heading")).to_have_text("You lost")
    assert player.view["id"] == game
    player.page.clock.resume()
    player.press("Play again")
    expect(player.page.locator("#dig")).to_be_visible()


def test_cursor_is_on_the_start_after_a_deal_from_a_popup(visit):
    player = visit().start()
    player.cell(15, 15).press("n")
    player.button("Minogram").press("Enter")
    expect(player.dialog).to_be_hidden()
    expect(player.cell(*player.view["start"])).to_be_focused()
    expect(player.page.locator("[aria-selected]")).to_contain_class("start")


def test_back_closes_one_popup_at_a_time_and_then_leaves_the_page(visit):
    player = visit().start_on(SMALL)
    for _ in range(2):
        player.press("Info", "Close")
    player.press("Menu", "Settings")
    expect(player.dialog).to_contain_text("Theme")
    for left in (1, 0):
        player.page.go_back()
        expect(player.page.locator("dialog")).to_have_count(left)
    player.press("Info", "Close")
    player.page.go_back()
    player.page.wait_for_url("about:blank")


def test_reload_keeps_a_review_open(visit):
    player = visit().start_on(SMALL)
    player.dig(0, 2)
    player.press("Review")
    words = player.page.locator(".words")
    expect(words).to_contain_text("It hit a mine")
    player.page.reload()
    expect(words).to_contain_text("It hit a mine")
    player.page.go_back()
    expect(player.button("Play again")).to_be_visible()


def test_error_goes_from_a_field_that_is_put_right(visit):
    player = visit().open()
    player.fill_in(first="", email="no address")
    first, email = map(player.page.get_by_label, ["First name", "Email"])
    expect(first).to_have_attribute("aria-invalid", "true")
    first.fill("Test")
    expect(first).to_have_accessible_description("")
    expect(email).to_have_attribute("aria-invalid", "true")
