"""The first tables."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text, column, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_players()
    _create_games()
    _create_moves()
    _create_console()


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _required(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _optional(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind) for name, kind in kinds.items()]


def _child(name: str, parent: str, **options: Any) -> Column[Any]:
    return Column(name, Text, ForeignKey(parent, ondelete="CASCADE"), **options)


def _partial_index(name: str, table: str, columns: list[Any], where: Any) -> None:
    op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)


def _create_players() -> None:
    op.create_table(
        "people",
        _key("id"),
        *_required(email_key=Text, hidden=Boolean, attempts_used=Integer, attempts_granted=Integer),
    )
    op.create_index("people_by_email", "people", ["email_key"], unique=True)
    op.create_table(
        "players",
        _key("id"),
        _child("person_id", "people.id"),
        *_required(first_name=Text, last_name=Text, email=Text, first_key=Text, last_key=Text),
        *_required(joined_at=Double),
        *_optional(token_hash=Text, kiosk_seen_at=Double),
    )
    op.create_index("players_by_token", "players", ["token_hash"], unique=True)
    op.create_index("players_by_person", "players", ["person_id"])
    op.create_index("players_by_name", "players", ["last_key", "first_key"])
    at_kiosk = column("kiosk_seen_at").is_not(None)
    _partial_index("players_at_kiosks", "players", ["kiosk_seen_at"], at_kiosk)


def _create_games() -> None:
    op.create_table(
        "games",
        _key("id"),
        _child("player_id", "players.id", nullable=False),
        *_required(mode=Text, rules=Text, fair=Boolean, clues=Text, dealt_at=Double),
        *_optional(preset=Text, seed=BigInteger, request_key=Text),
        *_required(revision=BigInteger, status=Text, turn=Integer, safe_moves=Integer),
        *_required(ranked=Boolean, helped=Boolean, resigned=Boolean, paused=Boolean),
        *_required(seconds=Double, too_fast=Boolean),
        *_optional(running_since=Double, three_bv=Integer, score=Double, finished_at=Double),
    )
    op.create_index("games_by_player", "games", ["player_id", "dealt_at"])
    rank = ["preset", "fair", "ranked", text("score DESC"), "finished_at"]
    _partial_index("games_by_rank", "games", rank, column("score").is_not(None))
    _partial_index("games_live", "games", ["dealt_at"], column("score").is_(None))
    _partial_index("games_too_fast", "games", ["finished_at"], column("too_fast").is_(True))


def _create_moves() -> None:
    op.create_table(
        "deals",
        _child("game_id", "games.id", primary_key=True),
        _key("number", Integer),
        *_required(data=Text),
    )
    op.create_table(
        "moves",
        _child("game_id", "games.id", primary_key=True),
        _key("turn", Integer),
        *_required(kind=Text, row=Integer, col=Integer, seconds=Double),
        sqlite_with_rowid=False,
    )


def _create_console() -> None:
    op.create_table("settings", _key("name"), *_required(value=Text))
    op.create_table("organisers", _key("name_key"), *_required(name=Text, password_hash=Text))
    op.create_table(
        "organiser_sessions",
        _key("token_hash"),
        _child("name_key", "organisers.name_key", nullable=False),
        *_required(expires_at=Double),
    )
    op.create_table("set_up_links", _key("token_hash"))
    op.create_table(
        "password_tries", _key("id"), *_required(name_hash=Text, address_hash=Text, at=Double)
    )
    op.create_table("log", _key("id"), *_required(at=Double, actor=Text, action=Text))
