"""Each player's progress, kept in step as their games end."""

from sqlalchemy import Connection, bindparam, select, text

from minogram.play import codec
from minogram.play.progress import Progress
from minogram.play.record import Record
from minogram.store.schema import FINISHED, games, progress

_READ = select(progress.c.data).where(progress.c.player_id == bindparam("who"))
_FINISHED = select(*(games.c[name] for name in codec.FIELDS)).where(
    games.c.player_id == bindparam("who"), FINISHED
)
_WRITE = text("""
    INSERT INTO progress (player_id, data) VALUES (:who, :data)
    ON CONFLICT (player_id) DO UPDATE SET data = excluded.data
""")


def stored(connection: Connection, player_id: str) -> Progress | None:
    return codec.read_progress(connection.scalar(_READ, {"who": player_id}))


def of(connection: Connection, player_id: str) -> Progress:
    """Within a write. Where none is stored, it is worked out from the games."""
    if found := stored(connection, player_id):
        return found
    found = _worked_out(connection, player_id)
    _write(connection, player_id, found)
    return found


def ending(connection: Connection, game: Record) -> Record:
    """Take in a game just before its end is stored, and give the record to store."""
    before = stored(connection, game.player_id) or _worked_out(connection, game.player_id)
    after, game = before.ending(game)
    _write(connection, game.player_id, after)
    return game


def _worked_out(connection: Connection, player_id: str) -> Progress:
    return Progress.of(map(Record._make, connection.execute(_FINISHED, {"who": player_id})))


def _write(connection: Connection, player_id: str, found: Progress) -> None:
    connection.execute(_WRITE, {"who": player_id, "data": codec.write_progress(found)})
