"""What is particular to PostgreSQL: one writer at a time among all the servers."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, create_engine

_WRITER_LOCK = int.from_bytes(b"minogram")

# The timeouts keep a server that hangs while it holds the lock from stopping the others.
_BEGIN_WRITING = (
    "SET LOCAL lock_timeout = '5s'; SET LOCAL idle_in_transaction_session_timeout = '30s';"
    f" SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
)
_CONNECTING = {"connect_timeout": "5", "tcp_user_timeout": "10000", "client_encoding": "utf8"}


class Postgres:
    def __init__(self, url: URL) -> None:
        self.place = url.difference_update_query(["password"]).render_as_string()
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_CONNECTING, **url.query}),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=5,
        )

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql(_BEGIN_WRITING)
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def prepare(self) -> None:
        """PostgreSQL needs nothing more."""

    def scrub(self) -> None:
        """Rewrite the tables that held personal details. The server's own log is not ours."""
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("SET lock_timeout = '3s'")  # readers queue behind its wait
            connection.exec_driver_sql("VACUUM FULL people, players")
