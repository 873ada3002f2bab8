import pytest
from hypothesis import given
from hypothesis import strategies as st

from minogram import MinogramError, Position
from minogram.formats import MAX_BYTES, FormatError, load, read_position

CLEAN = "6x4x5\n002HHH\n0?HHHH\n0?HHHH\n0?HHHH\nrow 2: 3 2\ncol 2: 4\n"


@pytest.mark.parametrize(
    "data",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        f"Partie été\n{CLEAN}".replace("x", "×").encode("cp1252"),
        CLEAN.replace("\n", "\r\n") + "\x1a",
        CLEAN.replace(" ", "\xa0").replace("\n", "\xa0\r").encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.rstrip(),
        f"Row of trouble\n\nSaved on Tuesday\n{CLEAN}",
        CLEAN.replace("\n", " \t\n  ").replace("6x4x5", "6 x 4 x 5").replace("002", "0 0 2 "),
        CLEAN.replace(" ", "\xa0").replace("HH", "H\u200bH"),
        CLEAN.replace("3 2", "3, 2"),
        CLEAN.replace("3 2", "3,2"),
        CLEAN.replace("3 2", "[3 2]"),
        CLEAN.replace("col", "column"),
    ],
)
def test_a_position_reads_the_same_however_it_was_saved(data):
    assert str(read_position(data)) == CLEAN


@pytest.mark.parametrize("hidden", [*".x#?_-Hu9", "■", "-1", "-2.0", "−1", "None", "nan"])
@pytest.mark.parametrize("form", ["{}", "```\n{}\n```", "My game\n\n{}\n", "2\n{}", "{}\n2"])
def test_rows_alone_are_a_position_whose_one_other_sign_is_hidden(hidden, form):
    rows = [[hidden, "f", hidden, hidden], ["1", "2", "2", "1"]]
    betweens = [" ", ",", ", ", ";", "\t"] + ([""] if len(hidden) == 1 else [])
    texts = ["\n".join(between.join(row) for row in rows) for between in betweens]
    for text in [*texts, str(rows), str(rows).replace("'", "").replace("], ", "],\n ")]:
        position = read_position(form.format(text))
        assert str(position) == f"4x2x{2 if '2' in form else '?'}\nHFHH\n1221\n"
        assert Position.parse(str(position)) == position


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("4x2x2\n....\n1221", "4x2x2 HHHH 1221"),
        ("4x2x2\n[[-1, -1, -1, -1], [1, 2, 2, 1]]", "4x2x2 HHHH 1221"),
        ("2 4 2\nxxxx\n1221", "4x2x2 HHHH 1221"),
        ("4x2\n????\n1221", "4x2x? HHHH 1221"),
        ("['....', '1221']", "4x2x? HHHH 1221"),
        ("2 4\n2\nxxxx\n1221", "4x2x2 HHHH 1221"),
        ('["? ? ? ?",\n "1 2 2 1"]', "4x2x? HHHH 1221"),
        ("-----\nv1.0\n4x2x2\nHHHH\n1221", "4x2x2 HHHH 1221"),
        ("12\nHH", "2x2x? 12 HH"),
        ("2\nH\nH", "1x3x? 2 H H"),
        ("xxxxx\n1x2x1", "5x2x? HHHHH 1H2H1"),
        ("1x2x1\nH\n1", "1x2x1 H 1"),
        ("2x2x1\n00\n01", "2x2x1 00 01"),
        ("1*.\n11.", "3x2x? 1*H 11H"),
        ("   0  1  2\n0  x  x  x\n1  1  2  1", "3x2x? HHH 121"),
        ("2024-01-31\n----\n3x1x1\n1HH", "3x1x1 1HH"),
    ],
)
def test_a_line_that_fits_as_a_row_is_a_row_unless_it_is_a_header(text, clean):
    assert str(Position.parse(text)).split() == clean.split()


def test_with_clue_lines_a_question_mark_is_an_open_cell():
    typed = CLEAN.replace("6x4x5", "5").replace("H", ".")
    assert str(Position.parse(typed)) == CLEAN


def test_without_clue_lines_the_marks_of_jsminesweeper_are_hidden_cells():
    assert read_position("5x1x1\n?MIO1") == Position.parse("5x1x1\nHHHH1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Just some words", "Line 1: This is not a position"),
        ("row 2: 3 2\n" + CLEAN, "Line 7: Row 2 already has a clue"),
        ("002HHH\n" + CLEAN, "Line 1: This could be a row"),
        ("xx.x\n1221", r"Line 1: '\.' is not a cell.* 'x' and '\.'"),
        ("[[-1, -2, -2], [1, 2, 1]]", "'-1' and '-2'"),
        ("4x2x2\nH.HH\n1221", r"Line 2: .* 'H' and '\.'"),
        ("EEMEB\nEE1EE", "'E', 'M',? and 'B'"),
        ("??x\n?H1\nrow 1: 2", "'x' and 'H'"),
        ("????\n1221\nrow 2: 4", r"Line 1: The \? in column 1 is on no clue line"),
        ("****\n1221", "tells where the mines are"),
        ("..*.\n....", "tells where the mines are"),
        ("4x2x1\n..*.\n....", "tells where the mines are"),
        ("0010\n0000", "tells where the mines are"),
        ("0,1,2\n-1,-1,-1", r"Line 1: .* heading, delete it. .* 3x2x\? above"),
        ("HHH\n1221\nHHHH", "Line 1: The rows differ in length: 3 here"),
        ("#N/A,-1,-1\n1,2,1", "Line 1: '#N/A' is not a cell"),
        ("about x x x\n1 2 2 1", "Line 1: 'about' is not a cell"),
        (" 1\nx1", "The rows differ in length"),
        ("x,,x\n1,2,1", "Line 1: The cell in column 2 is empty"),
        ("1 1x\n 12x", "Line 2: .* Spaces are not read"),
        ("HH\n11\n\nHH\n22", "Line 4: .* several boards"),
        ("8\nHHHH\n1221", "Line 1: .* at most 7 mines"),
        ("4 3 2\nHHHH\n1221", "Line 1: The size does not fit .* 4 × 2"),
        ("····\n1221".encode("cp1252"), "Line 1: .* UTF-8"),
        ('{"board": []}', "key 'position'"),
        (b"\x89PNG\r\n\x1a\n\0\0", "pictures are not read. The analyser can draw a position"),
        (CLEAN.replace("6x4", "4x6").split("row")[0].replace("?", "1"), "Columns come first"),
        ("256x4x5\n", "Line 1: .* 255 × 255"),
        ("2x2x4\nHH\nHH", "Line 1: .* at most 3 mines"),
        (CLEAN.replace("002HHH", "002HH"), "Line 2: The row has 5 cells"),
        (CLEAN.replace("002HHH", "002HZH"), "Line 2: 'Z' is not a cell"),
        (CLEAN.replace("002HHH", "00?HHH"), "Line 2: The . in column 3 is on no clue line"),
        (CLEAN.replace("002HHH", "002\0HH"), "Line 2: this is not text"),
        (CLEAN.replace("002HHH\n", ""), "ends after row 3 of 4"),
        (CLEAN + "HHHHHH", "Line 8: This is no clue"),
        (CLEAN + "row 2: 6", "Line 8: Row 2 already has a clue"),
        (CLEAN + "row 5: 1", "Line 8: The board has no row 5"),
        (CLEAN + "row 1: 3 3", "Line 8: The clue needs 7 cells"),
        (CLEAN + "row 1: 3 0", "Line 8: 0 stands alone"),
        (CLEAN + "row one: 3", "Line 8: A line clue looks like"),
    ],
)
def test_anything_else_names_its_line_and_cause(text, cause):
    with pytest.raises(MinogramError, match=cause):
        read_position(text)


def test_a_file_over_the_limit_is_refused_by_name(tmp_path):
    path = tmp_path / "large.mine"
    path.write_text(CLEAN + "\n" * MAX_BYTES)
    with pytest.raises(FormatError, match=r"large\.mine: .* 1 MB"):
        load(path, read_position)


@pytest.mark.parametrize("name", ["missing.mine", ""])
def test_a_missing_file_and_a_folder_are_refused(tmp_path, name):
    with pytest.raises(FormatError, match="Cannot read"):
        load(tmp_path / name, read_position)


@given(st.integers(0, len(CLEAN)), st.integers(0, 3), st.binary(max_size=4))
def test_a_damaged_position_is_refused_or_reads_back_to_itself(at, lost, added):
    try:
        position = read_position(CLEAN.encode()[:at] + added + CLEAN.encode()[at + lost :])
    except MinogramError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert read_position(str(position)) == position


@pytest.mark.parametrize("total", ["3 mines", "Mines: 3", "total mines = 3", "2 mines left"])
def test_a_total_in_words_is_read_above_or_below_the_rows(total):
    rows = "HHHF\nH1HH\nHHHH"
    assert Position.parse(f"{total}\n{rows}").mines == Position.parse(f"{rows}\n{total}").mines == 3
