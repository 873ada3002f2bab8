"""One wrong sign never costs a row or a column: the text is refused, or keeps its size."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from minogram.formats import read_board, read_position
from minogram.rules import Deal, Grid, MinogramError

SLIPS = st.sampled_from("0123456789*.#?_-xXoOaHFM:=/\\[]()'\"é口, ") | st.characters(
    categories=["L", "N", "P", "S"]
)
FORMS = [
    *(lambda rows, gap=gap: "\n".join(map(gap.join, rows)) for gap in ("", " ", ", ", ";", "\t")),
    str,
    lambda rows: "\n".join(f"[{', '.join(row)}]" for row in rows),
    lambda rows: "```\nMy board\n" + "\n".join(map("".join, rows)) + "\n```",
]


@st.composite
def layouts(draw):
    """Four wide or more, since a header such as `3 1 1` is one slip from a narrower row."""
    grid = Grid(draw(st.integers(2, 4)), draw(st.integers(4, 6)))
    return Deal(grid, draw(st.sets(st.sampled_from(list(grid)[:-1]), min_size=1)))


def typed(deal, form, sign):
    return form([[sign((r, c)) for c in range(deal.grid.cols)] for r in range(deal.grid.rows)])


def check(read, text, grid, slip):
    assert read(text) == grid
    for at in (at for at, sign in enumerate(text) if sign != "\n"):
        with suppress(MinogramError):
            assert read(slipped := text[:at] + slip + text[at + 1 :]) == grid, slipped


@settings(max_examples=60)
@given(layouts(), st.sampled_from(FORMS), st.sampled_from(["*.", "10", "*"]), st.booleans(), SLIPS)
def test_a_board_with_a_slip_is_refused_or_keeps_its_size(deal, form, signs, sized, slip):
    text = typed(
        deal, form, lambda c: signs[0] if c in deal.mines else signs[1:] or str(deal.face(c))
    )
    if sized and "```" not in text:
        text = f"{deal.grid.rows} {deal.grid.cols}\n{text}"
    check(lambda each: read_board(each).deal.grid, text, deal.grid, slip)


@settings(max_examples=60)
@given(layouts(), st.sampled_from(FORMS), st.sampled_from("H.u#?_-"), st.integers(0, 2), SLIPS)
def test_a_position_with_a_slip_is_refused_or_keeps_its_size(deal, form, hidden, top, slip):
    text = typed(deal, form, lambda c: hidden if c in deal.mines else str(deal.face(c)))
    if "```" not in text:
        text = ["", "1\n", f"{deal.grid.cols}x{deal.grid.rows}x1\n"][top] + text
    check(lambda each: read_position(each).grid, text, deal.grid, slip)
