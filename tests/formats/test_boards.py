import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram.formats import Board, board_data, load_board, read_board, write_hex, write_mbf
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
    ],
)
def test_every_format_gives_the_same_board(data):
    assert read_board(data).deal.layout() == ["...", "..*"]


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
        (TATHAM[:-1], "21 hex digits, not 20"),
        (TATHAM[:-1] + "g", "'g', which is not a hex digit"),
        ("9x9:4,4", "A game ID looks like"),
        ("256x1:u" + "0" * 64, "255 × 255"),
        ("4x2:4,0,u81", "off the board"),
        ("4x2:0,0,u81", "first reveal is a mine"),
        (b"\x03\x02\x00", "at least 4 bytes"),
        (bytes.fromhex(HEX)[:-1], "has 6 bytes, not 5"),
        (HEX + " 00", "has 6 bytes, not 7"),
        ("00 02 00 00", "0 wide"),
        ("03 02 00 01 03 01", "Mine 1, at row 2, column 4, is off the board"),
        ("03 02 00 02 02 01 02 01", "Mine 2 is a second mine"),
        ("01 01 00 01 00 00", "at most 0 mines"),
        ("03 02 00 01 0z 01", "Line 1: '0z' is not hex"),
        ("..o\n..*", "Line 1: 'o' is not a cell"),
        ("...\n.*", "Line 2: the row has 2 cells"),
        ("3x1x1\nHHH", "This is a position"),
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
