"""The CSV export: a row for each finished game, and one for each player who finished none."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from minogram.store import log, scores
from minogram.store.database import Database
from minogram.store.scores import Score

HEADER = (
    *("first_name", "last_name", "email", "preset", "won", "moves", "seconds", "score"),
    *("deal", "mode", "ranked", "hidden", "too_fast", "joined_utc", "finished_utc"),
)
_PLAYERS_AT_ONCE = 500
_BYTE_ORDER_MARK = "\ufeff".encode()  # without it, Excel reads UTF-8 as a legacy code page


def csv_chunks(database: Database, actor: str) -> Iterator[bytes]:
    """The export is logged at once. Its rows are read a page at a time, as they are taken."""
    database.write(log.add, actor, "Exported the scores")
    return _chunks(database)


def _chunks(database: Database) -> Iterator[bytes]:
    yield _BYTE_ORDER_MARK + _lines([HEADER])
    after: str | None = ""
    while after is not None:
        page, after = database.read(scores.page_of_all, after, _PLAYERS_AT_ONCE)
        yield _lines(map(_row, page))


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _row(score: Score) -> list[object]:
    cells: dict[str, object] = {
        "first_name": _as_text(score.first_name),
        "last_name": _as_text(score.last_name),
        "email": _as_text(score.email),
        "hidden": _yes_no(score.hidden),
        "joined_utc": _moment(score.joined_at),
    }
    if score.game_id:
        cells |= {
            "preset": score.preset,
            "won": _yes_no(score.won),
            "moves": score.moves,
            "seconds": score.seconds,
            "score": score.score,
            "deal": "fair" if score.fair else "random",
            "mode": score.mode,
            "ranked": _yes_no(score.ranked),
            "too_fast": _yes_no(score.too_fast),
            "finished_utc": _moment(score.finished_at),
        }
    return [cells.get(name) for name in HEADER]


def _as_text(typed: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running what a player typed as a formula.

    Where lists are parted by semicolons, Excel also starts a cell after each of those.
    """
    return ";".join(f"'{part}" if _is_formula(part) else part for part in typed.split(";"))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))


def _yes_no(value: bool) -> str:
    return "yes" if value else "no"


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M:%S")
