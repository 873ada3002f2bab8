"""The export of scores: a row for each finished game, and one for each person who has none."""

from collections.abc import Iterator
from contextlib import suppress

from minogram.event.data.spreadsheet import Format, Pages, Row, moment, written, yes_no
from minogram.event.rankings.scores import without_needless
from minogram.store import log, scores
from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.scores import Score

HEADER = (
    *("first_name", "last_name", "email", "preset", "won", "moves", "seconds", "score"),
    *("deal", "mode", "ranked", "hidden", "too_fast", "joined_utc", "finished_utc"),
)
_PEOPLE_AT_ONCE = 500


def chunks(
    database: Database, actor: str, kind: Format = "csv", earlier: Database | None = None
) -> Iterator[bytes]:
    """The export is logged at once. Its rows are read a page at a time, as they are taken.

    They are those of the `earlier` event, if one is given.
    """
    with suppress(StoreError):  # a full disk must not keep the scores in
        database.write(
            log.add, actor, f"Exported the scores{' of an earlier event' if earlier else ''}"
        )
    return written(_pages(earlier or database), kind)


def _pages(database: Database) -> Pages:
    yield [HEADER]
    after: str | None = ""
    while after is not None:
        page, after = database.read(scores.page_of_all, after, _PEOPLE_AT_ONCE)
        yield map(_row, without_needless(page, lambda score: score.person_id))


def _row(score: Score) -> Row:
    cells: dict[str, str | float | None] = {
        "first_name": score.first_name,
        "last_name": score.last_name,
        "email": score.email,
        "hidden": yes_no(score.hidden),
        "joined_utc": moment(score.joined_at),
    }
    if score.game_id:
        cells |= {
            "preset": score.preset,
            "won": yes_no(score.won),
            "moves": score.moves,
            "seconds": score.seconds,
            "score": score.score,
            "deal": "fair" if score.fair else "random",
            "mode": score.mode,
            "ranked": yes_no(score.ranked),
            "too_fast": yes_no(score.too_fast),
            "finished_utc": moment(score.finished_at),
        }
    return [cells.get(name) for name in HEADER]
