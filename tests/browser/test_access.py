"""Keyboard, screen reader and themes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import screens_of
from tests.browser.visit import DESKTOP, PHONE, SIDEWAYS, SMALL


def test_whole_game_by_keyboard_with_each_cell_and_move_spoken(visit):
    player = visit().open().join()
    expect(player.cell(*player.view["start"])).to_be_focused()
    player.start_on("*.. ... ...", rows=[0], cols=[1], flood="eight")
    keys, spoken = player.page.keyboard, player.page.locator("#spoken")
    for _ in ["New game", "Info", "Menu", "the board"]:
        keys.press("Tab")
    expect(player.cell(0, 0)).to_be_focused()
    keys.press("f")
    expect(spoken).to_have_text("row 1, column 1: flag set.", ignore_case=True)
    keys.press("ArrowRight")
    name = "Row 1, column 2: hidden. Row clue 2. Column clue 3"
    expect(player.page.locator(":focus")).to_have_accessible_name(name)
    keys.press("Enter")
    expect(spoken).to_contain_text("column 2: question mark. 1 cell opened.")
    keys.press("?")
    expect(player.dialog).to_contain_text("How to play")
    keys.press("Escape")
    expect(player.cell(0, 1)).to_be_focused()
    keys.press("Control+End")
    keys.press("Space")
    expect(player.button("Play again")).to_be_focused()
    keys.press("Enter")
    expect(player.dialog).to_contain_text("New game")
    for _ in ["Close", "Minogram"]:
        keys.press("Tab")
    keys.press("Enter")
    expect(player.cells).to_have_count(256)
    expect(player.cell(*player.view["start"])).to_be_focused()


@pytest.mark.parametrize(
    ("screen", "system", "theme"),
    [
        pytest.param(DESKTOP, {}, "light", marks=pytest.mark.thorough),
        (PHONE, {"color_scheme": "dark"}, "dark"),
        pytest.param(SIDEWAYS, {"contrast": "more"}, "contrast", marks=pytest.mark.thorough),
    ],
    ids=["light desktop", "dark phone", "high contrast sideways"],
)
def test_axe_finds_nothing_on_any_screen(visit, screen, system, theme):
    player = visit(screen, **system)
    found = {}
    for name in screens_of(player):
        found[name] = player.barriers()
    expect(player.page.locator("html")).to_have_attribute("data-theme", theme)
    assert {name: barriers for name, barriers in found.items() if barriers} == {}


def test_chosen_theme_outlasts_a_reload(visit):
    player = visit().start_on(SMALL)
    player.press("Menu", "Settings")
    player.page.get_by_label("High contrast").check()
    player.page.reload()
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_nothing_animates_under_reduced_motion(visit):
    player = visit(reduced_motion="no-preference").start()
    moving = "document.getAnimations().length"
    assert player.page.evaluate(moving) > 0
    player.page.emulate_media(reduced_motion="reduce")
    player.press("Info")
    assert player.page.evaluate(moving) == 0


def test_letter_keys_work_on_a_russian_layout(visit):
    player = visit().start_on(SMALL)
    player.cell(0, 2).dispatch_event("keydown", {"key": "а", "code": "KeyF"})
    player.shows(0, 2, "F")
    player.cell(0, 2).dispatch_event("keydown", {"key": "т", "code": "KeyN"})
    expect(player.dialog).to_contain_text("New game")


def test_escape_closes_a_result_and_gives_the_focus_back(visit):
    player = visit().start_on(SMALL)
    player.button("Menu").press("Enter")
    player.button("Give up").press("Enter")
    player.button("Give up").press("Enter")
    expect(player.dialog).to_contain_text("You lost")
    player.page.keyboard.press("Escape")
    expect(player.button("Menu")).to_be_focused()


def test_how_to_play_keeps_its_close_in_view_and_names_lives_and_every_key(visit):
    player = visit(PHONE).start_on(SMALL)
    player.press("Info")
    expect(player.dialog).to_contain_text(re.compile("spare lives.*O the odds, A an.*P autoplay"))
    player.button("Tutorial").scroll_into_view_if_needed()
    expect(player.button("Close")).to_be_in_viewport(ratio=1)
