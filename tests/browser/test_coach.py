"""Hints, odds, agents, the review, the analyser and the tutorial."""

import re

from playwright.sync_api import expect

import minogram
from minogram.rules import Position
from tests.browser.visit import PHONE

SMALL = "..*.. ..... *...* ....."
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
    expect(player.page.locator("#badges")).to_contain_text("Unranked")
    assert not player.view["ranked"]


def test_hint_comes_in_steps_and_hints_alone_win(visit):
    player = visit().start_on(".... .... .*.*", rows=[0])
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


def test_odds_follow_the_game_until_they_are_turned_off(visit):
    player = visit().start_on(TOSS_UP, flood="eight")
    player.press("Odds")
    expect(player.cell(0, 0)).to_have_attribute("data-odds", "13")
    player.dig(0, 0)
    expect(player.cell(0, 3)).to_have_accessible_name(re.compile("50% chance"))
    player.press("Odds")
    expect(player.page.locator("[data-odds]")).to_have_count(0)


def test_odds_button_is_off_in_the_next_game(visit):
    player = visit().start(preset="beginner", seed=1)
    player.press("Odds")
    expect(player.page.locator("#odds")).to_have_attribute("aria-pressed", "true")
    player.press("Give up", "Give up", "Play again", "Beginner")
    expect(player.page.locator("#odds")).to_have_attribute("aria-pressed", "false")


def test_agent_makes_one_move_and_autoplay_finishes(visit):
    player = visit().start(rules={"rows": 6, "cols": 6, "mines": 5, "fair": True}, seed=1)
    player.press("Agent move")
    expect(player.note).to_contain_text("Sapper: ")
    assert player.view["turn"] == 1
    player.press("Autoplay")
    player.dialog.get_by_label("Agent").select_option("safest")
    player.dialog.get_by_label("Slow").check()
    player.press("Start")
    expect(player.note).to_contain_text("Safest: ")
    player.press("Stop", "Autoplay")
    player.dialog.get_by_label("Flat out").check()
    player.press("Start")
    expect(player.dialog).to_contain_text("You won")


def test_review_marks_each_move_and_shows_what_was_safe(visit):
    player = visit().start_on(SMALL)
    for cell in [(0, 0), (1, 1), (2, 4)]:
        player.dig(*cell)
    player.press("Review")
    words = player.page.locator(".words")
    expect(words).to_contain_text(re.compile(r"Needless risk.*It hit a mine.*\d%"))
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


def test_analyser_takes_pasted_dropped_and_drawn_positions(visit):
    player = visit().start(preset="beginner")
    player.press("Menu", "Analyser")
    words = player.page.locator(".words")
    expect(words).to_contain_text("36 layouts fit")
    player.hit(1, 3)
    expect(player.page.locator(".clue.cited")).to_have_text("3 2")

    text = player.page.get_by_label("Position as text")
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

    player.page.evaluate(
        """text => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "position.mine"));
          document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
        }""",
        "\ufeff4x1x1\r\nhhhh\r\n",
    )
    expect(words).to_contain_text("4 layouts fit")


def test_analyser_refuses_the_ranked_game_in_play(visit):
    player = visit().start()
    player.press("Menu", "Analyser")
    player.page.get_by_label("Position as text").fill(player.view["position"])
    expect(player.page.locator(".words")).to_contain_text("ranked game in play")


def lessons_of(player):
    return player.page.evaluate(
        """async () => {
          const {LESSONS, positionTextOf} = await import("./static/js/coach/lessons.js");
          const texts = lesson => lesson.boards.map((_, at) => positionTextOf(lesson, at));
          return LESSONS.map(lesson => ({...lesson, texts: texts(lesson)}));
        }"""
    )


def test_tutorial_teaches_only_moves_that_are_proven(visit):
    for lesson in lessons_of(visit().open()):
        positions = [Position.parse(text) for text in lesson["texts"]]
        for task, before, after in zip(lesson["tasks"], positions, positions[1:], strict=False):
            odds, cells = minogram.solve(before), set(map(tuple, task["cells"]))
            changed = {cell for cell in before.grid if before[cell] != after[cell]}
            assert task["move"] == "chord" or changed == cells
            assert changed and changed <= (odds.mined if task["move"] == "flag" else odds.safe)
        assert minogram.solve(positions[-1]).layouts


def test_tutorial_is_offered_and_can_be_finished_before_the_form(visit):
    expect(visit().start().button("Tutorial")).to_be_visible()
    player = visit(PHONE).open()
    player.press("Info", "tutorial")
    player.hit(3, 3)
    expect(player.page.locator(".words")).to_contain_text("Not quite")
    expect(player.cell(2, 2)).to_contain_class("target")
    for lesson in lessons_of(player):
        for task in lesson["tasks"]:
            player.press("Flag" if task["move"] == "flag" else "Dig")
            for cell in task["cells"]:
                player.hit(*cell)
        assert "/".join(player.rows) == lesson["boards"][-1]
        player.press(re.compile("Next lesson|Finish"))
    player.join()
