"""The page at four sizes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visit import PHONE, SCREENS, SMALL, SMALL_SIDEWAYS

CLIPPED = """elements => elements.filter(element => {
  const box = element.getBoundingClientRect();
  const frame = element.closest(".viewport")?.getBoundingClientRect() ?? box;
  const inside = (outer) => box.left >= outer.left - 0.5 && box.right <= outer.right + 0.5
    && box.top >= outer.top - 0.5 && box.bottom <= outer.bottom + 0.5;
  const holder = element.matches(".block") ? element.parentElement.getBoundingClientRect() : box;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return ![frame, holder, screen].every(inside) || element.scrollWidth > box.width + 1;
}).map(element => element.outerHTML)"""

SPILLING = """all => all.filter(each => each.scrollWidth > each.clientWidth + 1 && each.clientWidth)
  .map(each => each.outerHTML)"""

UNCOVERED = """cell => {
  const {x, y, width, height} = cell.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
}"""

SCROLLS = """() => [document.documentElement, document.querySelector(".viewport")].some(
  box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)"""


OVERLAPPING = """all => all.flatMap((one, at) => all.slice(at + 1).filter(other => {
  const [a, b] = [one, other].map(each => each.getBoundingClientRect());
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
}).map(other => `${one.outerHTML} ${other.outerHTML}`))"""


def gap(one, other):
    """How far apart two boxes are."""
    return max(
        max(a[start] - b[start] - b[side] for a, b in [(one, other), (other, one)])
        for start, side in [("x", "width"), ("y", "height")]
    )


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
    assert player.cell(0, 0).bounding_box()["width"] >= 19

    for at, index in enumerate(lines):
        for clue, cell in [(clues.nth(at), (index, 0)), (clues.nth(at + 3), (0, index))]:
            assert gap(clue.bounding_box(), player.cell(*cell).bounding_box()) < 20
    assert player.page.locator(".cell").evaluate_all(f"all => all.every({UNCOVERED})")

    place = player.centre(15, 15)
    player.dig(0, 0)
    player.shows(0, 0, "?")
    assert player.centre(15, 15) == place


def test_expert_is_turned_on_an_upright_phone_and_scrolls_one_way(visit):
    player = visit(PHONE).start(preset="expert")
    assert player.cell(0, 0).bounding_box()["width"] >= 20
    assert player.page.locator(".viewport").evaluate("box => box.scrollWidth <= box.clientWidth")
    (x, y), beside, below = (player.centre(*cell) for cell in [(0, 0), (1, 0), (0, 1)])
    assert (beside[0] > x, beside[1], below[0], below[1] > y) == (True, y, x, True)
    expect(player.cells.nth(1)).to_have_accessible_name("Row 1, column 2: hidden")
    player.dig(15, 3)
    expect(player.cell(15, 3)).not_to_have_attribute("data-face", "H")
    player.press("Hint", "Get help")
    expect(player.page.get_by_text("Rows → · Columns ↓")).to_be_visible()


def test_expert_shows_whole_on_a_small_phone_on_its_side(visit):
    player = visit(SMALL_SIDEWAYS).start(preset="expert")
    assert not player.page.evaluate(SCROLLS)
    assert player.cell(0, 0).bounding_box()["width"] >= 15
    assert player.page.locator(".cell, button:visible").evaluate_all(CLIPPED) == []


def test_mini_has_large_cells_on_a_phone_even_with_its_longest_clues(visit):
    drawing = " ".join([".*.*.*.*", "*......."] + ["........", "*......."] * 3)
    player = visit(PHONE).start_on(drawing, rows=[0], cols=[0])
    assert player.cell(0, 0).bounding_box()["width"] >= 32


def test_rows_and_columns_are_numbered_beside_their_cells_during_a_hint(visit):
    player = visit(PHONE).start()
    x, y = player.centre(13, 7)
    expect(player.page.locator(".axis span").first).to_be_hidden()
    player.press("Hint", "Get help")
    expect(player.page.locator(".axis span").first).to_be_visible()
    row = player.page.locator(".axis.across").get_by_text("14", exact=True).bounding_box()
    col = player.page.locator(".axis.down").get_by_text("8", exact=True).bounding_box()
    found = (col["x"] + col["width"] / 2, row["y"] + row["height"] / 2)
    assert found == pytest.approx((x, y), abs=1)


@pytest.mark.parametrize(("rows", "cols"), [(range(7), []), (range(6), [0]), ([], range(3))])
def test_minogram_has_the_same_large_cells_on_a_phone_whatever_its_clues(visit, rows, cols):
    player = visit(PHONE).start()
    usual = player.cell(0, 0).bounding_box()["width"]
    five = "..*..*..*..*...."
    drawing = " ".join(five if sign == "." else "*" * 16 for sign in five)
    player.start_on(drawing, rows=rows, cols=cols)
    assert player.cell(0, 0).bounding_box()["width"] == usual >= 20
    assert player.page.locator(".cell, .clue, .block").evaluate_all(CLIPPED) == []


def test_lost_life_and_a_toast_move_no_cell_and_cover_nothing(visit):
    drawing = " ".join(["*.*.*.*........."] * 16)
    player = visit(PHONE, locale="de").start_on(drawing, rows=[0, 15], cols=[1], lives=3)
    before = [player.centre(0, 0), player.centre(15, 15)]
    player.hit(1, 0)
    player.page.locator("#dig").tap()
    expect(player.note).to_contain_text("Leben")
    player.page.route("**/batch", lambda route: route.abort())
    player.cell(2, 2).press("f")
    expect(player.toast).not_to_be_empty()
    assert [player.centre(0, 0), player.centre(15, 15)] == before
    assert player.page.locator("#toast, .viewport, button:visible").evaluate_all(OVERLAPPING) == []


@pytest.mark.parametrize("preset", ["minogram", "expert"])
def test_nothing_overlaps_on_a_low_phone_on_its_side(visit, preset):
    player = visit(SMALL_SIDEWAYS, locale="de").start(preset=preset)
    player.cell(0, 0).press("+")  # which brings up one more button
    controls = player.page.locator("button:visible, .gauge:visible, #note-text, .viewport")
    for width, height in [(568, 280), (640, 280), (740, 300), (844, 330), (932, 330)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert controls.evaluate_all(OVERLAPPING) == []
        assert player.page.locator("button:visible").evaluate_all(CLIPPED) == []


@pytest.mark.parametrize("screen", SCREENS)
def test_result_leaves_every_cell_in_view(visit, screen):
    player = visit(SCREENS[screen]).start()
    player.clear_all_but(0)
    expect(player.dialog.get_by_role("heading")).to_have_text("You won")
    expect(player.dialog).not_to_contain_text("3BV")
    expect(player.dialog.locator("code")).to_be_in_viewport(ratio=1)
    player.page.wait_for_function(
        f"() => [...document.querySelectorAll('.cell')].every({UNCOVERED})"
    )


def test_start_and_a_hints_cell_are_brought_into_view_on_the_largest_board(visit):
    rules = {"rows": 99, "cols": 50, "mines": 400, "lines": [4, 4], "fair": True}
    player = visit(PHONE).start(rules=rules, seed=2)
    assert player.page.locator(".cell.start").evaluate(UNCOVERED)
    player.page.locator(".viewport").evaluate("box => box.scrollTo(1e4, box.scrollTop ? 0 : 1e4)")
    while not player.button("Open it").is_visible():
        player.press("Hint")
        expect(player.button(re.compile("Next|Open it"))).to_be_visible()
    assert player.page.locator(".cell.target").evaluate(UNCOVERED)


def test_longest_name_stays_inside_its_popups(visit):
    player = visit(PHONE).open().join(first="W" * 60, last="W" * 60)
    for presses in [["Menu", "Give up", "Give up"], ["Close", "Menu"]]:
        player.press(*presses)
        expect(player.dialog).to_contain_text("W" * 60)
        assert player.dialog.locator(".body, .body *").evaluate_all(SPILLING) == []


def test_largest_board_scrolls_to_its_last_cell(visit):
    player = visit(PHONE)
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


def test_empty_cell_on_a_clue_column_has_no_stroke_like_a_1(visit):
    player = visit().start_on("... ... ..*", cols=[0])
    player.dig(0, 0)
    player.shows(0, 0, "0")
    assert "gradient" not in player.cell(0, 0).evaluate("cell => getComputedStyle(cell).background")


def test_long_words_hide_no_warning_on_a_phone_on_its_side(visit):
    player = visit(SMALL_SIDEWAYS, locale="de-DE").start_on(SMALL, lives=3)
    player.page.locator("#new").tap()
    small_print = player.dialog.locator(".body > p").last  # which begins with the warning
    expect(small_print).to_be_in_viewport(ratio=0.8)
