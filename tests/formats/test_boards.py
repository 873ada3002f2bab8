import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minogram.formats import (
    Board,
    board_data,
    load_board,
    read_board,
    write_hex,
    write_mbf,
    write_zero_one,
)
from minogram.rules import Deal, Grid, MinogramError
from tests.rules.drawn import deal_of

TATHAM = "9x9:4,4,m00b7d48a3e0231c419200"
HEX = "03 02 00 01 02 01"


@st.composite
def deals(draw):
    side = st.integers(1, 12) | st.sampled_from([254, 255])  # FF FE is also a byte-order mark
    grid = Grid(draw(side), draw(side))
    places = draw(st.sets(st.integers(0, len(grid) - 1), max_size=min(40, len(grid) - 1)))
    return Deal(grid, frozenset(map(grid.cell, places)))


@pytest.mark.parametrize(
    "data",
    [
        bytes.fromhex(HEX),
        HEX,
        HEX.replace(" ", ""),
        "0x03, 0x02, 0x00, 0x01,\r\n0x02, 0x01\r\n",
        f"My board\n\n{HEX}\n".encode("utf-16"),
        f"Board 12\n{HEX}",
        "...\n..*\n",
        b"\xef\xbb\xbfA title\r\n. . .\r\n. . *\r\n",
        '{"layout": ["...", "..*"], "start": null}',
        "3x2:u04",
        '```json\n{"layout": ["...", "..*"]}\n```\n',
        "0.00E+00,0.00E+00,0.00E+00\n0,0,1.00E+00",
        "Board 1\n2 3\n...\n..*\n0 0",
        "3x2:04",
        "3×2:u04".encode("cp1252"),
        "011\n01*",
        ". 1 1\n. 1 *",
        "[[0, 1, 1], [0, 1, '*']]",
        "2 3\n...\n..*\n0 0\n",
        "Test\n====\n...\n..*",
        "No. 5\n2024-01-31\n...\n..*",
        "Is this hard?\n```text\n...\n..*\n```\nIt looks easy to me.",
        "V1,V2,V3\n0,0,0\n0,0,1",
        "|0|0|0|\n|0|0|1|",
    ],
)
def test_every_format_gives_the_same_board(data):
    assert read_board(data).deal.layout() == ["...", "..*"]


CELLS = np.array([[0, 0, 1, 0], [0, 0, 0, 0], [1, 0, 0, 0]])
DRAWN = "..*.\n....\n*...\n"


def table(between, form="{}", end="\n"):
    return "".join(between.join(map(form.format, row)) + end for row in CELLS.tolist())


@pytest.mark.parametrize(
    "data",
    [
        *map(table, ["", " ", ",", ";", "\t", ", "]),
        table(",", '"{}"', ",,\r\n") + ",,,\r\n",
        "sep=;\n" + table(";", "{},0"),
        table("\t").encode("utf-16"),
        table(" ", "{:.18e}"),
        "0,1,2,3\n" + table(","),
        ",0,1,2,3\n0,0,0,1,0\n1,0,0,0,0\n2,1,0,0,0\n",
        ";a;b;c;d\n0;0.0;0.0;1.0;0.0\n1;0.0;0.0;0.0;0.0\n2;1.0;0.0;0.0;0.0\n",
        '"","V1","V2","V3","V4"\n"1",0,0,1,0\n"2",0,0,0,0\n"3",1,0,0,0\n',
        "   0  1  2  3\n0  0  0  1  0\n1  0  0  0  0\n2  1  0  0  0\n",
        "Board 1\n\n" + table(" ", end="\n\n"),
        *(show(CELLS.astype(kind)) for show in (str, repr) for kind in (int, "i1", float, bool)),
        str(CELLS.tolist()),
        str(list(map(list, CELLS))),
        str(tuple(map(tuple, CELLS.tolist()))),
        str(table("").split()),
        json.dumps(CELLS.tolist(), indent=1),
        f"board = {CELLS.tolist()}",
        "\n".join(map(str, CELLS.tolist())),
        *(f"{size}\n{DRAWN}" for size in ("3 4 2", "4 3 2", "3 4", "4x3x2", "4 × 3", "3,4,2")),
        "3 4 2\n" + table(""),
        "4x3x2\n" + table(" "),
        f"4×3\xa0\n{DRAWN}".encode("cp1252"),
        "https://example.org/board/?b=0403&m=420",
        "https://example.org/#/game/board-editor?m=420&b=43#top",
        "Look: <https://example.org/?x=1&amp;b=004003&amp;m=420>",
    ],
    ids=lambda value: str(value)[:30],
)
def test_zeros_and_ones_size_lines_and_links_give_the_same_board(data):
    assert read_board(data).deal.layout() == DRAWN.split()


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        (",0,1,2\n0,0,0,1\n1,0,0,0", ["..*", "..."]),
        ("0,1,2\n0,0,1\n1,0,0", ["..*", "*.."]),
        (",0,1\n,0,0\n,1,0", [".*", "..", "*."]),
        ("My board\n0 0 1\n1 0 0", ["..*", "*.."]),
    ],
)
def test_rows_numbers_are_told_from_their_first_cells(text, layout):
    assert read_board(text).deal.layout() == layout


@pytest.mark.parametrize("between", ["", " "])
@pytest.mark.parametrize("side", [2, 3, 10, 16])
def test_a_square_board_may_stand_under_its_side(side, between):
    deal = Deal(Grid(side, side), frozenset({(0, 1)}))
    assert read_board(f"{side}\n{write_zero_one(deal, between)}").deal == deal


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("2x3\n0,1\n0,0\n1,0", ".* .. *."),
        ("0 1\n0 0\n1 0", ".* .. *."),
        ("2 2\n0 1\n0 0\n0 0", ".* .."),
        ("3 2\n0 1\n0 0\n0 0", ".* .. .."),
        ("2 2\n* *\n2 2", ".. ** .."),
        ("1 2 1\n* 2 *", "... *.*"),
        ("1 1\n0 0", "** .."),
        ("Board 1\n01\n00", ".* .."),
        ("0.0\n1.0", ". *"),
    ],
)
def test_a_line_that_fits_as_a_row_is_a_row(text, layout):
    assert read_board(text).deal.layout() == layout.split()


def test_a_world_file_counts_its_start_from_the_bottom_left():
    deal = read_board("3 4\n2 1\n0 0 1 0 \n0 0 0 0 \n1 0 0 0 \n").deal
    assert (deal.layout(), deal.start) == (DRAWN.split(), (2, 1))


def test_an_id_with_no_letter_is_not_masked():
    assert read_board("3x3:0,0,008") == read_board("3x3:0,0,u008")


def test_a_table_that_starts_like_a_heading_is_written_so_that_it_reads_back():
    deal = deal_of(".* .. *.")
    assert read_board(write_zero_one(deal, ",")).deal.mines == deal.mines


def test_a_row_that_numpy_wraps_is_one_row():
    cells = np.eye(3, 60, dtype=int)
    assert read_board(repr(cells)).deal.mines == {(0, 0), (1, 1), (2, 2)}


@pytest.mark.parametrize(("level", "size"), [(1, (9, 9)), (2, (16, 16)), (3, (16, 30))])
def test_a_link_may_name_a_level(level, size):
    digits = "v".ljust(-(-size[0] * size[1] // 5), "0")
    deal = read_board(f"https://example.org/?b={level}&m={digits}").deal
    assert (deal.grid, sorted(deal.mines)) == (Grid(*size), [(0, col) for col in range(5)])


@pytest.mark.parametrize("text", ["10 10 00 01 01 01", "101000010101", "10 10 00 01\n01 01"])
def test_hex_of_only_zeros_and_ones_is_still_hex(text):
    assert read_board(text).deal == Deal(Grid(16, 16), frozenset({(1, 1)}))


@settings(max_examples=25)
@given(deals(), st.sampled_from([" ", ","]))
def test_a_board_reads_back_from_zeros_and_ones(deal, between):
    assert read_board(write_zero_one(deal, between)).deal == deal


@given(st.text("01.*,;[]() \n\t'\"x3?b=&m", max_size=30))
def test_any_text_is_a_board_or_is_refused(text):
    try:
        read_board(text)
    except MinogramError as refusal:
        assert refusal.message.endswith(".")


@given(deals())
def test_a_board_reads_back_from_mbf_and_from_hex(deal):
    assert read_board(write_mbf(deal)).deal == read_board(write_hex(deal)).deal == deal


def test_mbf_is_written_as_width_height_count_then_x_and_y():
    assert write_hex(deal_of("... ..*")) == HEX


def test_json_keeps_the_clue_lines_and_the_flood():
    board = Board.of(deal_of("... ..*", rows=[1], cols=[0]), "eight")
    assert read_board(json.dumps(board_data(board))) == board


@pytest.mark.parametrize(
    "text",
    [
        TATHAM,
        f" {TATHAM.upper()}\n",
        TATHAM.replace("9x9", "9x9n35"),
        f"{TATHAM[:20]}\n{TATHAM[20:]}",
        "https://example.org/puzzles/js/mines.html#" + TATHAM.replace(",", "%2C"),
    ],
)
def test_a_masked_id_gives_the_board_of_its_unmasked_twin(text):
    deal = read_board(text).deal
    assert deal == read_board("9x9:4,4,ufcfa08b4483c12b0703c0").deal
    assert (len(deal.mines), deal.start, deal.layout()[0]) == (35, (4, 4), "******..*")


def test_an_id_gives_width_before_height_and_x_before_y():
    deal = read_board("4x2:3,0,u81").deal
    assert (deal.layout(), deal.start) == (["*...", "...*"], (0, 3))


def test_a_game_on_an_id_has_its_first_reveal_made():
    game = read_board(TATHAM).game(lives=2)
    assert (game.position[4, 4], game.turn, game.lives) == (0, 1, 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        ("9x9n10#123456789", "only a seed"),
        ("9x9:r10,u,0123abcd", "only a seed"),
        (TATHAM[:-1], "digits: 20, where it needs 21"),
        (TATHAM[:-1] + "g", "'g', which is not one of its digits"),
        ("9x9:4,4", "A game ID looks like"),
        ("256x1:u" + "0" * 64, "255 × 255"),
        ("4x2:4,0,u81", "off the board"),
        ("4x2:0,0,u81", "first reveal, at row 1, column 1, is a mine"),
        (b"\x03\x02\x00", "cut short"),
        (bytes.fromhex(HEX)[:-1], "cut short"),
        (HEX + " 00", "bytes: 7, where it needs 6"),
        ("00 02 00 00", "not 0 × 2"),
        ("03 02 00 01 03 01", "Mine 1, at row 2, column 4, is off the board"),
        ("03 02 00 02 02 01 02 01", "Mine 2, .* on another mine"),
        ("01 01 00 01 00 00", "at most 0 mines"),
        ("03 02 00 01 0z 01", "Line 1: '0z' is not hex"),
        ("..o\n..*", "Line 1: 'o' is not a cell"),
        ("...\n.*", "Line 2: The rows differ in length: 2 here, and 3 in line 1"),
        ("3x1x1\nHHH", "This is a position"),
        ("0010\n000\n1000", "Line 2: The rows differ"),
        ("001\n0000\n1000", "Line 1: The rows differ"),
        ("0 2 1\n0 0 0", "Line 1: '2' is not a cell"),
        ("0020\n0000\n1000", "Line 1: '2' is not a cell"),
        ("0010\n00O0\n1000", "Line 2: 'O' is not a cell"),
        ("0,,1\n0,0,0", "Line 1: The cell in column 2 is empty"),
        ("0.5 1\n0 0", "Line 1: '0.5' is not a cell"),
        ("0 -1 0\n0 0 0", "Line 1: '-1' is not a cell"),
        (",0,1,2\n0,0,0,1\n1,0,0,0\n3,1,0,0", "Line 4: .* should be numbered 2"),
        (",0,1,0\n0,0,0,1\n1,0,0,0", "Line 1: The cell in column 1 is empty"),
        ("inf,0,1,0\n0,0,0,0\n1,0,0,0", "Line 1: 'inf' is not a cell"),
        ("[0 0 1; 0 0 0]", "is not a cell"),
        ("[[0, 1],\n [0, 0", "Line 2: A bracket is missing"),
        ("[[0, 1], [0, 0]]\n[[1, 0], [0, 0]]", "several boards"),
        ("0 1\n0 0\n\n1 0\n0 0", "several boards"),
        (str(np.zeros((40, 40), int)), "NumPy left cells out"),
        ("1 1\n1 1", "one safe cell"),
        ("0 " * 256, "255 × 255"),
        ("3 4 3\n..*.\n....\n*...", "Line 1: The size does not fit .* mines: 2"),
        ("3 4 2\n..*.\n*...", "Line 1: The size does not fit .*rows: 2"),
        ("?b=0403&m=42", "digits: 2, where it needs 3"),
        ("?b=0403&m=42z", "'z'"),
        ("?b=403&m=420", "A link to a board ends like"),
        ("https://example.org/?b=1", "A link to a board ends like"),
        ("RawVF_Version: Rev6\nBoard:\n*000\n0000\n", "another kind.* AVF, RMV"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n", "another kind.* AVF, RMV"),
        (b"\x11\x4d" + bytes(range(200)), "another kind.* AVF, RMV"),
        ("#.##\n....\n....", "Line 1: '#' is not a cell"),
        ("oooo\n..*.\n....", "Line 1: 'o' is not a cell"),
        ("..*. the top\n....\n....", "Line 1: "),
        ("Board: 0010\n0000\n1000", "Line 1: "),
        ("0,1\n0,0\n1,0", "Line 1: .* heading, delete it. .* 2x3 above"),
        ("0,1,0,\n0,0,0,0\n0,0,0,1", "Line 1: The cell in column 4 is empty"),
        (" *  \n    \n   *", "Spaces are not read as cells"),
        (" *\n\n   *", "Spaces are not read as cells"),
        (" *.\n.* ", "Line 2: Spaces are not read as cells"),
        ("[0 1]\n0 0\n[1 0]", "Line 2: '0' is outside the rows"),
        ("[0][1]\n[0][0]", "Line 1: Put a comma"),
        ("1*10\n1120\n0000", "Line 2: Row 2, column 3 shows '2', but .* is 1"),
        ("..*.\n..7.", "Line 2: Row 2, column 3 shows '7'"),
        ("3 3 1\n1 1 1\n1 * 1\n1 1 1", "Line 1: .* write it as 3x3x1"),
        ("3 3\n..*\n...\n0 0", "Line 1: The size does not fit"),
        ("..*\n...\n0 0", "Line 3: The rows differ"),
        ("1 3\n..*\n2 3\n...\n*..\n0 0", "Line 3: .* several boards"),
        ("2 3\n3 1\n0 0 0\n0 0 1", "Line 2: The start is a mine"),
        ("2 3\n0 0\n0 0 0\n0 0 1", "Line 2: The start .* off the board"),
        ("16 16\n1 1\n0 0 0\n0 0 1", "Line 1: The size does not fit"),
        ("?b=0403&m=420\n..*\n...", "several boards"),
        ("HHHH\n1221", "^This is a position"),
        ("1##\n2##", "^This is a position"),
        ("[[-2, -2, -2, -2], [1, 2, 2, 1]]", "^This is a position"),
        ("4x2x2\n....\n1221", "^This is a position"),
        ("HHH\n111", "^This is a position"),
        ('{"mines": [[0, 1]]}', r"key 'layout', as in \{\"layout\": \["),
        (b"\x89PNG\r\n\x1a\n" + bytes(2_000_000), "pictures are not read"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "pictures are not read"),
        (b'<?xml version="1.0"?>\n<svg></svg>', "pictures are not read"),
        ("hello", "Line 1: this is not a board"),
        ('{"layout": ["."]}\n{"layout": ["."]}', "several boards"),
        ('{"layout": [', "Line 1, column 13"),
        ('{"layout": ["*."], "flood": [4]}', "flood must be"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_board_is_refused_with_its_cause(data, cause):
    with pytest.raises(MinogramError, match=cause):
        read_board(data)


def test_a_file_wins_over_hex_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "030200010201").write_text("*.")
    assert load_board("030200010201").deal.layout() == ["*."]


def test_a_mistyped_file_name_is_reported_as_a_file():
    with pytest.raises(MinogramError, match=r"Cannot read bored\.mbf"):
        load_board("bored.mbf")
