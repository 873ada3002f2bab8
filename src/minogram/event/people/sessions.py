"""Sessions: joining, being recognised, and being forgotten."""

import asyncio
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cachetools import TTLCache
from sqlalchemy import Connection

from minogram.event import settings as event_settings
from minogram.event.limits import JOINS, REQUESTS, Allowances
from minogram.event.people import answers, refusals
from minogram.event.people.details import Details, email_key, name_key
from minogram.event.settings import Settings
from minogram.event.tokens import hashed, is_token, new_token
from minogram.play.errors import RefusedError, check_fields
from minogram.play.waiting import Hand
from minogram.store import games, people, players, wishes
from minogram.store.answers import FormAnswer
from minogram.store.database import Database
from minogram.store.players import Player
from minogram.store.schema import new_id
from minogram.text import _

KIOSK_GRACE_SECONDS = 30
_NOBODY = Details("", "", "")
_AT_HOME: dict[str, Any] = {"open": True, "attempts": None, "practice": True, "offered": None}


LookBack = Callable[[Database, str], Mapping[str, Any] | None]


class Caller(NamedTuple):
    """Who is asking: their cookies, which are empty where they have none, and their address."""

    token: str = ""
    kiosk_token: str = ""
    address: str = ""


class FilledForm(NamedTuple):
    """What a player sends to join. Their `answers` are by question.

    `key` is a secret of the sender's, by which a form that comes again finds its session.
    """

    details: Details
    one_name: bool
    answers: Mapping[str, answers.Given]
    key: str = ""


class Arrival(NamedTuple):
    """What a browser needs to know on arrival. `token` is its session from now on, if any."""

    settings: Settings
    kiosk: bool
    token: str = ""
    player: Player | None = None
    hand: Hand = Hand()
    ended: bool = False
    earlier: Mapping[str, Any] | None = None


class Sessions:
    """A `casual` server's sessions are home play's. They have no details, and keys of their own."""

    def __init__(self, database: Database, casual: bool, look_back: LookBack) -> None:
        self.casual = casual
        self._database = database
        self._requests = Allowances(REQUESTS)
        self._joins = Allowances(JOINS)
        self._look_back = look_back
        self._looked_back: TTLCache[object, Mapping[str, Any] | None] = TTLCache(10_000, ttl=60)
        self._one_at_a_time = asyncio.Lock()

    def admit(self, token: str) -> str:
        """Count a request against its session's rate, and give the session's key."""
        if not token:
            raise _no_session()
        key = _key(token, self.casual)
        self._requests.take(key)
        return key

    def settings(self, connection: Connection) -> Settings:
        """Play at home is not held to what the last event closed or limited."""
        settings = event_settings.load(connection)
        return replace(settings, **_AT_HOME) if self.casual else settings

    def player(self, connection: Connection, key: str) -> Player:
        player = players.with_token(connection, key)
        if player is None:
            message = _("Your session has ended, or your details were erased. Join again to play.")
            raise RefusedError("session_ended", message)
        return player

    async def arrive(self, caller: Caller) -> Arrival:
        if caller.token:
            self.admit(caller.token)
        arrival, spent = await self._database.aread(self._arrival, caller)
        if spent:
            await self.forget(caller.token)
            arrival = Arrival(arrival.settings, arrival.kiosk)
        if self.casual and arrival.player is None:
            return await self.join(caller, None)
        if arrival.ended and not arrival.kiosk and (earlier := await self.earlier(caller.token)):
            return arrival._replace(token=caller.token, ended=False, earlier=earlier)
        return arrival

    async def earlier(self, token: str) -> Mapping[str, Any] | None:
        """What an archive has for this session. Opening those takes a while, and anyone can ask."""
        asked = hashed(token), await self._database.aread(wishes.last)  # an erasure is a wish
        async with self._one_at_a_time:
            found = self._looked_back.get(asked)
            if not (found or self.casual):
                found = await asyncio.to_thread(self._look_back, self._database, asked[0])
                self._looked_back[asked] = found
        return found

    async def answer(self, token: str, given: Mapping[str, answers.Given]) -> None:
        """Take answers to the required questions that have come since they joined."""
        await self._database.awrite(self._answer, self.admit(token), given)

    async def join(self, caller: Caller, form: FilledForm | None) -> Arrival:
        if form and any((faults := form.details.faults(form.one_name)).values()):
            questions = (await self._database.aread(self.settings)).questions
            check_fields(**faults, **answers.read(questions, form.answers)[1])  # all at one go
        self._joins.take(caller.address)
        return await self._database.awrite(self._join, caller, form)

    async def forget(self, token: str) -> None:
        if token:
            await self._database.awrite(_forget, self.admit(token))

    async def touch(self, token: str) -> None:
        key = self.admit(token)
        if (await self._database.aread(self.player, key)).kiosk_seen_at is not None:
            await self._database.awrite(players.touch_kiosk, key, time.time())

    async def forget_idle(self) -> None:
        """The page forgets an idle player itself. This covers a tablet that has gone to sleep."""
        if await self._database.aread(_idle):
            await self._database.awrite(_forget_idle)

    def _arrival(self, connection: Connection, caller: Caller) -> tuple[Arrival, bool]:
        """Also whether this is a session that a kiosk must now forget."""
        settings = self.settings(connection)
        kiosk = settings.is_kiosk(caller.kiosk_token) and not self.casual
        player = players.with_token(connection, _key(caller.token, self.casual))
        if player is None:
            is_homes = players.with_token(connection, _key(caller.token, True))
            return Arrival(settings, kiosk, ended=bool(caller.token) and not is_homes), False
        kiosk |= player.kiosk_seen_at is not None  # to their game's end, if the mode ends first
        hand = games.in_hand(connection, player.id)
        last = hand.latest
        arrival = Arrival(settings, kiosk, caller.token, player, hand)
        return arrival, kiosk and bool(last and last.over and last.mode != "lesson")

    def _join(self, connection: Connection, caller: Caller, form: FilledForm | None) -> Arrival:
        arrival = self._arrival(connection, caller)[0]
        check_open(arrival.settings)
        if form is None or self.casual:
            return arrival if arrival.player else _start_at_home(connection, arrival, caller.token)
        given, faults = answers.read(arrival.settings.questions, form.answers)
        check_fields(**faults)
        arrival = _start(connection, arrival, form)
        assert arrival.player
        _take(connection, arrival.player, given, arrival.settings)
        return arrival

    def _answer(self, connection: Connection, key: str, sent: Mapping[str, answers.Given]) -> None:
        player, settings = self.player(connection, key), self.settings(connection)
        asked = [each for each in settings.questions if each.required and each.id in sent]
        given, faults = answers.read(asked, sent)
        check_fields(**faults)
        _take(connection, player, given, settings)


def _take(connection: Connection, player: Player, given: list[FormAnswer], now: Settings) -> None:
    if given and (person := people.with_id(connection, player.person_id or "")):
        refusals.take(connection, person, given, now.questions)


def check_open(settings: Settings) -> None:
    if not settings.open:
        raise RefusedError("closed", _("This event is closed."))


def _no_session() -> RefusedError:
    return RefusedError("no_session", _("Give your name and email before you play."))


def _key(token: str, at_home: bool) -> str:
    return f"home {hashed(token)}" if at_home else hashed(token)


def _start_at_home(connection: Connection, arrival: Arrival, token: str) -> Arrival:
    """Cookies ignore ports, so a token may be another server's, and must stay as it is."""
    token = token if is_token(token) else new_token()
    return Arrival(arrival.settings, False, token, _add_player(connection, token, None, False))


def _start(connection: Connection, arrival: Arrival, form: FilledForm) -> Arrival:
    """The same details again keep their session, except on a kiosk."""
    details = form.details
    token = hashed(repr((form.key, *details)))[:32] if form.key else new_token()
    if again := players.with_token(connection, hashed(token)):  # its answer was lost
        return Arrival(
            arrival.settings, arrival.kiosk, token, again, games.in_hand(connection, again.id)
        )
    if (old := arrival.player) is not None:
        if not arrival.kiosk and details == (old.first_name, old.last_name, old.email):
            return arrival
        _end(connection, old.id)
    player = _add_player(connection, token, details, arrival.kiosk)
    return Arrival(arrival.settings, arrival.kiosk, token, player)


def _add_player(connection: Connection, token: str, details: Details | None, kiosk: bool) -> Player:
    person_id = people.find_or_add(connection, email_key(details.email)).id if details else None
    first, last, email = details or _NOBODY
    now = time.time()
    player = Player(
        id=new_id(),
        token_hash=_key(token, details is None),
        person_id=person_id,
        first_name=first,
        last_name=last,
        email=email,
        first_key=name_key(first),
        last_key=name_key(last),
        joined_at=now,
        kiosk_seen_at=now if kiosk else None,
    )
    players.add(connection, player)
    return player


def _end(connection: Connection, player_id: str) -> None:
    games.resign(connection, games.in_hand(connection, player_id).live)
    players.end_session(connection, player_id)


def _forget(connection: Connection, key: str) -> None:
    if player := players.with_token(connection, key):
        _end(connection, player.id)


def _idle(connection: Connection) -> list[str]:
    limit = event_settings.load(connection).idle_seconds + KIOSK_GRACE_SECONDS
    return players.idle_at_kiosks(connection, time.time() - limit)


def _forget_idle(connection: Connection) -> None:
    for player_id in _idle(connection):
        _end(connection, player_id)
