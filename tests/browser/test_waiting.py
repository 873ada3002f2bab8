"""Games that wait, the player's own day, and a clock that counts no time away."""

import json
import time
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.visit import PHONE, SMALL


def begun(play, **options):
    player = play(PHONE, **options).start_on(SMALL)
    player.dig(1, 1)
    player.shows(1, 1, "2")
    return player


def on_board(player, name):
    expect(player.page.locator("#kind")).to_contain_text(name)
    expect(player.dialog).to_be_hidden()


def test_a_game_waits_behind_the_daily_board_and_only_a_new_one_asks(play):
    player = begun(play, timezone_id="Pacific/Kiritimati")
    free = player.view["id"]
    player.press("New game", "Daily board")
    on_board(player, "Daily board")
    daily = player.view
    assert daily["day"] == str(datetime.now(ZoneInfo("Pacific/Kiritimati")).date())
    player.press("New game", "Beginner")
    expect(player.dialog).to_contain_text("This game is waiting: Shared deal")
    player.press("Close", "Go on: Shared deal")
    on_board(player, "Shared deal")
    player.settle()
    assert (player.view["id"], player.view["paused"], player.rows[1][1]) == (free, False, "2")
    player.press("New game", "Beginner", "Give up")
    on_board(player, "Beginner")
    is_ranked = player.view["ranked"]
    player.press("New game", "Go on: Daily board", *["Give up"] * is_ranked)
    on_board(player, "Daily board")
    player.settle()
    assert player.view["id"] == daily["id"]


def test_a_game_comes_back_after_an_imported_replay(play):
    player = begun(play)
    ended = player.api(f"games/{player.view['id']}/resign", turn=0)
    replay = player.api(f"games/{ended['id']}/replay")
    player.start_on(SMALL).dig(1, 1)
    player.press("New game", "Import")
    player.dialog.get_by_label("Board as text").fill(json.dumps(replay))
    player.press("Play this board", "Review it")
    expect(player.page.locator(".words")).to_contain_text("Dug row 2, column 2")
    player.page.go_back()
    on_board(player, "Shared deal")
    player.shows(1, 1, "2")


def test_a_page_that_crashes_adds_no_time(play):
    player = begun(play)
    player.page.wait_for_timeout(1000)
    player.page.evaluate("fetch = Worker.prototype.postMessage = () => new Promise(() => {}); 0")
    at_most = player.view["seconds"]
    player.page.goto("about:blank")
    player.page.wait_for_timeout(3000)
    with_time_away = player.view["seconds"]
    opened = time.monotonic()
    player.open().shows(1, 1, "2")
    player.settle()
    seconds = player.view["seconds"]
    assert at_most - 1 < seconds < with_time_away + (time.monotonic() - opened) - 2


def test_two_tabs_with_no_network_play_each_queued_move_once(visit):
    one = visit().start_on(SMALL)

    def flag(tab, *cell):
        tab.look()
        tab.page.mouse.click(*tab.centre(*cell), button="right")

    one.page.route("**/batch", lambda route: route.abort())
    flag(one, 0, 0)
    two = one.other_tab()
    two.shows(0, 0, "F")
    two.settle()
    flag(two, 0, 0)
    two.settle()
    flag(one, 0, 4)
    one.page.unroute("**/batch")
    one.settle()
    assert (one.view["turn"], one.rows[0]) == (3, "HHHHF")
