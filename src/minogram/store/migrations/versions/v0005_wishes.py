"""Wishes that reach earlier events and backups, and games that the event's closing ended."""

import hashlib
import json

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, false, text

revision = "0005"
down_revision = "0004"

_REFUSALS = """SELECT person_id, email_key, at, question_id, heading
    FROM answers JOIN people ON people.id = person_id WHERE kind = 'tick' AND value = 'no'"""
_WORDINGS = "SELECT DISTINCT question_id, heading FROM answers WHERE kind = 'tick'"


def upgrade() -> None:
    op.add_column("games", Column("closed", Boolean, nullable=False, server_default=false()))
    table = op.create_table(
        "wishes",
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("kind", Text, nullable=False),
        Column("person_id", Text, nullable=False),
        Column("email_hash", Text),
        Column("at", Double, nullable=False),
        Column("about", Text, nullable=False),
    )
    connection = op.get_bind()
    if connection.dialect.name == "postgresql":
        op.execute("ALTER TABLE wishes ALTER email_hash SET STATISTICS 0")
        op.execute("ALTER TABLE wishes ALTER about SET STATISTICS 0")
    so_far = [
        ("refuse", person_id, hashlib.sha256(key.encode()).hexdigest(), at, json.dumps(about))
        for person_id, key, at, *about in connection.execute(text(_REFUSALS))
    ]
    withdrawals = text("SELECT 'withdraw', person_id, email_hash, at, '[]' FROM withdrawals")
    numbered = enumerate([*so_far, *connection.execute(withdrawals)], 1)
    op.bulk_insert(
        table, [dict(zip(table.c.keys(), (n, *row), strict=True)) for n, row in numbered]
    )
    if wordings := [list(row) for row in connection.execute(text(_WORDINGS))]:
        keep = text("INSERT INTO settings (name, value) VALUES ('wordings', :value)")
        connection.execute(keep, {"value": json.dumps(wordings)})
