"""Bests, the history, the daily board's calendar, second tries and imported replays."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from minogram.formats import read_replay
from tests.browser.visit import PHONE, SMALL


def lost_on_third_move(play, **rules):
    player = play().start_on(SMALL, **rules)
    for cell in [(0, 0), (1, 1), (2, 4)]:
        player.dig(*cell)
    expect(player.dialog).to_contain_text("You lost")
    return player


def downloaded(player):
    with player.page.expect_download() as download:
        player.press("Download")
    return download.value.path().read_bytes()


def test_result_and_history_tell_a_new_best(play):
    player = play(PHONE).start(preset="mini")
    player.page.wait_for_timeout(5000)
    player.clear_all_but(0)
    expect(player.dialog).to_contain_text("Your first win here")
    player.press("Play again")
    expect(player.dialog).to_be_hidden()
    player.clear_all_but(0)
    expect(player.dialog).to_contain_text(re.compile(r"A new best, by [\d.]+ s"))
    player.press("More")
    expect(player.dialog).to_contain_text(re.compile(r"Proven moves: \d+"))
    view = player.view
    figures = player.dialog.locator(".figures dd").all_inner_texts()
    assert float(figures[2].replace(",", "")) == view["result"]["three_bv_per_second"]
    assert int(figures[3]) == view["turn"]
    assert abs(int(figures[4].strip("%")) - 100 * view["three_bv"] / view["turn"]) < 1

    player.press("Close", "Menu", "History")
    best = player.dialog.locator(".bests section")
    expect(best).to_contain_text(re.compile(f"Mini.*Best time{figures[0]}.*2 of 2100%"))
    expect(best.locator(".chart span")).to_have_count(2)
    expect(player.dialog.locator(".games li").first).to_contain_text(
        f"{int(view['score'] + 0.5):,} points"
    )


def test_any_past_game_is_downloaded_shared_reviewed_and_tried_again(play):
    player = lost_on_third_move(play)
    player.start_on("*. ..").press("Menu", "History", "Shared deal")
    assert read_replay(downloaded(player)).game().turn == 3
    player.press("Share")
    expect(player.dialog.get_by_label("Your result")).to_have_value(re.compile("Lost after 2"))
    player.press("Close", "Review")
    expect(player.page.get_by_role("heading", name="Move 3 of 3")).to_be_visible()
    player.press("Menu", "History", "Shared deal", "Retry this deal")
    expect(player.page.locator("#kind")).to_contain_text("Second try")
    assert player.rows == ["HHHHH"] * 4


def test_fatal_move_is_taken_back_in_a_new_game(play):
    player = lost_on_third_move(play)
    first = player.view
    player.press("More", "Take back the move")
    player.shows(2, 4, "H")
    assert (player.view["turn"], player.view["mode"], player.rows[1][1]) == (2, "again", "2")
    assert player.api(f"games/{first['id']}") == first


def test_review_plays_on_from_any_move(play):
    player = lost_on_third_move(play)
    player.press("Review")
    expect(player.page.locator(".played")).to_be_visible()
    player.press("Previous move", "Play on from here")
    expect(player.page.locator("#kind")).to_contain_text("Second try")
    assert (player.view["turn"], player.rows[1][1]) == (1, "H")


def test_imported_replay_is_reviewed_or_played_with_its_own_rules(play):
    player = play().start_on(SMALL, lives=3)
    player.dig(1, 1)
    player.press("Menu", "Give up", "Give up", "More")
    file = {"name": "game.json", "mimeType": "", "buffer": downloaded(player)}
    player.press("Close", "New game", "Import")
    player.dialog.get_by_label("Open a file").set_input_files(file)
    player.press("Review it")
    expect(player.page.locator(".words")).to_contain_text("Dug row 2, column 2")
    player.press("New game", "Import")
    player.dialog.get_by_label("Open a file").set_input_files(file)
    player.press("Play its board")
    expect(player.page.locator("#kind")).to_contain_text("Imported board")
    assert (player.view["lives"], player.view["turn"]) == (3, 0)


def test_calendar_marks_todays_win_and_deals_a_past_day(play):
    player = play(PHONE, timezone_id="UTC").start(daily=True)
    player.clear_all_but(0)
    today = datetime.now(UTC)
    expect(player.dialog).to_contain_text(f"Daily board, {today:%b} {today.day}")
    expect(player.dialog).to_contain_text(re.compile("has a star.*Daily streak: 1 day"))
    player.press("Close", "New game", "Calendar")
    expect(player.button("First try, no slip")).to_have_text(str(today.day))
    expect(player.dialog.locator(".figures dd")).to_have_text(["1", "1"])
    player.press("Previous month")
    expect(player.button("First try, no slip")).to_be_hidden()
    player.press(" 15, ")
    expect(player.page.locator("#kind")).to_have_text(re.compile(r"Daily board, \w+ 15"))


@pytest.mark.parametrize("screen", ["Custom", "Import"])
def test_custom_and_import_say_that_they_give_up_a_ranked_game(visit, screen):
    player = visit(PHONE).start(preset="mini")
    player.press("New game", screen)
    expect(player.page.locator("dialog:has(form)")).to_contain_text("This gives up the game")
