"""The analyser, and the work that it must keep."""

import re

from playwright.sync_api import expect

from tests.browser.visit import SMALL


def analysing(play):
    """A visitor at the example, what the analyser says, and its box of text."""
    player = play().start_on(SMALL)
    player.press("Menu", "Analyser")
    words = player.page.locator(".words")
    expect(words).to_contain_text("36 layouts fit")
    return player, words, player.page.get_by_label("Position as text")


def test_analyser_takes_pasted_dropped_and_drawn_positions(play):
    player, words, text = analysing(play)
    player.hit(1, 3)
    expect(player.page.locator(".clue.cited")).to_have_text("3 2")

    text.fill("3x1x1\n1H")
    expect(words).to_contain_text("Line 2")
    text.fill("3x2x1\n1HH\nHHH")
    expect(player.cell(0, 1)).to_have_attribute("data-odds", "33")

    player.page.get_by_role("radio", name="2", exact=True).check()
    player.hit(1, 2)
    expect(words).to_contain_text("Conflict")
    expect(player.cell(1, 2)).to_contain_class("cited")
    player.page.keyboard.press("h")
    player.page.get_by_label("Clue of row 2").fill("3")
    expect(words).to_contain_text("One layout fits")
    expect(text).to_have_value("3x2x1\n1HH\nHHH\nrow 2: 3\n")

    player.drop("\ufeff4x1x1\r\nhhhh\r\n")
    expect(words).to_contain_text("4 layouts fit")
    expect(text).to_have_value("4x1x1\nHHHH\n")


def test_rows_alone_are_analysed_with_no_total_until_one_is_typed(play):
    player, words, text = analysing(play)
    mines = player.page.get_by_label("Mines", exact=True)
    text.fill("x 1 x x")
    expect(words).to_contain_text("No mine total was given")
    expect(mines).to_have_value("")
    for typed, said in [("1", "2 layouts"), ("9", "^This board holds at most 3"), ("", "No mine")]:
        mines.fill(typed)
        mines.press("Enter")
        expect(words).to_contain_text(re.compile(said))


def test_a_picture_is_refused_and_leaves_the_box_alone(visit):
    player, words, text = analysing(visit)
    before, picture = text.input_value(), b"\x89PNG\r\n\x1a\n" + bytes(500_000)
    file = {"name": "shot.png", "mimeType": "image/png", "buffer": picture}
    player.page.get_by_label("Open a file").set_input_files(file)
    expect(words).to_contain_text("pictures are not read")
    player.drop("PK\x03\x04")
    expect(words).to_contain_text("not text")
    expect(text).to_have_value(before)


def test_a_retyped_clue_keeps_its_question_marks_and_a_popup_keeps_the_keys(visit):
    player, words, text = analysing(visit)
    player.hit(0, 1)
    clue, before = player.page.get_by_label("Clue of column 2"), text.input_value()
    clue.fill("")
    clue.fill("9")
    expect(words).to_contain_text(re.compile("^The clue needs 9 cells"))
    clue.fill("4")
    expect(text).to_have_value(before)
    player.press("Clear", "Menu")
    cleared = text.input_value()
    player.page.keyboard.press("Control+z")
    assert text.input_value() == cleared != before


def test_a_long_proof_is_a_list_whose_steps_light_their_own_clues(visit):
    player, words, text = analysing(visit)
    text.fill("HHHH\n12H1")
    expect(words).to_contain_text("No mine total")
    player.hit(0, 3)
    expect(words.get_by_role("listitem").last).to_contain_text("row 1, column 4 is safe")
    expect(player.page.locator(".cell.cited")).to_have_count(3)
    words.get_by_role("button").nth(1).click()
    expect(player.page.locator(".cell.cited")).to_have_count(1)


def test_analyser_refuses_the_ranked_game_in_play(visit):
    player = visit().start()
    player.press("Menu", "Analyser", "Go on")
    player.page.get_by_label("Position as text").fill(player.view["position"])
    expect(player.page.locator(".words")).to_contain_text("ranked game in play")


def test_click_leaves_text_that_has_a_typo(visit):
    player, words, text = analysing(visit)
    text.fill("3x2x1\n1HH\nHXH")
    expect(words).to_contain_text("Mend the text")
    player.page.get_by_role("radio", name="flag").check()
    player.hit(0, 4)
    player.cell(0, 5).click(button="right")
    expect(text).to_have_value("3x2x1\n1HH\nHXH")


def test_row_comes_back_when_rows_is_stepped_down_and_up(visit):
    player, _, text = analysing(visit)
    before = text.input_value()
    rows = player.page.get_by_label("Rows", exact=True)
    for key in ["ArrowDown"] * 3 + ["ArrowUp"] * 3:
        rows.press(key)
    assert sorted(text.input_value().splitlines()) == sorted(before.splitlines())


def test_work_can_be_undone_and_outlasts_a_reload_and_back(play):
    player, words, text = analysing(play)
    text.fill("3x2x1\n1HH\nHHH")
    expect(words).to_contain_text("3 layouts fit")
    player.press("Clear")
    player.page.reload()
    expect(words).to_contain_text("6 layouts fit")
    player.page.go_back()
    expect(player.cells).to_have_count(20)
    player.press("Menu", "Analyser", "Undo")
    expect(text).to_have_value("3x2x1\n1HH\nHHH")
    player.page.keyboard.press("Control+y")
    expect(text).to_have_value("3x2x1\nHHH\nHHH\n")
