"""Hints, odds, agents, and the review."""

import re

from playwright.sync_api import expect

import minogram
from minogram.rules import Position
from tests.browser.visit import PHONE, SMALL

# After a dig in the corner, the last two cells are a toss-up.
TOSS_UP = "...* ...."


def follow_hint(player):
    player.press("Hint")
    action = player.page.locator("#note-actions button")
    while action.filter(has_text=re.compile("Next|it$")).inner_text() == "Next":
        action.click()
    action.click()
    player.settle()


def test_help_in_a_ranked_game_first_warns_that_it_unranks(visit):
    player = visit().start()
    player.press("Hint")
    expect(player.dialog).to_contain_text("becomes unranked")
    player.press("Cancel")
    assert player.view["ranked"]
    player.press("Hint", "Get help")
    expect(player.page.locator("#kind")).to_contain_text("Unranked")
    assert not player.view["ranked"]


def test_hint_comes_in_steps_and_hints_alone_win(play):
    player = play().start_on(".... .... .*.*", rows=[0])
    player.press("Hint")
    expect(player.page.locator(".cell.area").first).to_be_visible()
    expect(player.page.locator(".cell.target")).to_have_count(0)
    player.press("Next")
    expect(player.page.locator(".clue.cited")).to_have_text("4")
    player.press("Next")
    expect(player.page.locator(".cell.target")).to_have_count(1)
    expect(player.note).to_contain_text("it is safe")
    player.press("Open it")
    player.settle()
    while player.view["status"] == "playing":
        follow_hint(player)
    expect(player.dialog).to_contain_text("You won")


def test_hint_points_out_a_wrong_flag_and_owns_up_to_a_guess(visit):
    player = visit().start_on(TOSS_UP, flood="eight", rows=[])
    player.cell(0, 2).click(button="right")
    player.dig(0, 0)
    follow_hint(player)
    player.shows(0, 2, "H")
    player.dig(0, 2)
    player.press("Hint")
    expect(player.note).to_contain_text("you have to guess")
    player.press("Next")
    expect(player.note).to_contain_text("50%")


def test_odds_follow_the_game_until_they_are_turned_off(play):
    player = play().start_on(TOSS_UP, flood="eight")
    player.press("Coach", "Odds")
    expect(player.cell(0, 0)).to_have_attribute("data-odds", "13")
    player.dig(0, 0)
    expect(player.cell(0, 3)).to_have_accessible_name(re.compile("50% chance"))
    player.press("Coach", "Odds")
    expect(player.page.locator("[data-odds]")).to_have_count(0)


def test_odds_button_is_off_in_the_next_game(visit):
    player = visit().start(preset="beginner", seed=1)
    player.press("Coach", "Odds")
    player.press("Coach")
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "true")
    player.press("Close", "Menu", "Give up", "Give up", "Play again", "Beginner", "Coach")
    expect(player.button("Odds")).to_have_attribute("aria-pressed", "false")


def test_agent_makes_one_move_and_autoplay_finishes(play):
    player = play().start(rules={"rows": 6, "cols": 6, "mines": 5, "fair": True}, seed=1)
    player.press("Coach", "Agent move")
    expect(player.note).to_contain_text("Sapper: ")
    assert player.view["turn"] == 1
    player.press("Coach", "Autoplay")
    player.dialog.get_by_label("Agent").select_option("safest")
    player.dialog.get_by_label("Slow").check()
    player.press("Start")
    expect(player.note).to_contain_text("Safest: ")
    player.press("Stop", "Coach", "Autoplay")
    player.dialog.get_by_label("Flat out").check()
    player.press("Start")
    expect(player.dialog).to_contain_text("You won")


def test_autoplay_waits_behind_a_popup(play):
    player = play().start(preset="minogram", seed=1)
    player.press("Coach", "Autoplay")
    player.dialog.get_by_label("Fast").check()
    player.press("Start")
    expect(player.note).to_contain_text("Sapper: ")
    player.press("New game")
    player.page.wait_for_timeout(1000)  # for the move that was under way
    turn = player.view["turn"]
    player.page.wait_for_timeout(1000)
    assert player.view["turn"] == turn
    said = player.note.inner_text()
    player.press("Close")
    expect(player.note).not_to_have_text(said)


def test_review_marks_each_move_and_shows_what_was_safe(play):
    player = play().start_on(SMALL)
    for cell in [(0, 0), (1, 1), (2, 4)]:
        player.dig(*cell)
    player.press("Review")
    words = player.page.locator(".words")
    expect(words).to_contain_text(re.compile(r"Avoidable guess.*hit a mine.*was a guess.*\d%"))
    expect(player.page.locator(".cell.safe").first).to_be_visible()
    player.press("What was safe")
    expect(player.page.locator(".cell.cited").first).to_be_visible()
    player.press("Previous move")
    expect(words).to_contain_text("Proven")
    player.page.get_by_role("slider").press("Home")
    expect(words).to_contain_text(re.compile("Forced guess.*15%"))
    assert set("".join(player.rows)) == {"H"}
    player.press("Back to the game")
    player.shows(2, 4, "*")


def test_result_of_a_loss_says_why_the_cell_was_a_mine_and_names_the_hardest_step(play):
    player = play().start_on(".*.. .... ...*", rows=[0])
    player.dig(0, 3)
    player.dig(0, 1)
    expect(player.dialog).to_contain_text("The clues proved that mine. Technique: Exact fit.")
    expect(player.dialog).to_contain_text("Hardest step: Exact fit.")
    expect(player.page.locator(".clue.cited")).to_have_count(1)
    expect(player.dialog).not_to_contain_class("early")
    player.press("Play again", "Beginner")
    expect(player.page.locator(".cited")).to_have_count(0)


def test_hint_outlasts_the_flags_that_it_asks_for_and_goes_at_a_dig(play):
    player = play().start_on(".*.....*", flood="eight")
    player.dig(0, 0)
    player.dig(0, 2)
    player.press("Hint")
    expect(player.note).to_contain_text("Technique: Satisfied number.")
    player.press("Next")
    expect(player.note).to_contain_text("row 1, column 2 is a mine")
    player.cell(0, 1).click(button="right")
    player.settle()
    expect(player.note).to_contain_text("row 1, column 2 is a mine")
    expect(player.cell(0, 0)).to_contain_class("cited")
    player.press("Next")
    expect(player.note).to_contain_text("already touches its mine")
    player.cell(0, 6).click(button="right")
    player.dig(0, 3)
    expect(player.page.locator(".cited")).to_have_count(0)


def test_review_that_meets_a_server_error_can_be_tried_again(visit):
    player = visit().start_on(SMALL)
    player.dig(0, 0)
    player.page.route("**/review?*", lambda route: route.fulfill(status=500, json={}))
    player.press("Menu", "Give up", "Give up", "Review", "OK")
    expect(player.page.locator(".words")).to_contain_text("could not be loaded")
    player.page.unroute("**/review?*")
    player.press("Try again")
    expect(player.page.locator(".words")).to_contain_text("Dug row 1, column 1")
    expect(player.button("Try again")).to_be_hidden()


def test_review_shows_its_first_page_before_the_others_have_come(visit):
    player = visit().start_on(SMALL)
    flags = [{"kind": kind, "row": 0, "col": 0} for kind in ("flag", "unflag")] * 30
    player.api(f"games/{player.view['id']}/batch", turn=0, moves=flags)
    held = []
    player.page.route("**/review?start=50", lambda route: held.append(route))
    player.press("Menu", "Give up", "Give up", "Review")
    expect(player.page.locator(".words")).to_contain_text("Flagged row 1, column 1")
    player.page.get_by_role("slider").fill("55")
    expect(player.page.locator(".words")).to_contain_text("Looking at each move")
    held[0].continue_()
    expect(player.page.locator(".words")).to_contain_text("Unflagged row 1, column 1")


def test_odds_before_a_classic_games_first_dig_show_every_cell_as_safe(visit):
    player = visit().start(preset="beginner", seed=1)
    player.press("Coach", "Odds")
    expect(player.page.locator(".cell.safe")).to_have_count(81)


def test_odds_leave_a_hint_up(visit):
    player = visit().start_on(".... .... .*.*", rows=[0])
    player.press("Hint", "Next")
    words = player.note.inner_text()
    player.press("Coach", "Odds")
    expect(player.page.locator("[data-odds]").first).to_be_visible()
    player.press("Coach", "Odds")
    expect(player.page.locator("[data-odds]")).to_have_count(0)
    expect(player.note).to_have_text(words)
    expect(player.page.locator(".clue.cited")).to_be_visible()


def test_each_step_of_a_wrong_flags_proof_lights_its_cells_and_fits_a_phone(visit):
    player = visit(PHONE).start(preset="minogram", seed=3)
    player.dig(*player.view["start"])
    player.settle()
    proven = minogram.solve(Position.parse(player.view["position"])).safe
    view, flags = player.view, [{"kind": "flag", "row": r, "col": c} for r, c in proven]
    player.api(f"games/{view['id']}/batch", turn=view["turn"], moves=flags)
    hint = player.api(f"games/{view['id']}/hint", unrank=True)
    assert hint["move"] == "unflag"
    player.page.reload()
    for step in hint["steps"]:
        player.press("Hint")
        expect(player.note).to_have_text(step["text"])
        assert player.note.evaluate("note => note.scrollHeight <= note.clientHeight")
        assert player.page.locator(".area, .cited, .target").count()


def test_whatever_hides_a_ranked_clock_says_so(visit):
    player = visit().start()
    player.press("Menu")
    expect(player.dialog).to_contain_text("clock runs on")
    player.press("Practice")
    expect(player.dialog).to_contain_text("A ranked game never pauses")
    player.press("Go on")
    expect(player.page.locator("#panel")).to_contain_text(re.compile("clock runs on: 0:"))
