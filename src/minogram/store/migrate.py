"""Bringing a database up to this version's schema, with Alembic."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from minogram.store.errors import StoreError

# Naming the revisions here spares every ordinary start the import of Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005")
HEAD = REVISIONS[-1]
FOLDER = Path(__file__).parent / "migrations"
_IN_EVERY_VERSION = {"alembic_version", "people", "players", "games", "deals", "moves"}


def revision_of(connection: Connection, place: str) -> str | None:
    """None for an empty database. One that this version does not know is refused."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if not _IN_EVERY_VERSION.issubset(tables):
        raise StoreError(f"{place} holds another program's tables. Nothing was changed.")
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in REVISIONS:
        raise StoreError(
            f"{place} was written by a newer version of Minogram (schema {revision}; this one"
            f" knows up to {HEAD}). Upgrade Minogram to open it. Nothing was changed."
        )
    return str(revision)


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, HEAD)
