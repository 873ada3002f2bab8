"""The first screen, the path, Practice and strict play."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

import minogram
from tests.browser.visit import PHONE, SMALL
from tests.server.running import running


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home"), "--casual") as server:
        yield server


def follow_guide(player):
    while (view := player.view)["status"] == "playing":
        guide = view["lesson"]["guide"]
        expect(player.cell(*guide["target"])).to_contain_class("target")
        player.cell(*guide["target"]).focus()
        player.page.keyboard.press("f" if guide["move"] == "flag" else "Space")
        player.settle()


def test_a_newcomer_starts_in_the_first_lesson_and_skips_to_the_first_screen(visit, home):
    player = visit(PHONE, home).open()
    expect(player.note).to_contain_text("A number counts the mines")
    expect(player.page.locator("#clock")).to_be_hidden()
    assert player.barriers() == []
    follow_guide(player)
    player.press("Next board")
    expect(player.dialog).to_be_hidden()
    player.press("Skip")
    for _ in range(2):
        for name in ("Daily board", "Learn", "Practice", "New game"):
            expect(player.page.get_by_role("button", name=name)).to_be_visible()
        player.open()
    player.press("Learn")
    expect(player.button("Full number")).to_contain_text("1 of 4")
    assert player.barriers() == []
    player.press("I know Minesweeper")
    expect(player.note).to_contain_text("Exact fit")
    player.open()  # which does not forget the hurry
    follow_guide(player)
    player.press("Next lesson")
    expect(player.note).to_contain_text("Overlap")
    player.page.go_back()
    expect(player.button("Learn")).to_contain_text("Next lesson: Overlap")


def test_on_its_side_a_phone_shows_a_whole_lesson_and_the_whole_first_screen(visit, home):
    player = visit(PHONE | {"viewport": {"width": 740, "height": 300}}, home).open()
    expect(player.note).to_contain_text("Flag the ringed cell")
    assert player.note.evaluate("words => words.scrollHeight <= words.clientHeight")
    player.press("Skip")
    expect(player.button("New game")).to_be_in_viewport(ratio=1)
    player.look()
    player.press("Practice")
    expect(player.page.locator(".words")).to_contain_text("Find a cell")
    player.open()
    expect(player.page.locator(".words")).to_contain_text("Find a cell")


def test_the_first_screen_shows_a_won_day_again_and_notices_the_next(visit, home):
    player = visit(PHONE, home).start(daily=True)
    player.press("Hint")
    expect(player.dialog).to_contain_text("lose the star?")
    player.press("Get help")
    expect(player.note).to_contain_text("Look")
    player.clear_all_but(0)
    expect(player.dialog).to_contain_text("A star takes a first try")
    won = player.view["id"]
    player.open().press("Daily board")
    expect(player.dialog).to_contain_text("You won")
    assert player.view["id"] == won
    expect(player.open().button("Daily board")).to_contain_text("Won")
    with player.page.expect_request("**/calendar?*"):
        player.page.clock.set_fixed_time(datetime.now() + timedelta(days=1))


def test_a_game_in_play_is_returned_to_and_an_old_loss_is_not(visit, home):
    player = visit(PHONE, home).start_on(SMALL)
    player.dig(0, 2)
    expect(player.dialog).to_contain_text("You lost")
    player.open()
    expect(player.button("Practice")).to_be_visible()
    expect(player.dialog).to_be_hidden()
    assert player.barriers() == []


def test_a_slip_shows_a_layout_that_fits_and_the_daily_board_is_shared_with_its_link(play):
    player = play(PHONE).start(daily=True, day="2026-01-25")
    position = minogram.Position.parse(player.view["position"])
    odds = minogram.solve(position)
    guess = next(cell for cell in position.grid if cell not in odds.safe | odds.mined)
    player.hit(*guess)  # on Sunday's board too, one tap digs
    expect(player.note).to_contain_text("that was a guess")
    expect(player.cell(*guess)).to_contain_class("could")
    expect(player.page.locator("#slips")).to_contain_text("1")
    player.clear_all_but(0)
    player.press("Share")
    shared = player.dialog.get_by_label("Your result").input_value()
    assert "· 1 slip " in shared and shared.endswith("#day=2026-01-25")
    friend = play(PHONE).start(preset="mini", seed=1).open(shared.split()[-1])
    expect(friend.cells).to_have_count(100)


def test_practice_marks_an_answer_and_goes_on(play):
    player = play(PHONE).start_on(SMALL)
    player.press("Menu", "Practice")
    words = player.page.locator(".words")
    expect(words).to_contain_text("Find a cell that is certain.")
    rows = player.rows
    box = player.cell(0, 0).bounding_box()
    player.hit(*min(minogram.solve(minogram.Position.parse("\n".join(rows))).safe))
    expect(words).to_contain_text("Right lately in Practice: 1 of 1")
    assert (player.cell(0, 0).bounding_box(), player.barriers()) == (box, [])
    player.press("Next position")
    expect(words).to_contain_text("Find a cell that is certain.")
    player.press("Back to the game")
    expect(player.cells).to_have_count(20)


def test_at_an_event_the_tutorial_leads_back_to_the_rules_before_any_clock_runs(visit):
    player = visit(PHONE).open()
    player.fill_in(email="newcomer@example.com")
    player.press("Tutorial")
    expect(player.note).to_contain_text("A number counts the mines")
    player.press("Skip")
    expect(player.button("Start")).to_be_in_viewport(ratio=1)
    assert player.view["mode"] == "lesson"
    player.press("Start")
    expect(player.cells).to_have_count(256)
    player.press("Menu")
    expect(player.button("Learn")).to_be_hidden()


def test_a_reload_after_a_lesson_spends_no_attempt(visit):
    player = visit(PHONE).open().join(email="learner@example.com")
    player.api(f"games/{player.view['id']}/resign", turn=0)
    lesson = player.api("games", lesson="subset")
    player.open()
    expect(player.dialog).to_contain_text("New game")
    assert player.view["id"] == lesson["id"]
