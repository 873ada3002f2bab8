"""Games: each one's record, its deals and its moves."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, Executable, bindparam, insert, select, union, update

from minogram.play import codec
from minogram.play.clock import system_clock
from minogram.play.progress import NOT_LISTED
from minogram.play.record import Change, Record, Stored, TimedMove, resignation
from minogram.play.waiting import Hand
from minogram.rules import Deal, Move
from minogram.store import claims, home, progress, rankings
from minogram.store.schema import FINISHED, LIVE, deals, games, moves

# Building a statement costs more than running it, so those of every move and deal are built once.
_RECORDS = select(*(games.c[name] for name in codec.FIELDS))
_REVISIONS = select(games.c.id, games.c.revision, games.c.latest_at).where(
    games.c.id.in_(bindparam("ids", expanding=True))
)
_WITH_ID = _RECORDS.where(games.c.id == bindparam("game_id"))
_OWN = _RECORDS.where(games.c.player_id == bindparam("player_id"))
_OF_PLAYER = _OWN.order_by(games.c.latest_at.desc())
_IN_HAND = union(
    select(_OF_PLAYER.where(games.c.mode != "practice").limit(1).subquery()), _OWN.where(LIVE)
)
_ADD = insert(games)
_UPDATE = update(games).where(games.c.id == bindparam("game_id"))
_ADD_MOVES = insert(moves)
_ADD_DEALS = insert(deals)
_ALL_BUT_KEYS = [name for name in codec.FIELDS if name not in ("id", "player_id")]


def add(connection: Connection, first: Change) -> Record:
    """Gives the record as it is stored."""
    added = progress.ending(connection, first.record) if first.record.over else first.record
    connection.execute(_ADD, codec.fields_of(added) | {"claim": claims.new_claim()})
    _add_parts(connection, [first])
    return added


def save(connection: Connection, changes: Sequence[Change]) -> list[Record | None]:
    """Keep each change whose base is still the game's revision. Gives the records as stored."""
    found = connection.execute(_REVISIONS, {"ids": [change.record.id for change in changes]})
    stored = {key: (revision, latest_at) for key, revision, latest_at in found}
    kept: list[Record | None] = []
    played, rewritten = [], []
    for base, new, _moves, _deals in changes:
        revision, latest_at = stored.get(new.id, (None, None))
        if revision != base:
            kept.append(None)
            continue
        new = progress.ending(connection, new) if new.over else new
        if new.over or new.latest_at != latest_at:  # a move leaves the indexes alone
            rewritten.append(codec.fields_of(new, _ALL_BUT_KEYS) | {"game_id": new.id})
        else:
            played.append(codec.fields_of(new, codec.PLAYED_FIELDS) | {"game_id": new.id})
        stored[new.id] = new.revision, latest_at
        kept.append(new)
    for rows in filter(None, (played, rewritten)):
        connection.execute(_UPDATE, rows)
    _add_parts(connection, [change for change, new in zip(changes, kept, strict=True) if new])
    return kept


def resign(connection: Connection, records: Sequence[Record]) -> None:
    """Give up live games, from their records alone."""
    for each in records:
        save(connection, [resignation(each, system_clock())])


def close_all(connection: Connection) -> None:
    """Resign the event's live games, and mark that their players did not."""
    ended = live(connection)
    connection.execute(update(games).where(LIVE, home.of_event(games)).values(closed=True))
    resign(connection, ended)


def was_closed(connection: Connection, game_id: str) -> bool:
    return bool(connection.scalar(select(games.c.closed).where(games.c.id == game_id)))


def record(connection: Connection, game_id: str) -> Record | None:
    return next(iter(_records(connection, _WITH_ID, game_id=game_id)), None)


def finished_ids(connection: Connection) -> set[str]:
    """Of the event's players."""
    return set(connection.scalars(select(games.c.id).where(FINISHED, home.of_event(games))))


def load(connection: Connection, record: Record) -> Stored:
    layouts = select(deals.c.data).where(deals.c.game_id == record.id).order_by(deals.c.number)
    played = select(moves).where(moves.c.game_id == record.id).order_by(moves.c.turn)
    return Stored(
        record,
        [Deal.from_data(json.loads(data)) for data in connection.scalars(layouts)],
        [
            TimedMove(row.turn, Move(row.kind, (row.row, row.col)), row.seconds)
            for row in connection.execute(played)
        ],
    )


def of_player(connection: Connection, player_id: str) -> list[Record]:
    """Newest first."""
    return _records(connection, _OF_PLAYER, player_id=player_id)


def in_hand(connection: Connection, player_id: str) -> Hand:
    return Hand(_records(connection, _IN_HAND, player_id=player_id))


def listed(
    connection: Connection, player_id: str, before: Record | None, most: int
) -> list[Record]:
    """The latest finished games with a move in them, newest first."""
    query = _OF_PLAYER.where(FINISHED, games.c.turn > 0, games.c.mode.not_in(NOT_LISTED)).limit(
        most
    )
    if before:
        query = query.where(games.c.latest_at < before.latest_at)
    return _records(connection, query, player_id=player_id)


def live(connection: Connection) -> list[Record]:
    """Of the event's players."""
    return _records(connection, _RECORDS.where(LIVE, home.of_event(games)))


def live_ranked_clues(connection: Connection) -> list[str]:
    query = select(games.c.clues).where(LIVE, games.c.ranked, games.c.clues != "")
    return list(connection.scalars(query))


def _records(connection: Connection, query: Executable, **values: str) -> list[Record]:
    return [Record._make(row) for row in connection.execute(query, values)]


def _add_parts(connection: Connection, changes: Sequence[Change]) -> None:
    played = [
        {"game_id": change.record.id, "turn": turn, "kind": kind}
        | {"row": row, "col": col, "seconds": seconds}
        for change in changes
        for turn, (kind, (row, col)), seconds in change.moves
    ]
    dealt = [
        {"game_id": change.record.id, "number": number, "data": json.dumps(deal.to_data())}
        for change in changes
        for number, deal in change.deals
    ]
    for statement, rows in ((_ADD_MOVES, played), (_ADD_DEALS, dealt)):
        if rows:
            connection.execute(statement, rows)
    ended = [each.record.id for each in changes if each.record.ranked and each.record.over]
    rankings.enter(connection, ended)
