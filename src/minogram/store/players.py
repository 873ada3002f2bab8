"""Players: one for each session, with the details given for it."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from minogram.store.schema import players


class Player(NamedTuple):
    id: str
    token_hash: str | None
    person_id: str | None
    first_name: str
    last_name: str
    email: str
    first_key: str
    last_key: str
    joined_at: float
    kiosk_seen_at: float | None

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


_PLAYERS = select(*(players.c[name] for name in Player._fields))
_WITH_TOKEN = _PLAYERS.where(players.c.token_hash == bindparam("token_hash"))
_ADD = insert(players)


def add(connection: Connection, player: Player) -> None:
    connection.execute(_ADD, player._asdict())


def with_token(connection: Connection, token_hash: str) -> Player | None:
    row = connection.execute(_WITH_TOKEN, {"token_hash": token_hash}).first()
    return None if row is None else Player._make(row)


def with_id(connection: Connection, player_id: str) -> Player:
    return Player._make(connection.execute(_PLAYERS.where(players.c.id == player_id)).one())


def find(connection: Connection, player_id: str) -> Player | None:
    row = connection.execute(_PLAYERS.where(players.c.id == player_id)).first()
    return None if row is None else Player._make(row)


def of_people(connection: Connection, person_ids: list[str]) -> list[Player]:
    """Oldest first."""
    query = _PLAYERS.where(players.c.person_id.in_(person_ids)).order_by(players.c.id)
    return [Player._make(row) for row in connection.execute(query)]


def every_detail(connection: Connection) -> dict[str, tuple[str, str, str]]:
    """Each player's names and email, by their id."""
    query = select(players.c.id, players.c.first_name, players.c.last_name, players.c.email)
    return {key: (first, last, email) for key, first, last, email in connection.execute(query)}


def rename(connection: Connection, player: Player) -> None:
    names = ("first_name", "last_name", "first_key", "last_key")
    theirs = update(players).where(players.c.id == player.id)
    connection.execute(theirs.values({name: getattr(player, name) for name in names}))


def end_session(connection: Connection, player_id: str) -> None:
    theirs = update(players).where(players.c.id == player_id)
    connection.execute(theirs.values(token_hash=None, kiosk_seen_at=None))


def touch_kiosk(connection: Connection, token_hash: str, now: float) -> None:
    at_kiosk = (players.c.token_hash == token_hash) & players.c.kiosk_seen_at.is_not(None)
    connection.execute(update(players).where(at_kiosk).values(kiosk_seen_at=now))


def idle_at_kiosks(connection: Connection, since: float) -> list[str]:
    return list(connection.scalars(select(players.c.id).where(players.c.kiosk_seen_at < since)))
