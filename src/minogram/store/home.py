"""Home play: the players who gave no details, under `--casual`. It is no part of any event."""

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, or_, select, true

from minogram.store.schema import deals, games, moves, players, progress

_GAMES_AT_ONCE = 200
_PLAYERS = select(players.c.id).where(players.c.person_id.is_(None))
_GAMES = select(games.c.id).where(games.c.player_id.in_(_PLAYERS))


def of_event(table: Table) -> ColumnElement[bool]:
    """Which of a table's rows are not home play's."""
    if table is players:
        return players.c.person_id.is_not(None)
    if table in (games, progress):
        return table.c.player_id.not_in(_PLAYERS)
    return table.c.game_id.not_in(_GAMES) if table in (deals, moves) else true()


def bring(writing: Connection, reading: Connection) -> None:
    """Add the home players and games that `reading` sees to those that `writing` has."""
    for player in reading.execute(select(players).where(~of_event(players))).mappings().all():
        same = [players.c[key] == player[key] for key in ("id", "token_hash") if player[key]]
        own_id = writing.scalar(select(players.c.id).where(or_(*same)))
        if own_id is None:
            writing.execute(insert(players), dict(player))
        _bring_games(writing, reading, player["id"], own_id or player["id"])


def _bring_games(writing: Connection, reading: Connection, their_id: str, own_id: str) -> None:
    ids = select(games.c.id)
    known = set(writing.scalars(ids.where(games.c.player_id == own_id)))
    new = sorted(set(reading.scalars(ids.where(games.c.player_id == their_id))) - known)
    for at in range(0, len(new), _GAMES_AT_ONCE):
        for key in (games.c.id, deals.c.game_id, moves.c.game_id):
            found = reading.execute(select(key.table).where(key.in_(new[at : at + _GAMES_AT_ONCE])))
            owner = {"player_id": own_id} if key.table is games else {}
            if rows := [{**row, **owner} for row in found.mappings()]:
                writing.execute(insert(key.table), rows)
    if new:
        writing.execute(delete(progress).where(progress.c.player_id == own_id))
