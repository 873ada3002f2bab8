"""What commits 6a168d9 and d058ed3 stored, and what they answered. These files never change."""

import json
import shutil
from pathlib import Path

import psycopg

FILES = Path(__file__).with_name("files")
SECOND = FILES / "d058ed3"
EVENT, BOARDS, SURFACE = (
    json.loads((FILES / f"{name}.json").read_text("utf-8"))
    for name in ("event", "boards", "surface")
)


def put_event_at(db_url, release=FILES):
    """Fill an empty database with the released event, without opening it."""
    if db_url.startswith("sqlite:///"):
        shutil.copy(release / "event.sqlite", db_url.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(db_url) as connection:
            connection.execute((release / "event.postgresql.sql").read_bytes())


def within(now, then):
    """`now` without the keys that were added since `then`, to compare with it."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now
