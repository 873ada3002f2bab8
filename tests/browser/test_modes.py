"""Every way to a game."""

import re

from playwright.sync_api import expect

from tests.browser.visit import PHONE, SMALL, share_code
from tests.server.running import running, wait_for


def test_each_preset_and_the_daily_board_can_be_chosen(visit):
    player = visit().start()
    for name, cells in {"Mini": 64, "Midi": 144, "Beginner": 81, "Expert": 480}.items():
        player.press("New game", name)
        expect(player.cells).to_have_count(cells)
    player.press("New game")
    player.page.get_by_label("No guessing").check()
    player.press("Beginner")
    expect(player.note).to_contain_text("A fair deal")
    first = player.view["id"]
    player.press("Menu", "Give up", "Give up", "Play again")
    expect(player.dialog).to_be_hidden()
    again = player.view
    assert (again["id"] != first, again["preset"], again["rules"]["fair"]) == (
        True,
        "beginner",
        True,
    )
    player.press("New game", "Daily board")
    expect(player.page.locator("#kind")).to_have_text(
        re.compile(r"Daily board, \w+ \d+ · Unranked")
    )


def test_custom_rules_are_refused_beside_the_field_or_dealt(play):
    player = play().start(preset="beginner")
    player.press("New game", "Custom")
    field = player.dialog.get_by_label
    for name, value in [("Rows", "5"), ("Columns", "5"), ("Mines", "17"), ("Lives", "3")]:
        field(name, exact=True).fill(value)
    field("Empty", exact=True).check()
    player.press("Deal")
    expect(field("Mines")).to_have_accessible_description(re.compile("at most 16"))
    field("Mines").fill("4")
    field("Clue lines", exact=True).fill("2")
    field("Up to").fill("1")
    player.press("Deal")
    expect(field("Clue lines", exact=True)).to_have_accessible_description(re.compile("not 2 to 1"))
    field("Up to").fill("2")
    field("Four ways").check()
    field("Fair deal").check()
    player.press("Deal")
    expect(player.cells).to_have_count(25)
    expect(player.page.locator("#lives")).to_have_text("Lives3")
    rules = player.view["rules"]
    assert (rules["lines"], rules["flood"], rules["fair"]) == ([2, 2], "four", True)


def test_reshuffle_is_explained_and_its_changed_numbers_are_marked(play):
    # Eight mines among 399 cells all but never fall round the one open cell again.
    rows = ["***" + "." * 17, "*.*" + "." * 17, "***" + "." * 17] + ["." * 20] * 17
    player = play().start_on(" ".join(rows), lives=2)
    player.dig(1, 1)
    player.shows(1, 1, "8")
    player.dig(0, 0)
    expect(player.note).to_contain_text("dealt afresh. 1 number changed.")
    expect(player.page.locator(".cell.changed")).to_have_accessible_name(
        re.compile("Row 2, column 2")
    )
    expect(player.page.locator("#lives")).to_have_text("Lives1")
    player.page.locator(".cell").last.click(button="right")
    expect(player.note).to_have_text("The mines were dealt afresh when you lost a life.")


def test_reshuffle_of_a_fair_deal_says_all_that_changed_and_the_note_stays_up(visit):
    rules = {"rows": 16, "cols": 16, "mines": 50, "lines": [7, 7], "fair": True, "lives": 3}
    player = visit(PHONE).start(rules=rules, seed=1)
    told = re.compile("line clues have changed.*no longer fair")
    player.dig(*player.hidden("*")[0])
    expect(player.note).to_contain_text(told)
    assert player.note.evaluate("note => note.scrollHeight <= note.clientHeight")
    row, col = player.hidden("*")[-1]
    player.hit(row, col)
    player.press("Flag")
    player.settle()
    expect(player.note).to_contain_text(told)


def test_fatal_chord_names_the_wrong_flag(visit):
    player = visit().start_on(SMALL)
    player.dig(0, 1)
    player.cell(1, 2).click(button="right")
    player.shows(0, 1, "1")
    player.dig(0, 1)
    expect(player.dialog).to_contain_text("The flag at row 2, column 3 was wrong.")


def test_chosen_difficulty_is_dealt_and_f2_deals_it_again(play):
    player = play().start_on(SMALL)
    player.press("New game")
    player.page.get_by_label("Hard").check()
    player.press("Mini")
    expect(player.page.locator("#kind")).to_contain_text("Hard")
    first = player.view
    player.page.keyboard.press("F2")
    player.settle()
    again = player.view
    assert again["id"] != first["id"]
    assert (again["preset"], again["grade"], again["ranked"]) == ("mini", "hard", False)


def test_asking_for_the_daily_board_that_is_in_play_leads_back_to_it(visit):
    player = visit().start(daily=True)
    first = player.view["id"]
    player.press("New game", "Daily board")
    expect(player.dialog).to_be_hidden()
    assert (player.view["id"], player.view["status"]) == (first, "playing")


def test_link_shares_a_finished_deal_with_a_new_visitor(visit):
    player = visit().start()
    player.press("Menu", "Give up", "Give up", "More", "Share")
    link = player.dialog.get_by_label("Link").input_value()
    player.press("Copy link")
    expect(player.dialog).to_contain_text("Copied")
    friend = visit().open(link).join(email="friend@example.com")
    view = friend.view
    assert (view["ranked"], friend.host.layout(friend)) == (False, player.view["layout"])
    friend.page.reload()
    expect(friend.cells).to_have_count(256)
    assert friend.view["id"] == view["id"]


def test_link_asks_before_it_ends_a_game_and_a_cut_link_says_so(visit, server):
    player = visit().open(f"{server.url}#deal={share_code(SMALL)[:-9]}")
    player.fill_in()
    player.press("Start")
    expect(player.dialog).to_contain_text("does not hold a whole deal")
    player.press("OK")
    expect(player.cells).to_have_count(256)
    expect(player.dialog).to_be_hidden()
    player.open(f"{server.url}#deal={share_code(SMALL)}").press("Play it")
    expect(player.cells).to_have_count(20)


def test_boards_are_imported_from_text_and_files(play):
    player = play().start()
    player.press("New game", "Import")
    text = player.dialog.get_by_label("Board as text")
    text.fill("9x9#12345")
    player.press("Play this board")
    expect(text).to_have_accessible_description(re.compile("seed"))
    text.fill("9x9:4,4,m00b7d48a3e0231c419200")
    player.press("Play this board")
    player.shows(4, 4, "0")
    player.press("New game", "Import")
    file = {"name": "small.mbf", "mimeType": "", "buffer": bytes([3, 2, 0, 1, 2, 1])}
    player.dialog.get_by_label("Open a file").set_input_files(file)
    expect(player.cells).to_have_count(6)


def test_only_an_unranked_game_pauses_while_its_tab_is_hidden(visit):
    player = visit().start(daily=True)
    player.set_hidden(True)
    wait_for(lambda: player.view["paused"])
    player.set_hidden(False)
    wait_for(lambda: player.view["clock_runs"])
    player.start().set_hidden(True)
    assert player.view["clock_runs"]
    expect(player.dialog).to_be_hidden()


def test_casual_server_asks_for_nothing_and_ranks_nothing(visit, tmp_path):
    with running(tmp_path, "--casual") as server:
        player = visit(server=server).open()
        player.press("Skip")
        expect(player.button("Practice")).to_be_visible()
        player.press("New game", "Minogram")
        expect(player.cells).to_have_count(256)
        expect(player.dialog).to_be_hidden()
        expect(player.page.locator("#kind")).to_have_text("Minogram")
        player.press("Menu")
        expect(player.dialog).to_contain_text("History")
        expect(player.dialog).not_to_contain_text("Change player")
