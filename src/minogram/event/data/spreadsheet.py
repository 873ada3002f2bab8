"""Writing CSV and workbooks that Excel opens in any script, and in which typed text stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain
from typing import Any, Literal

from minogram.store import scratch

Format = Literal["csv", "xlsx"]
Row = Sequence[str | float | None]
Pages = Iterable[Iterable[Row]]  # the header is the first row

_BYTE_ORDER_MARK = "\ufeff".encode()  # without it, Excel reads UTF-8 as a legacy code page
_ROWS_A_SHEET = 1_048_575  # all that Excel takes under a header
_COLUMN_WIDTH = 20
_CHUNK_BYTES = 65_536


class Address(str):
    """An email that a mail program will read."""


def written(pages: Pages, kind: Format) -> Iterator[bytes]:
    return _workbook(pages) if kind == "xlsx" else _csv(pages)


def yes_no(value: bool) -> str:
    return "yes" if value else "no"


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M:%S")


def _csv(pages: Pages) -> Iterator[bytes]:
    yield _BYTE_ORDER_MARK
    for page in pages:
        text = io.StringIO()
        rows = ([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in page)
        csv.writer(text).writerows(rows)
        yield text.getvalue().encode()


def _inert(typed: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running what was typed as a formula.

    Where lists are parted by semicolons, Excel also starts a cell after each of those.
    """
    if isinstance(typed, Address):  # an apostrophe would make it another's, and quotes do not
        user, _, domain = typed.rpartition("@")
        return f'"{user}"@{domain}' if _is_formula(typed) else typed
    return ";".join(f"'{part}" if _is_formula(part) else part for part in typed.split(";"))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))


def _workbook(pages: Pages) -> Iterator[bytes]:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with scratch.folder() as folder:
        book = Workbook(folder / "book", {"constant_memory": True, "tmpdir": folder})
        _fill(book, chain.from_iterable(pages))
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError that it wraps
        with (folder / "book").open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk


def _fill(book: Any, rows: Iterator[Row]) -> None:
    """Excel's text format keeps a cell text even when it is edited."""
    header, text = next(rows), book.add_format({"num_format": "@"})

    def new_sheet() -> Any:
        sheet = book.add_worksheet()
        sheet.set_column(0, len(header) - 1, _COLUMN_WIDTH)
        sheet.freeze_panes(1, 0)
        _put(sheet, 0, header, book.add_format({"num_format": "@", "bold": True}))
        return sheet

    sheet = new_sheet()
    for count, row in enumerate(rows):
        if count and count % _ROWS_A_SHEET == 0:
            sheet = new_sheet()
        _put(sheet, count % _ROWS_A_SHEET + 1, row, text)


def _put(sheet: Any, number: int, row: Row, text: object) -> None:
    for col, cell in enumerate(row):
        if isinstance(cell, int | float):
            sheet.write_number(number, col, cell)
        elif cell:
            sheet.write_string(number, col, cell, text)
