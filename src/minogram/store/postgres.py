"""What is particular to PostgreSQL: one writer among all the servers, and leaving no trace."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from sqlalchemy import URL, Connection, create_engine, text

from minogram.store.errors import StoreError

_WRITER_LOCK = int.from_bytes(b"minogram")

# The timeouts keep a server that hangs while it holds the lock from stopping the others.
_BEGIN_WRITING = (
    "SET LOCAL lock_timeout = '5s'; SET LOCAL idle_in_transaction_session_timeout = '30s';"
    f" SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
)
_CONNECTING = {"connect_timeout": "5", "tcp_user_timeout": "10000", "client_encoding": "utf8"}
_PING_SECONDS, _STATEMENT_SECONDS = 2, 7  # a statement may first wait out `lock_timeout`
_REST_SECONDS = 1

# A server asks something every few seconds. A pooler's connection keeps the name when it has gone.
_SERVER = "minogram serve"
_SERVERS = text(f"""
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND application_name = '{_SERVER}' AND coalesce(state_change, now()) > now() - interval '15s'
""")

_PERSONAL_TABLES = ("people", "players", "answers", "withdrawals", "wishes")
_OLD_SNAPSHOT_SECONDS = 3
# Whatever makes PostgreSQL keep the rows that were deleted before the transaction :since.
_HOLDS_OLD_ROWS = text("""
    SELECT count(*) FROM (
        SELECT backend_xid FROM pg_stat_activity
        UNION ALL SELECT backend_xmin FROM pg_stat_activity
            WHERE coalesce(datname, current_database()) = current_database()
        UNION ALL SELECT xmin FROM pg_replication_slots
        UNION ALL SELECT transaction FROM pg_prepared_xacts
    ) AS held (oldest) WHERE age(oldest) >= age(CAST(:since AS xid))
""")


class Postgres:
    _arguments: Mapping[str, Any]

    def __init__(self, url: URL, serving: bool) -> None:
        self.place = url.difference_update_query(["password"]).render_as_string()
        try:
            from minogram.store.postgres_connection import TimedConnection  # loads libpq
        except ImportError as error:
            advice = "Install PostgreSQL's client library, libpq."
            raise StoreError(f"Cannot open {self.place}. {advice}") from error

        url = url.set(drivername="postgresql+psycopg", query={**_CONNECTING, **url.query})
        if serving:
            url = url.update_query_dict({"application_name": _SERVER})
        self.engine = create_engine(
            url,
            creator=lambda: TimedConnection.open(self._arguments, _PING_SECONDS),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=5,
        )
        _, self._arguments = self.engine.dialect.create_connect_args(url)
        self._resting_until = 0.0

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._transaction() as connection:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._transaction() as connection:
            connection.exec_driver_sql(_BEGIN_WRITING)
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def is_served(self) -> bool:
        with self._transaction() as connection:
            return bool(connection.scalar(_SERVERS))

    def prepare(self) -> None:
        """PostgreSQL needs nothing more."""

    def scrub(self, in_turn: Callable[[Callable[[], None]], None]) -> None:
        """Rewrite the tables that held personal details. The server's own log is not ours.

        CLUSTER rewrites as VACUUM FULL does, but it fails where that skips a table with a warning.
        """
        self._wait_for_old_snapshots()
        for table in _PERSONAL_TABLES:
            in_turn(partial(self._rewrite, table))  # moves pass between one and the next

    def _rewrite(self, table: str) -> None:
        with self.writing() as connection:
            allow_long_statements(connection)
            connection.exec_driver_sql("SET LOCAL lock_timeout = '3s'")  # readers queue behind
            connection.exec_driver_sql(f"CLUSTER {table} USING {table}_pkey")

    def _wait_for_old_snapshots(self) -> None:
        """A rewrite copies every deleted row that some transaction can still see."""
        with self._transaction() as connection:
            since = str(connection.scalar(text("SELECT txid_current() % 4294967296")))
        deadline = time.monotonic() + _OLD_SNAPSHOT_SECONDS
        while True:
            with self._transaction() as connection:
                if not connection.scalar(_HOLDS_OLD_ROWS, {"since": since}):
                    return
            if time.monotonic() > deadline:
                raise StoreError(f"An old transaction or a replica still reads {self.place}.")
            time.sleep(0.05)

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        """After a timeout, those that queued behind it fail at once and not each in its turn."""
        from psycopg.errors import ConnectionTimeout

        if time.monotonic() < self._resting_until:
            raise StoreError(f"{self.place} is not answering.")
        try:
            with self.engine.connect() as connection:
                timed = _set_patience(connection, _STATEMENT_SECONDS)
                try:
                    with connection.begin():
                        yield connection
                finally:
                    timed.patience = _PING_SECONDS
        except Exception as error:
            if isinstance(getattr(error, "orig", None), ConnectionTimeout):
                self._resting_until = time.monotonic() + _REST_SECONDS
            raise


def allow_long_statements(connection: Connection) -> None:
    """Lift this transaction's time limits, for work on a whole event. SQLite has none."""
    if connection.dialect.name == "postgresql":
        _set_patience(connection, float("inf"))
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10min'")


def _set_patience(connection: Connection, seconds: float) -> Any:
    timed: Any = connection.connection.driver_connection
    timed.patience = seconds
    return timed
