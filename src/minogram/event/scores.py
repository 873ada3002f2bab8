"""Reading scores: the top of a ranking, and look-ups by email or by names."""

import unicodedata
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.details import email_key, fold
from minogram.store import scores
from minogram.store.database import Database
from minogram.store.scores import Score

TOP = 8
_REVIEWS_LISTED = 20


class Ranking(NamedTuple):
    preset: str
    fair: bool
    scores: list[Score]


def top(database: Database, preset: str, fair: bool | None = None, count: int = TOP) -> Ranking:
    """Without `fair`, the ranking of the deals that the event now gives for that preset."""
    return database.read(_top, preset, fair, count)


def with_email(database: Database, email: str) -> list[Score]:
    return database.read(scores.with_email, email_key(email))


def with_names(database: Database, first_name: str, last_name: str) -> list[Score]:
    return database.read(scores.with_names, fold(first_name), fold(last_name))


def for_review(database: Database) -> list[Score]:
    return database.read(scores.too_fast, _REVIEWS_LISTED)


def public_name(score: Score) -> str:
    """The first name and an initial. Someone who typed an email for a name still shows none."""
    first = score.first_name.replace("＠", "@").partition("@")[0].strip()
    initial = next(
        (char for char in unicodedata.normalize("NFC", score.last_name) if char.isalnum()), ""
    )
    return f"{first} {initial}." if initial else first


def _top(connection: Connection, preset: str, fair: bool | None, count: int) -> Ranking:
    usual = settings.load(connection).rules(preset).fair
    fair = usual if fair is None else fair
    return Ranking(preset, fair, scores.top(connection, preset, fair, count))
