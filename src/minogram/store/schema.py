"""The tables. A change here needs a migration, and a new `migrate.HEAD`.

Times are seconds since 1970. No key comes from a sequence, so rows copy between databases as they
are. Columns that end in `_key` are folded in Python, since SQLite folds only ASCII.
"""

import re
import time
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

from minogram.play import record

metadata = MetaData()


def new_id() -> str:
    return record.new_id(time.time())


def is_id(text: str) -> bool:
    """Check a key from outside first: PostgreSQL fails on some text rather than finding nothing."""
    return re.fullmatch("[0-9a-f]{24}", text) is not None


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _belongs_to(name: str, parent: str, **options: Any) -> Column[Any]:
    return Column(name, Text, ForeignKey(parent, ondelete="CASCADE"), **options)


def _partial_index(name: str, *columns: Any, where: ColumnElement[bool]) -> None:
    Index(name, *columns, sqlite_where=where, postgresql_where=where)


people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    _required("email_key", Text),
    _required("hidden", Boolean),
    _required("attempts_used", Integer),
    _required("attempts_granted", Integer),
    Index("people_by_email", "email_key", unique=True),
)

# One row a session, with the details given for it. A player at home is no person.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text),  # null once the session has ended
    _belongs_to("person_id", "people.id"),
    _required("first_name", Text),
    _required("last_name", Text),
    _required("email", Text),
    _required("first_key", Text),
    _required("last_key", Text),
    _required("joined_at", Double),
    Column("kiosk_seen_at", Double),  # set only while a kiosk session lasts
    Index("players_by_token", "token_hash", unique=True),
    Index("players_by_person", "person_id"),
    Index("players_by_name", "last_key", "first_key"),
)
_partial_index(
    "players_at_kiosks", players.c.kiosk_seen_at, where=players.c.kiosk_seen_at.is_not(None)
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _belongs_to("player_id", "players.id", nullable=False),
    _required("mode", Text),
    Column("preset", Text),
    _required("rules", Text),
    _required("fair", Boolean),
    Column("seed", BigInteger),
    Column("request_key", Text),
    _required("clues", Text),
    _required("dealt_at", Double),
    _required("revision", BigInteger),
    _required("status", Text),
    _required("turn", Integer),
    _required("safe_moves", Integer),
    _required("ranked", Boolean),
    _required("helped", Boolean),
    _required("resigned", Boolean),
    _required("paused", Boolean),
    _required("seconds", Double),
    Column("running_since", Double),
    Column("running_boot", Text),
    Column("running_elapsed", Double),
    Column("three_bv", Integer),
    Column("score", Double),
    Column("finished_at", Double),
    _required("too_fast", Boolean),
    Column("grade", Text),
    Column("to_beat", Double),
    Column("first_of_day", Boolean, nullable=False, server_default=false()),
    Column("claim", Text),
    Column("name", Text),
    Column("closed", Boolean, nullable=False, server_default=false()),  # what resigned it
    Column("technique", Text),
    Column("step", Integer),
    Column("slips", Integer, nullable=False, server_default="0"),
    Column("day", Text),
    Column("began_on", Text),
    Column("streak", Integer),
    Column("preset_streak", Integer),
    Column("latest_at", Double, nullable=False, server_default="0"),
    Index("games_by_player", "player_id", "latest_at"),
    Index("games_by_claim", "claim"),
)
LIVE = games.c.score.is_(None)
FINISHED = games.c.score.is_not(None)
TOO_FAST = games.c.too_fast.is_(True)
_partial_index("games_live", games.c.player_id, where=LIVE)
_partial_index("games_too_fast", games.c.finished_at, where=TOO_FAST)

bests = Table(
    "bests",
    metadata,
    _belongs_to("person_id", "people.id", primary_key=True),
    Column("preset", Text, primary_key=True),
    Column("fair", Boolean, primary_key=True),
    _belongs_to("game_id", "games.id", nullable=False),
    _required("score", Double),
    _required("finished_at", Double),
    Index("bests_by_game", "game_id"),
)
Index("bests_by_rank", bests.c.preset, bests.c.fair, bests.c.score.desc(), bests.c.finished_at)

answers = Table(
    "answers",
    metadata,
    Column("id", Text, primary_key=True),
    _belongs_to("person_id", "people.id", nullable=False),
    *(_required(name, Text) for name in ("question_id", "kind", "heading", "wording", "value")),
    _required("at", Double),
    Index("answers_by_person", "person_id"),
)

withdrawals = Table(
    "withdrawals",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("email_hash", Text),
    _required("at", Double),
    Index("withdrawals_by_email", "email_hash"),
)

wishes = Table(
    "wishes",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    _required("kind", Text),
    _required("person_id", Text),
    Column("email_hash", Text),
    _required("at", Double),
    _required("about", Text),
)

progress = Table(
    "progress",
    metadata,
    _belongs_to("player_id", "players.id", primary_key=True),
    _required("data", Text),
)

deals = Table(
    "deals",
    metadata,
    _belongs_to("game_id", "games.id", primary_key=True),
    Column("number", Integer, primary_key=True),
    _required("data", Text),
)

moves = Table(
    "moves",
    metadata,
    _belongs_to("game_id", "games.id", primary_key=True),
    Column("turn", Integer, primary_key=True),
    _required("kind", Text),
    _required("row", Integer),
    _required("col", Integer),
    _required("seconds", Double),
    sqlite_with_rowid=False,
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    _required("value", Text),
)

logos = Table(
    "logos", metadata, Column("name", Text, primary_key=True), _required("data", LargeBinary)
)

organisers = Table(
    "organisers",
    metadata,
    Column("name_key", Text, primary_key=True),
    _required("name", Text),
    _required("password_hash", Text),
)

organiser_sessions = Table(
    "organiser_sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _belongs_to("name_key", "organisers.name_key", nullable=False),
    _required("expires_at", Double),
)

set_up_links = Table("set_up_links", metadata, Column("token_hash", Text, primary_key=True))

password_tries = Table(
    "password_tries",
    metadata,
    Column("id", Text, primary_key=True),
    _required("name_hash", Text),
    _required("address_hash", Text),
    _required("at", Double),
)

log = Table(
    "log",
    metadata,
    Column("id", Text, primary_key=True),
    _required("at", Double),
    _required("actor", Text),
    _required("action", Text),
)
