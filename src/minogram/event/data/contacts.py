"""The export of people: a row for each, best first, with their rank and their answers.

Each wording that a question has had is a column of its own, so that no answer stands under words
that its person did not see.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from minogram.event import settings
from minogram.event.data.spreadsheet import Address, Format, Pages, Row, moment, written, yes_no
from minogram.event.people.answers import YES, outcome, withdrawals_of
from minogram.event.people.details import fold
from minogram.event.questions import MAY_EMAIL
from minogram.play.errors import RefusedError
from minogram.store import answers, log, people, players, rankings
from minogram.store.answers import FormAnswer
from minogram.store.database import Database
from minogram.store.errors import StoreError
from minogram.store.people import Listed
from minogram.store.players import Player
from minogram.store.rankings import Ranking

_FIXED = ("first_name", "last_name", "email", "rank", "best_score", "ranking", "withdrawn")
_PEOPLE_AT_ONCE = 500


class _Column(NamedTuple):
    kind: str
    heading: str


class _Contact(NamedTuple):
    """The details of their best game name a person, as in the top 8, or else the first given."""

    player: Player
    answers: list[FormAnswer]
    withdrawn: bool

    def outcome(self, asked: _Column) -> str:
        return outcome(self.answers, *asked, self.withdrawn)

    def agrees(self, agreed_to: Sequence[Collection[str]]) -> bool:
        return all(any(self.outcome(_Column("tick", w)) == YES for w in box) for box in agreed_to)


def tick_boxes(connection: Connection) -> list[str]:
    """Each wording of a tick box that is on the form, or that has an answer."""
    return [each.heading for each in _asked(connection) if each.kind == "tick"]


def usual_box(boxes: list[str]) -> list[str]:
    """That "You may email me", or else the only one, or else none."""
    if MAY_EMAIL in boxes:
        return [str(MAY_EMAIL)]
    return boxes if len(boxes) == 1 else []


def tick_boxes_with(database: Database, words: str | None) -> list[str]:
    """The wordings that hold these words, or by default the usual box."""
    boxes = database.read(tick_boxes)
    if words is None:
        found = usual_box(boxes)
    else:
        found = [box for box in boxes if fold(words) and fold(words) in fold(box)]
    if found:
        return found
    if not boxes:
        raise RefusedError("invalid", "The form has had no tick box, so nobody has agreed to one.")
    listed = ", ".join(map(repr, boxes))
    raise RefusedError("invalid", f"Give --agreed-to some words of one of these: {listed}.")


def chunks(
    database: Database,
    actor: str,
    kind: Format = "csv",
    agreed_to: Sequence[Collection[str]] = (),
    preset: str | None = None,
    fair: bool | None = None,
    earlier: Database | None = None,
) -> Iterator[bytes]:
    """It keeps those who ticked every box in `agreed_to`, each under any of its wordings."""
    ranking = (earlier or database).read(_ranking, preset, fair)
    with suppress(StoreError):  # a full disk must not keep the contacts in
        database.write(
            log.add, actor, f"Exported the people{' of an earlier event' if earlier else ''}"
        )
    return written(_pages(earlier or database, ranking, agreed_to), kind)


def _ranking(connection: Connection, preset: str | None, fair: bool | None) -> Ranking:
    """The event's leading one, or the fullest if nobody is in that."""
    ranking = settings.load(connection).ranking(preset, fair)
    sizes = rankings.sizes(connection) if preset is None and fair is None else {}
    return ranking if ranking in sizes else max(sizes, key=sizes.__getitem__, default=ranking)


def _asked(connection: Connection) -> list[_Column]:
    """A question that was removed and added again in the same words is one column."""
    now = [(each.kind, each.main.text) for each in settings.load(connection).questions]
    earlier = [each[1:] for each in answers.asked(connection) if each[1:] not in now]
    return [_Column._make(each) for each in dict.fromkeys((*earlier, *now))]


def _pages(database: Database, ranking: Ranking, agreed_to: Sequence[Collection[str]]) -> Pages:
    """From one snapshot, since a game that ended meanwhile would move people between pages."""
    label = f"{ranking.preset} {'fair' if ranking.fair else 'random'}"
    with database.snapshot() as connection:
        asked, places = _asked(connection), count(1)
        yield [_header(asked)]
        for part in people.in_ranking_order(connection, ranking, _PEOPLE_AT_ONCE):
            rows = []
            for (_, best, _), contact in zip(part, _contacts(connection, part), strict=True):
                standing: Row = [None] * 3 if best is None else [next(places), best, label]
                if contact.agrees(agreed_to):
                    rows.append(_row(contact, standing, asked))
            yield rows


def _contacts(connection: Connection, some: Sequence[Listed]) -> list[_Contact]:
    ids, of_best = [each.person.id for each in some], {each.player_id for each in some}
    named: dict[str | None, Player] = {}
    for player in players.of_people(connection, ids):
        if player.id in of_best or player.person_id not in named:
            named[player.person_id] = player
    given = defaultdict(list)
    for answer in answers.of_people(connection, ids):
        given[answer.person_id].append(answer)
    withdrawals = withdrawals_of(connection, [each.person for each in some])
    return [_Contact(named[each], given[each], bool(withdrawals[each])) for each in ids]


def _header(asked: Sequence[_Column]) -> list[str]:
    """Mail programs tell columns by their names, whatever the case, so no two are alike."""
    names = list(_FIXED)
    for each in asked:
        for more in ("", " (when, UTC)", " (as worded)") if each.kind == "tick" else ("",):
            name = each.heading + more
            while name.casefold() in map(str.casefold, names):
                name += " (2)"
            names.append(name)
    return names


def _row(contact: _Contact, standing: Row, asked: Sequence[_Column]) -> Row:
    player = contact.player
    row = [player.first_name, player.last_name, Address(player.email), *standing]
    row.append(yes_no(contact.withdrawn))
    for each in asked:
        row.append(contact.outcome(each))
        if each.kind == "tick":
            first = next((a for a in contact.answers if (a.kind, a.heading) == each), None)
            row += [moment(first.at), first.wording] if first else ["", ""]
    return row
