"""The page at four sizes."""

import pytest
from playwright.sync_api import expect

from tests.browser.visit import PHONE, SCREENS

CLIPPED = """elements => elements.filter(element => {
  const box = element.getBoundingClientRect();
  const frame = element.closest(".viewport")?.getBoundingClientRect() ?? box;
  const inside = (outer) => box.left >= outer.left - 0.5 && box.right <= outer.right + 0.5
    && box.top >= outer.top - 0.5 && box.bottom <= outer.bottom + 0.5;
  const holder = element.matches(".block") ? element.parentElement.getBoundingClientRect() : box;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return ![frame, holder, screen].every(inside) || element.scrollWidth > box.width + 1;
}).map(element => element.outerHTML)"""

SCROLLS = """() => [document.documentElement, document.querySelector(".viewport")].some(
  box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)"""


@pytest.mark.parametrize("screen", SCREENS)
def test_board_clues_and_buttons_fit_without_scrolling(visit, screen):
    lines = {0: ".*.*.*.*.*.*.*.*", 2: "..........*.*.*.", 4: "." * 16}
    drawing = " ".join(
        lines.get(row) or "".join(lines[col][row] if col in lines else "." for col in range(16))
        for row in range(16)
    )
    player = visit(SCREENS[screen]).start_on(drawing, rows=lines, cols=lines)
    clues = player.page.locator(".clue")
    expect(clues).to_have_text(["1 1 1 1 1 1 1 1", "10 1 1 1", "16"] * 2)
    assert not player.page.evaluate(SCROLLS)
    assert (
        player.page.locator(".cell, .clue, .block, button:visible, .gauge:visible").evaluate_all(
            CLIPPED
        )
        == []
    )
    assert player.cell(0, 0).bounding_box()["width"] >= 15

    for at, index in enumerate(lines):
        above, left = clues.nth(at).bounding_box(), clues.nth(at + 3).bounding_box()
        x, y = player.centre(index, index)
        corner = player.cell(0, 0).bounding_box()
        assert above["x"] + above["width"] / 2 == pytest.approx(x, abs=1)
        assert left["y"] + left["height"] / 2 == pytest.approx(y, abs=1)
        assert above["y"] + above["height"] <= corner["y"]
        assert left["x"] + left["width"] <= corner["x"]

    place = player.centre(15, 15)
    player.dig(0, 0)
    player.shows(0, 0, "?")
    assert player.centre(15, 15) == place


def test_expert_fits_a_phone_and_the_largest_board_scrolls(visit):
    player = visit(PHONE).start(preset="expert")
    assert not player.page.evaluate(SCROLLS)
    player.start_on(("*." * 25 + " " + ".*" * 25 + " ") * 49, rows=[97], cols=[49])
    player.cell(0, 0).press("Control+End")
    expect(player.cell(97, 49)).to_be_in_viewport(ratio=0.9)
    # Clues this long would cover the board if they stayed pinned.
    player.hit(97, 48)
    player.shows(97, 48, "?")


def test_each_face_has_its_own_art_and_clue_lines_are_tinted(visit):
    player = visit().start_on("*. ..", rows=[1])
    look = """(cell, faces) => faces.map(face => {
      cell.dataset.face = face;
      return getComputedStyle(cell, "::before").maskImage + getComputedStyle(cell).background;
    })"""
    faces = list("012345678?HF*")
    assert len(set(player.cell(0, 0).evaluate(look, faces))) == len(faces)
    plain, tinted = (player.cell(row, 1).evaluate(look, ["H", "0"]) for row in (0, 1))
    assert set(plain).isdisjoint(tinted)
