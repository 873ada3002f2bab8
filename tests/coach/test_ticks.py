from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram import Position
from minogram.coach import ticked
from minogram.coach.demands import Pattern


def row(cells, clue):
    return Position.parse(
        f"{len(cells)}x2x{len(cells)}\n{cells}\n{'H' * len(cells)}\nrow 1: {clue}"
    )


def ticks(cells, clue):
    return list(*ticked(row(cells, clue)).values())


def blocks_of(layout):
    """Each block, as the places that it covers."""
    starts = [at for at, sign in enumerate(layout) if sign == "." and layout[at - 1 : at] != "."]
    return [range(at, (layout + "*").index("*", at)) for at in starts]


def clue_of(layout):
    return " ".join(str(len(block)) for block in blocks_of(layout)) or "0"


def fits(cells, clue):
    layouts = map("".join, product(*({"?": ".", "*": "*"}.get(cell, ".*") for cell in cells)))
    return [layout for layout in layouts if clue_of(layout) == clue]


@st.composite
def lines(draw):
    pairs = draw(
        st.lists(
            st.sampled_from([".H", ".?", ".?", ".F", "*H", "*F", "**"]), min_size=1, max_size=10
        )
    )
    return "".join(shown for _, shown in pairs), clue_of("".join(truth for truth, _ in pairs))


@pytest.mark.parametrize("mine", "F*")
def test_a_block_that_could_be_either_of_two_is_not_ticked(mine):
    assert ticks(f"HHHH{mine}???{mine}HHHHHHH", "3 3 3") == [False] * 3


@pytest.mark.parametrize(
    ("cells", "clue", "expected"),
    [
        ("???HHHHHHHHHHHHH", "3 3 3", [True, False, False]),
        ("HHH????HHH", "2 4 1", [False, True, False]),
        ("??H????HH?", "2 4 1", [True, True, True]),
        ("HHHHHHHHHH", "10", [False]),
        ("HHHF??FHHH", "3", [False]),
        ("HHH", "0", []),
    ],
)
def test_a_block_is_ticked_once_it_is_open_in_its_only_place(cells, clue, expected):
    assert ticks(cells, clue) == expected


@given(lines())
def test_ticks_agree_with_listing_every_fit(line):
    cells, _ = line
    places = map(set, zip(*map(blocks_of, fits(*line)), strict=True))
    assert ticks(*line) == [
        len(block) == 1 and all(cells[at] == "?" for at in next(iter(block))) for block in places
    ]


@given(lines())
def test_what_a_line_clue_settles_agrees_with_listing_every_fit(line):
    position = row(*line)
    columns = enumerate(map(set, zip(*fits(*line), strict=True)))
    assert Pattern.of(position, position.clues[0], set()).forced({}) == {
        (0, at): signs == {"*"} for at, signs in columns if len(signs) == 1 and line[0][at] in "HF"
    }
