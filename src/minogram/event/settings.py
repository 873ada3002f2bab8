"""The event's settings and links. They are in the database, so every server sees a change."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Literal

from sqlalchemy import Connection

from minogram.event.branding import is_colour
from minogram.event.people.details import text_fault
from minogram.event.people.refusals import remember_wordings
from minogram.event.questions import MOST_QUESTIONS, FormQuestion
from minogram.event.tokens import new_token
from minogram.play.errors import RefusedError, check_fields
from minogram.play.modes import DEFAULT_PRESET
from minogram.rules import PRESETS, Rules, preset
from minogram.store import games, log
from minogram.store import settings as stored
from minogram.store.database import Database
from minogram.store.rankings import Ranking
from minogram.text import Language, _
from minogram.text.catalogues import codes

Link = Literal["screen", "kiosk"]
LINKS: tuple[Link, ...] = ("screen", "kiosk")

TITLE_LENGTH = 100
NOTICE_LENGTH = 2000
MOST_ATTEMPTS = 1000
IDLE_SECONDS = (5, 3600)
_NOTICE = _(
    "The organiser keeps your name and email to rank your games and to contact you about them."
    " A public leaderboard shows only your first name and initial. Ask the organiser to erase"
    " your details at any time."
)


@dataclass(frozen=True)
class Settings:
    title: str = "Minogram"
    notice: str = str(_NOTICE)
    titles: Mapping[str, str] = field(default_factory=dict)  # the organiser's own translations
    notices: Mapping[str, str] = field(default_factory=dict)
    questions: tuple[FormQuestion, ...] = ()
    open: bool = True
    fair: bool = True  # of the presets that are usually fair
    offered: tuple[str, ...] | None = None  # the first leads
    attempts: int | None = None
    practice: bool = True
    analyser: bool | None = None  # None: on only while nobody else can reach the server
    top_on_phones: bool = False
    idle_seconds: int = 90
    accent: str = ""
    logo: str = ""  # its name in the store
    screen_language: str = "en"  # of the poster too
    screen_token: str = ""
    kiosk_token: str = ""
    kiosk_round: int = 0  # how often kiosk mode has been ended

    def title_in(self, language: Language) -> str:
        return self.titles.get(language.code, self.title)

    def notice_in(self, language: Language) -> str:
        """The default notice is translated, but never stands in for the organiser's own."""
        main = language.say(_NOTICE) if self.notice == _NOTICE else self.notice
        return self.notices.get(language.code, main)

    @property
    def leading(self) -> str:
        return self.offered[0] if self.offered else DEFAULT_PRESET

    def rules(self, name: str) -> Rules:
        """A preset as this event deals it."""
        rules = preset(name)
        return replace(rules, fair=self.fair) if rules.fair else rules

    def ranking(self, name: str | None = None, fair: bool | None = None) -> Ranking:
        """By default, of the leading preset and of the deals that it gets."""
        name = self.leading if name is None else name
        usual = self.rules(name).fair
        return Ranking(name, usual if fair is None else fair)

    def check_offered(self, name: str | None) -> None:
        if self.offered and name in PRESETS and name not in self.offered:
            raise RefusedError("forbidden", _("This event does not offer that game."))

    def token(self, link: Link) -> str:
        return self.screen_token if link == "screen" else self.kiosk_token

    @property
    def kiosk_cookie(self) -> str:
        return f"{self.kiosk_token}.{self.kiosk_round}"

    def is_kiosk(self, cookie: str) -> bool:
        """A tablet whose link was revoked is still shared, so only its round is looked at."""
        return bool(cookie) and (cookie.partition(".")[2] or "0") == str(self.kiosk_round)

    def allows_analyser(self, networked: bool) -> bool:
        return self.practice and (not networked if self.analyser is None else self.analyser)


_NAMES = frozenset(each.name for each in fields(Settings))


def load(connection: Connection) -> Settings:
    values = {name: value for name, value in stored.load(connection).items() if name in _NAMES}
    values["questions"] = tuple(map(FormQuestion.from_data, values.get("questions", ())))
    values["offered"] = tuple(values.get("offered") or ()) or None
    return Settings(**values)


def change(database: Database, actor: str, **changes: Any) -> Settings:
    return database.write(apply, actor, **changes)


def apply(connection: Connection, /, actor: str, **changes: Any) -> Settings:
    """Change these settings, and no other. Closing the event resigns every live game."""
    old = load(connection)
    new = _checked(replace(old, **changes))
    before = asdict(old)
    differing = {name: value for name, value in asdict(new).items() if value != before[name]}
    stored.save(connection, differing)
    if "open" in differing:
        log.add(connection, actor, "Opened the event" if new.open else "Closed the event")
    if "questions" in differing:
        boxes = (each for each in (*old.questions, *new.questions) if each.kind == "tick")
        remember_wordings(connection, [(each.id, each.main.text) for each in boxes])
        log.add(connection, actor, "Changed the questions")
    if differing.keys() - {"open", "questions"}:
        log.add(connection, actor, "Changed the settings")
    if changes.get("open") is False:
        games.close_all(connection)
    return new


def put_question(database: Database, actor: str, question: FormQuestion) -> None:
    """It takes the place of the one with its id, or else comes last."""
    check_fields(**question.faults())
    database.write(_put_question, actor, question.id, question)


def remove_question(database: Database, actor: str, question_id: str) -> None:
    """Its answers stay."""
    database.write(_put_question, actor, question_id, None)


def renew_link(database: Database, actor: str, link: Link) -> None:
    """The old link, if there was one, stops working."""
    database.write(_set_token, actor, link, new_token())


def revoke_link(database: Database, actor: str, link: Link) -> None:
    database.write(_set_token, actor, link, "")


def end_kiosk_mode(database: Database, actor: str) -> None:
    """On every tablet. Whoever is at one finishes their game, and is then forgotten."""
    database.write(_end_kiosk_mode, actor)


def _end_kiosk_mode(connection: Connection, actor: str) -> None:
    stored.save(connection, {"kiosk_round": load(connection).kiosk_round + 1})
    log.add(connection, actor, "Ended kiosk mode")


def _put_question(
    connection: Connection, actor: str, key: str, question: FormQuestion | None
) -> None:
    by_id = {each.id: each for each in load(connection).questions} | {key: question}
    questions = tuple(filter(None, by_id.values()))
    if len(questions) > MOST_QUESTIONS:
        raise RefusedError("invalid", f"The form takes {MOST_QUESTIONS} questions at most.")
    apply(connection, actor, questions=questions)


def _checked(settings: Settings) -> Settings:
    titles = _by_field("title", settings.title, settings.titles)
    notices = _by_field("notice", settings.notice, settings.notices)
    attempts = 1 if settings.attempts is None else settings.attempts
    no_notice = "Enter the privacy notice."
    check_fields(
        **{name: text_fault(text, "Enter the title.", TITLE_LENGTH) for name, text in titles},
        **{name: text_fault(" ".join(t.split()), no_notice, NOTICE_LENGTH) for name, t in notices},
        attempts=_range_fault(attempts, "Attempts", 1, MOST_ATTEMPTS),
        idle_seconds=_range_fault(settings.idle_seconds, "The idle time", *IDLE_SECONDS),
        leading=_offer_fault(settings.offered),
        accent=None
        if is_colour(settings.accent or "#000000")
        else "Give a colour such as #4350c9.",
        screen_language=None if settings.screen_language in codes() else "Choose a language.",
    )
    return settings


def _by_field(name: str, main: str, translations: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(name, main), *((f"{name}.{code}", text) for code, text in translations.items())]


def _range_fault(value: int, what: str, least: int, most: int) -> str | None:
    if least <= value <= most:
        return None
    return f"{what} must be a whole number from {least} to {most}."


def _offer_fault(offered: tuple[str, ...] | None) -> str | None:
    if offered is None or (offered and PRESETS.keys() >= set(offered)):
        return None
    return "Offer at least one of the presets."


def _set_token(connection: Connection, actor: str, link: Link, token: str) -> None:
    stored.save(connection, {f"{link}_token": token})
    log.add(connection, actor, f"Made a new {link} link" if token else f"Revoked the {link} link")
