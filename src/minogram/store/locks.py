"""Locks on empty files. SQLite takes them alike on every system. They end with a process."""

import sqlite3
from contextlib import closing
from pathlib import Path

from minogram.store.errors import StoreError

_OWNER_ONLY = 0o600


def open_lock(path: Path, patience: float) -> sqlite3.Connection:
    make_private_file(path)
    lock = sqlite3.connect(path, patience, isolation_level=None, check_same_thread=False)
    lock.execute("PRAGMA journal_mode=MEMORY")
    return lock


def hold(path: Path) -> sqlite3.Connection:
    """Held until it is closed. Several can hold it at once."""
    lock = open_lock(path, patience=3)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")
    return lock


def is_held(path: Path) -> bool:
    try:
        with closing(open_lock(path, patience=0)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorname == "SQLITE_BUSY"
    return False


def make_private_file(path: Path) -> None:
    """SQLite gives its other files the permissions of this one."""
    try:
        if not path.exists():
            path.touch(_OWNER_ONLY)
    except OSError as error:
        raise StoreError(f"Cannot create {path}: {error.strerror}.") from error
