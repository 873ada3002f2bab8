"""Games: each one's record, its deals and its moves."""

import json
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, insert, select, update

from minogram.rules import Deal, Move, Status
from minogram.store.schema import LIVE, deals, games, moves


def new_revision() -> int:
    """Random, not counted, so that no revision comes round again after a restored backup."""
    return secrets.randbits(62)


class Record(NamedTuple):
    """A game's row. The fields from `revision` on change as it is played.

    The clock reads `seconds`, plus the time since `running_since` where that is set.
    """

    id: str
    player_id: str
    mode: str
    preset: str | None
    rules: str  # JSON
    fair: bool
    seed: int | None
    request_key: str | None
    clues: str  # the line clues of the first deal, as in position text
    dealt_at: float
    revision: int
    ranked: bool
    status: Status = "playing"
    turn: int = 0
    safe_moves: int = 0
    helped: bool = False
    resigned: bool = False
    paused: bool = False
    seconds: float = 0.0
    running_since: float | None = None
    three_bv: int | None = None
    score: float | None = None
    finished_at: float | None = None
    too_fast: bool = False


class TimedMove(NamedTuple):
    turn: int
    move: Move
    seconds: float


class Change(NamedTuple):
    """A game's next record, with what it adds. It holds only if the game is still at `base`."""

    base: int
    record: Record
    moves: Sequence[TimedMove] = ()
    deals: Sequence[tuple[int, Deal]] = ()


class Stored(NamedTuple):
    record: Record
    deals: list[Deal]
    moves: list[TimedMove]


# Building a statement costs more than running it, so those of every move and deal are built once.
_FIRST_CHANGING = Record._fields.index("revision")
_CHANGING = Record._fields[_FIRST_CHANGING:]
_RECORDS = select(*(games.c[name] for name in Record._fields))
_REVISIONS = select(games.c.id, games.c.revision).where(
    games.c.id.in_(bindparam("ids", expanding=True))
)
_WITH_ID = _RECORDS.where(games.c.id == bindparam("game_id"))
_OF_PLAYER = _RECORDS.where(games.c.player_id == bindparam("player_id")).order_by(
    games.c.dealt_at.desc()
)
_LATEST = _OF_PLAYER.limit(1)
_ADD = insert(games)
_UPDATE = update(games).where(games.c.id == bindparam("game_id"))
_ADD_MOVES = insert(moves)
_ADD_DEALS = insert(deals)


def add(connection: Connection, first: Change) -> None:
    connection.execute(_ADD, first.record._asdict())
    _add_parts(connection, [first])


def save(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Keep each change whose base is still the game's revision, and say which were kept."""
    ids = [change.record.id for change in changes]
    revisions = dict(connection.execute(_REVISIONS, {"ids": ids}).all())
    kept = []
    for change in changes:
        kept.append(revisions.get(change.record.id) == change.base)
        if kept[-1]:
            revisions[change.record.id] = change.record.revision
    if fresh := [change for change, keep in zip(changes, kept, strict=True) if keep]:
        connection.execute(_UPDATE, [_changing(change.record) for change in fresh])
        _add_parts(connection, fresh)
    return kept


def record(connection: Connection, game_id: str) -> Record | None:
    return next(iter(_records(connection, _WITH_ID, game_id=game_id)), None)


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


def latest(connection: Connection, player_id: str) -> Record | None:
    """A player's only live game, if they have one, is their latest."""
    return next(iter(_records(connection, _LATEST, player_id=player_id)), None)


def live(connection: Connection) -> list[Record]:
    return _records(connection, _RECORDS.where(LIVE))


def live_ranked_clues(connection: Connection) -> list[str]:
    query = select(games.c.clues).where(LIVE, games.c.ranked, games.c.clues != "")
    return list(connection.scalars(query))


def _records(connection: Connection, query: Executable, **values: str) -> list[Record]:
    return [Record._make(row) for row in connection.execute(query, values)]


def _changing(record: Record) -> dict[str, object]:
    return dict(zip(_CHANGING, record[_FIRST_CHANGING:], strict=True), game_id=record.id)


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
