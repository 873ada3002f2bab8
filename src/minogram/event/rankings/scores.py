"""Reading scores: the top of a ranking, and look-ups by email, by names or by claim code."""

import unicodedata
from collections.abc import Callable, Hashable
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.people.details import email_key, name_key
from minogram.event.rankings.wording import name_of
from minogram.play.errors import RefusedError
from minogram.store import claims, players, rankings, scores
from minogram.store.database import Database
from minogram.store.rankings import BestResult, Ranking
from minogram.store.scores import Score
from minogram.text import _

TOP = 8
REVIEWS_A_PAGE = 20


class Top(NamedTuple):
    """`other_names` has, by person, the other names that were given with their email."""

    preset: str
    fair: bool
    scores: list[Score]
    other_names: dict[str, list[str]]


class PublicRow(NamedTuple):
    """All that a crowd may see of a score."""

    place: int
    name: str
    score: float
    seconds: float
    won: bool
    moves: int


class ClaimCheck(NamedTuple):
    """A claimed result, and its person's result in the ranking, which may be another."""

    claimed: Score
    best: Score | None
    place: int | None
    leading: Ranking

    @property
    def is_ranked(self) -> bool:
        return self.best == self.claimed

    @property
    def is_leading(self) -> bool:
        """Whether this very result stands in the ranking that leads."""
        return self.is_ranked and _ranking_of(self.claimed) == self.leading

    @property
    def verdict(self) -> str:
        if not self.claimed.ranked:
            return "This game is unranked, so it is not in the ranking."
        if self.best is None:
            return "This result is not in the ranking, since its player is hidden."
        ranking = _ranking_of(self.claimed)
        place = f"place {self.place} in {name_of(ranking)}"
        said = (
            f"This very result is the one in the ranking, at {place}."
            if self.is_ranked
            else "This is not the result in the ranking. Another game under the same email holds"
            f" {place}: ask for that game's code."
        )
        if ranking == self.leading:
            return said
        return f"This game is not in the leading ranking, which is {name_of(self.leading)}. {said}"


def top(
    database: Database, preset: str | None = None, fair: bool | None = None, count: int = TOP
) -> Top:
    """By default, of the leading preset and of the deals that the event now gives for it."""
    return database.read(_top, preset, fair, count)


def public_top(connection: Connection, ranking: Ranking) -> list[PublicRow]:
    """The top 8 for the big screen and for phones."""
    return [
        PublicRow(place, public_name(each), each.score, each.seconds, each.won, each.moves)
        for place, each in enumerate(scores.top(connection, ranking, TOP), 1)
    ]


def for_phones(
    connection: Connection, preset: str | None, fair: bool | None
) -> tuple[Ranking, list[PublicRow]]:
    event = settings.load(connection)
    if not event.top_on_phones:
        raise RefusedError("forbidden", _("The top 8 is not shown on phones at this event."))
    ranking = event.ranking(preset, fair)
    return ranking, public_top(connection, ranking)


def with_email(database: Database, email: str) -> list[Score]:
    """Every finished game, and then a row with no game for each name that finished none."""
    return _by_name(database.read(scores.with_email, email_key(email)))


def with_names(database: Database, first_name: str, last_name: str | None) -> list[Score]:
    """With no last name, everyone who has this first name."""
    last_key = None if last_name is None else name_key(last_name)
    return _by_name(database.read(scores.with_names, name_key(first_name), last_key))


def with_claim(database: Database, code: str) -> ClaimCheck | None:
    return database.read(_claim, claims.read(code))


def for_review(database: Database, page: int = 1) -> tuple[list[Score], int]:
    return database.read(scores.too_fast, (page - 1) * REVIEWS_A_PAGE, REVIEWS_A_PAGE)


def without_needless(rows: list[Score], key: Callable[[Score], Hashable]) -> list[Score]:
    """Keep a row with no game only if it is the first of its `key`, and none of those has one."""
    shown = {key(row) for row in rows if row.game_id}
    kept = []
    for row in rows:
        if row.game_id or key(row) not in shown:
            shown.add(key(row))
            kept.append(row)
    return kept


def public_name(score: Score) -> str:
    """The first name and an initial, unless that is the whole surname. It never shows an email."""
    first = score.first_name.replace("＠", "@").partition("@")[0].strip()
    letters = [char for char in unicodedata.normalize("NFC", score.last_name) if char.isalnum()]
    return f"{first} {letters[0]}." if len(letters) > 1 else first


def _by_name(rows: list[Score]) -> list[Score]:
    return without_needless(rows, lambda row: (row.person_id, name_key(row.name)))


def _top(connection: Connection, preset: str | None, fair: bool | None, count: int) -> Top:
    ranking = settings.load(connection).ranking(preset, fair)
    found = scores.top(connection, ranking, count)
    names = {each.person_id: {name_key(each.name): each.name} for each in found}
    for player in players.of_people(connection, list(names)):
        names[player.person_id or ""].setdefault(name_key(player.name), player.name)
    return Top(
        *ranking, found, {person: [*theirs.values()][1:] for person, theirs in names.items()}
    )


def _claim(connection: Connection, code: str) -> ClaimCheck | None:
    claimed = scores.with_claim(connection, code)
    if claimed is None:
        return None
    ranking, leading = _ranking_of(claimed), settings.load(connection).ranking()
    best = scores.best_of(connection, claimed.person_id, ranking)
    if best is None:
        return ClaimCheck(claimed, None, None, leading)
    result = BestResult(best.score, best.finished_at)
    place, _of = rankings.place(connection, ranking, best.person_id, result)
    return ClaimCheck(claimed, best, place, leading)


def _ranking_of(score: Score) -> Ranking:
    return Ranking(score.preset or "", score.fair)
