"""Play over a slow and lossy network, and the weight of the page."""

import itertools
import re
from pathlib import Path

from playwright.sync_api import expect

import minogram
from tests.browser.screens import screens_of
from tests.browser.visit import SMALL, STRIPES, TABLET

STATIC = Path(minogram.__file__).with_name("web")
LATER_OR_NEVER = ("js/coach/", "js/more/", "js/state/view.js")


def test_press_shows_before_the_server_answers(visit):
    player = visit().start_on(STRIPES)
    held = []
    player.page.route("**/batch", lambda route: held.append(route))
    player.cell(0, 0).click()
    player.cell(1, 0).click(button="right")
    expect(player.cell(0, 0)).to_contain_class("pending")
    player.shows(1, 0, "F")
    assert player.view["turn"] == 0
    for route in held:
        route.abort()
    player.page.unroute("**/batch")


def test_fast_play_loses_nothing_to_delay_and_dropped_requests(visit):
    player = visit(TABLET).start_on(STRIPES)
    slow = {"offline": False, "latency": 200, "downloadThroughput": -1, "uploadThroughput": -1}
    player.context.new_cdp_session(player.page).send("Network.emulateNetworkConditions", slow)
    fates = itertools.cycle(["arrives", "request lost", "arrives", "answer lost"])

    def lossy(route):
        fate = next(fates)
        if fate == "answer lost":
            route.fetch()
        route.continue_() if fate == "arrives" else route.abort()

    player.page.route("**/batch", lossy)
    digs = [(0, col) for col in (3, 0, 7, 1, 5)]
    for cell in digs:
        player.hit(*cell)
    player.press("Flag")
    for cell in [(1, 0), (1, 1), (1, 0)]:
        player.hit(*cell)
    player.settle()
    assert player.rows[:2] == ["23H3H3H2", "HFHHHHHH"]
    view = player.api(f"games/{player.view['id']}/resign", now=True)
    played = [
        (each["kind"], *each["cell"]) for each in player.api(f"games/{view['id']}/replay")["moves"]
    ]
    flags = [("flag", 1, 0), ("flag", 1, 1), ("unflag", 1, 0)]
    assert played == [("reveal", *cell) for cell in digs] + flags


def test_move_that_was_not_stored_is_sent_until_it_is(visit):
    player = visit().start_on(STRIPES)
    refusal = {"code": "not_stored", "message": "Not stored."}
    player.page.route("**/batch", lambda route: route.fulfill(status=503, json=refusal))
    player.dig(0, 0)
    expect(player.toast).to_contain_text("could not save")
    player.page.unroute("**/batch")
    player.shows(0, 0, "2")
    expect(player.toast).to_be_empty()


def flag_five_offline(player):
    player.context.set_offline(True)
    for col in range(5):
        player.cell(1, col).click(button="right")
    expect(player.toast).to_contain_text("Your moves are kept")


def test_moves_made_offline_outlast_a_reload_and_are_played_once(visit):
    player = visit().start_on(STRIPES)
    flag_five_offline(player)
    player.page.goto("about:blank")
    player.context.set_offline(False)
    for _ in range(2):
        player.open().shows(1, 4, "F")
        player.settle()
        assert (player.rows[1], player.view["turn"]) == ("FFFFFHHH", 5)


def test_server_fault_drops_no_move(visit):
    player = visit().start_on(STRIPES)
    player.page.route("**/batch", lambda route: route.fulfill(status=500, body="No"), times=4)
    for col in range(3):
        player.dig(0, col)
    player.shows(0, 2, "3")
    assert player.view["turn"] == 3


def test_new_game_while_offline_can_be_cancelled_and_drops_no_move(visit):
    player = visit().start_on(STRIPES)
    flag_five_offline(player)
    player.press("New game", "Beginner", "Cancel", "Close")
    player.context.set_offline(False)
    expect(player.toast).to_be_empty()
    player.settle()
    assert (player.view["mode"], player.view["turn"], player.rows[1]) == ("shared", 5, "FFFFFHHH")


def test_quick_moves_go_together_and_stop_at_a_lost_life(visit):
    player = visit().start_on(STRIPES, lives=3)
    held = []
    player.page.route("**/batch", lambda route: held.append(route))
    for cell in [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (1, 3)]:
        player.dig(*cell)
    with player.page.expect_request("**/batch") as third:
        held[0].continue_()
    assert len(third.value.post_data_json["moves"]) == 5
    player.page.unroute("**/batch")  # which lets the others go
    player.settle()
    assert (player.view["turn"], player.view["lives"]) == (4, 2)


def test_play_again_in_an_old_tab_asks_before_it_ends_the_newer_game(visit):
    old = visit().start()
    old.press("Menu", "Give up", "Give up")
    new = old.other_tab()
    new.press("Play again")
    expect(new.page.locator(".cell.start")).to_be_visible()
    ranked = new.view["id"]
    old.press("Play again")
    expect(old.dialog).to_contain_text("Another game is in play")
    old.press("Go to that game")
    expect(old.page.locator(".cell.start")).to_be_visible()
    assert (old.view["id"], old.view["status"]) == (ranked, "playing")


def test_screen_that_is_slow_to_come_does_not_cover_the_board_later(visit):
    player = visit().start_on(STRIPES)
    held = []
    player.page.route("**/api/history", lambda route: held.append(route))
    with player.page.expect_request("**/api/history"):
        player.press("Menu", "History")
    player.press("Close")
    with player.page.expect_request_finished():
        held[0].continue_()
    player.dig(0, 0)
    player.shows(0, 0, "2")
    expect(player.dialog).to_be_hidden()


def test_clock_is_right_after_the_phone_has_slept(visit):
    player = visit().start()
    player.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000; }")
    expect(player.page.get_by_role("timer")).to_have_text(re.compile("^10:"))


def test_deal_whose_answer_is_lost_is_dealt_once(visit):
    player = visit().start_on(STRIPES)
    dealt = []

    def lose_answer(route):
        dealt.append(route.fetch().json()["id"])
        route.abort()

    player.page.route("**/api/games", lose_answer, times=1)
    player.press("New game", "Beginner")
    expect(player.cells).to_have_count(81)
    assert dealt == [player.view["id"]]


def test_move_follows_one_made_in_another_tab(visit):
    player = visit().start_on(STRIPES)
    player.api(f"games/{player.view['id']}/moves", turn=0, kind="reveal", row=0, col=7)
    player.dig(0, 0)
    player.shows(0, 0, "2")
    player.shows(0, 7, "2")


def test_first_load_is_light_and_names_all_its_modules(visit):
    player = visit(locale="ru")  # the largest catalogue
    responses = []
    player.page.on("response", lambda response: responses.append(response))
    for screen in screens_of(player):
        if screen == "ranked game":
            break
    sizes = [each.request.sizes() for each in responses if not each.url.startswith("data:")]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"The first load is {weight} bytes in {len(sizes)} answers.")
    assert 10_000 < weight < 130_000
    loaded = {each.url.partition("/static/")[2] for each in responses if each.url.endswith(".js")}
    modules = {path.relative_to(STATIC).as_posix() for path in STATIC.glob("js/**/*.js")}
    at_once = {name for name in modules if not name.startswith(LATER_OR_NEVER)}
    assert loaded == at_once | {"js/coach/layers.js"}  # which draws why a slip was refused
    assert loaded == set(re.findall(r'"static/(js/[^"]+)"', (STATIC / "index.html").read_text()))


def test_page_can_be_added_to_the_home_screen(visit, server):
    player = visit().open()
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == server.url
    for icon in manifest["manifest"]["icons"]:
        assert player.context.request.get(icon["url"]).body().startswith(b"\x89PNG")
    assert {icon["sizes"] for icon in manifest["manifest"]["icons"]} == {"192x192", "512x512"}


def test_a_wait_for_a_busy_solver_is_told_over_the_rules(visit):
    player = visit().open()
    not_yet = {"status": 503, "json": {"code": "busy"}, "headers": {"Retry-After": "1"}}
    player.page.route("**/api/games", lambda route: route.fulfill(**not_yet))
    player.fill_in()
    player.press("Start")
    expect(player.dialog.locator("#toast")).to_contain_text("is busy")
    expect(player.dialog.locator("#toast")).to_be_in_viewport(ratio=1)
    player.page.unroute("**/api/games")
    expect(player.dialog).to_be_hidden()
    expect(player.toast).to_be_empty()


def test_dig_before_the_engine_has_loaded_says_why_it_waits(arrive, offline):
    player = arrive(offline, service_workers="block").start_on(SMALL)
    player.context.route(
        "**/offline/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    player.page.reload()
    player.shows(1, 1, "H")
    expect(player.toast).to_be_empty()
    player.dig(1, 1)
    expect(player.toast).to_have_text("Loading the game…")
    player.context.unroute("**/offline/worker.js")
    player.page.reload()
    player.shows(1, 1, "2")
    player.dig(0, 0)
    expect(player.toast).to_be_empty()
