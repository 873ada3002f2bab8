"""Open the SQLite file of the player's games. Whatever is wrong with it, play goes on."""

import json
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from minogram.play import codec
from minogram.text import Message, _

# The rows of `progress`. Version 1 kept no finished games, so what it had counted is carried.
CARRIED, CURRENT = 0, 1
_SCHEMA = """
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, turn INT, ended INT, spare INT, saved_at REAL,
    number INT, first_turn INT, record TEXT
);
CREATE INDEX IF NOT EXISTS games_in_order ON games (ended, spare, saved_at DESC);
CREATE TABLE IF NOT EXISTS deals (
    game TEXT REFERENCES games ON DELETE CASCADE, number INT, deal TEXT,
    PRIMARY KEY (game, number)
);
CREATE TABLE IF NOT EXISTS moves (
    game TEXT REFERENCES games ON DELETE CASCADE, turn INT, kind TEXT, row INT, col INT,
    seconds REAL, PRIMARY KEY (game, turn)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS finished (record TEXT);
CREATE TABLE IF NOT EXISTS progress (id INT PRIMARY KEY, data TEXT);
"""
_CHECKED = ("games", "deals", "moves", "progress")  # those that do not grow with the years
_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT")
_PATIENCE_SECONDS = 3.0


class SaveFile(NamedTuple):
    """Where the file cannot be written, the `connection` is to a copy that does not last."""

    connection: sqlite3.Connection
    lasts: bool = True
    note: str = ""


def save_path() -> Path:
    return user_data_path("minogram", appauthor=False) / "terminal.sqlite"


def open_save_file(path: Path) -> SaveFile:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if connection := _open_if_whole(path):
            return SaveFile(connection)
        note = set_aside(path)
        if connection := _open_if_whole(path):
            return SaveFile(connection, note=note)
    except (OSError, sqlite3.Error):
        pass
    return SaveFile(_copy_in_memory(path), lasts=False)


def set_aside(path: Path) -> Message:
    """Give a damaged file a name that is free, so that its owner can still try to mend it."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return _("A file of saved games is damaged. It was moved to {file}.", file=str(aside))


def _open_if_whole(path: Path) -> sqlite3.Connection | None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        connection = _connect(str(path))
        try:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
            _bring_up_to_date(connection)
            checks = (connection.execute(f"PRAGMA quick_check({name})") for name in _CHECKED)
            if all(check.fetchall() == [("ok",)] for check in checks):
                return connection
        except sqlite3.Error as error:
            connection.close()
            name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")  # none for bad UTF-8
            if name.startswith("SQLITE_BUSY") and time.monotonic() < deadline:
                continue  # SQLite does not wait when two terminals make the file at once
            if not name.startswith(_DAMAGE):
                raise
        connection.close()
        return None


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    sql = connection.execute
    connection.executescript(_SCHEMA)
    with connection:
        sql("BEGIN IMMEDIATE")
        (version,) = sql("PRAGMA user_version").fetchone()
        if version > codec.VERSION:
            error = sqlite3.DatabaseError("It is of a newer version.")
            error.sqlite_errorname = "SQLITE_SCHEMA"
            raise error
        if version == codec.VERSION:
            return
        for (text,) in sql("SELECT data FROM progress WHERE id = ?", (CURRENT,)).fetchall():
            with suppress(ValueError, TypeError, LookupError):  # damaged, so play starts afresh
                rows = sql("SELECT record FROM games WHERE ended")
                last = [codec.read_record(json.loads(record)) for (record,) in rows]
                carried = codec.write_progress(codec.progress_of_version_1(text, last))
                sql("REPLACE INTO progress VALUES (?, ?)", (CARRIED, carried))
        sql(f"PRAGMA user_version = {codec.VERSION}")


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    memory, source = _connect(":memory:"), f"{path.absolute().as_uri()}?mode=ro&immutable=1"
    try:
        with closing(sqlite3.connect(source, uri=True)) as file:
            file.backup(memory)
        _bring_up_to_date(memory)
    except sqlite3.Error:
        memory = _connect(":memory:")
        memory.executescript(_SCHEMA)
    return memory


def _connect(name: str) -> sqlite3.Connection:
    return sqlite3.connect(name, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
