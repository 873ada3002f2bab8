"""Games that wait, the player's own days, slips and lessons, and home play apart."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, column, text

from minogram.play.codec import added_since_version_1

revision = "0004"
down_revision = "0003"

# A person who gave their details and then played under --casual did so in the same session.
_PLAYED_AT_HOME = """
    SELECT players.id FROM games JOIN players ON players.id = player_id
    WHERE mode = 'preset' AND NOT ranked AND NOT helped
        AND person_id IS NOT NULL AND token_hash IS NOT NULL"""
_GAME_COLUMNS = """mode, preset, rules, fair, seed, clues, dealt_at, revision, status, turn,
    safe_moves, helped, resigned, paused, seconds, running_since, running_boot, running_elapsed,
    three_bv, score, finished_at, grade, to_beat, first_of_day, day, began_on, latest_at"""


def upgrade() -> None:
    for name in ("name", "technique", "day", "began_on"):
        op.add_column("games", Column(name, Text))
    for name in ("step", "streak", "preset_streak"):
        op.add_column("games", Column(name, Integer))
    op.add_column("games", Column("slips", Integer, nullable=False, server_default="0"))
    op.add_column("games", Column("latest_at", Double, nullable=False, server_default="0"))
    op.execute("UPDATE games SET latest_at = dealt_at")
    _add_days()
    for name in ("games_by_player", "games_by_seed", "games_live"):
        op.drop_index(name, "games")
    op.create_index("games_by_player", "games", ["player_id", "latest_at"])
    live = column("score").is_(None)
    op.create_index("games_live", "games", ["player_id"], sqlite_where=live, postgresql_where=live)
    op.execute("DELETE FROM progress")
    op.execute("UPDATE players SET token_hash = 'home ' || token_hash WHERE person_id IS NULL")
    _copy_people_at_home()


def _add_days() -> None:
    query = """SELECT id, mode, seed, dealt_at, finished_at, seconds, first_of_day FROM games
        WHERE mode IN ('daily', 'again')"""
    found = op.get_bind().execute(text(query)).mappings()
    if rows := [{"id": row["id"], **added_since_version_1(dict(row))} for row in found]:
        change = text("UPDATE games SET day = :day, began_on = :began_on WHERE id = :id")
        op.get_bind().execute(change, rows)


def _copy_people_at_home() -> None:
    """Their cookie then opens the same history at home, with no details. A copy's id starts f."""
    op.execute(f"""
        INSERT INTO players (
            id, token_hash, first_name, last_name, email, first_key, last_key, joined_at)
        SELECT 'f' || substr(id, 2), 'home ' || token_hash, '', '', '', '', '', joined_at
        FROM players WHERE id IN ({_PLAYED_AT_HOME})""")
    op.execute(f"""
        INSERT INTO games (id, player_id, ranked, too_fast, {_GAME_COLUMNS})
        SELECT 'f' || substr(id, 2), 'f' || substr(player_id, 2), FALSE, FALSE, {_GAME_COLUMNS}
        FROM games WHERE player_id IN ({_PLAYED_AT_HOME}) AND NOT (ranked AND score IS NULL)""")
    for table, columns in (("deals", "number, data"), ("moves", 'turn, kind, "row", col, seconds')):
        op.execute(f"""
            INSERT INTO {table} (game_id, {columns})
            SELECT 'f' || substr(game_id, 2), {columns} FROM {table}
            WHERE game_id IN (SELECT '0' || substr(id, 2) FROM games WHERE id LIKE 'f%')""")
