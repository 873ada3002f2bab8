"""The routes of a player's session: arriving, joining, the top 8 and being forgotten."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from minogram.event import limits
from minogram.event.branding import accent_of
from minogram.event.host import Event
from minogram.event.people import answers, typos
from minogram.event.people.answers import Given
from minogram.event.people.details import Details
from minogram.event.people.sessions import Arrival, FilledForm
from minogram.event.questions import FormQuestion
from minogram.event.rankings import scores
from minogram.event.settings import Settings
from minogram.event.tokens import is_token
from minogram.play.requests import LIMITS
from minogram.rules import PRESETS
from minogram.server.openapi import REFUSALS
from minogram.server.site import HOME_COOKIE, PLAYER_COOKIE, YEAR, set_cookie, site_of
from minogram.server.visitor import Visitor, answer, caller_of, language_of
from minogram.text import Language

router = APIRouter(responses=REFUSALS)

_LIMITS = {
    "name": limits.NAME_LENGTH,
    "email": limits.EMAIL_LENGTH,
    "answer": answers.ANSWER_LENGTH,
    **LIMITS,
}


class AnswerBody(BaseModel, strict=True):
    value: bool | str | None = None
    wording: str


class EmailBody(BaseModel, strict=True):
    email: str


class AnswersBody(BaseModel, strict=True):
    answers: dict[str, AnswerBody] = {}

    def given(self) -> dict[str, Given]:
        return {key: Given(each.value, each.wording) for key, each in self.answers.items()}


class DetailsBody(EmailBody, AnswersBody):
    first_name: str
    last_name: str
    one_name: bool = False
    key: str | None = Field(None, min_length=16, max_length=64)


@router.get("/api/session")
async def session(request: Request) -> Response:
    arrival = await site_of(request).event.sessions.arrive(caller_of(request))
    return _session_answer(request, arrival, 200)


@router.post("/api/players", status_code=201)
async def join(body: DetailsBody, request: Request) -> Response:
    details = Details.typed(body.first_name, body.last_name, body.email)
    form = FilledForm(details, body.one_name, body.given(), body.key or "")
    arrival = await site_of(request).event.sessions.join(caller_of(request), form)
    return _session_answer(request, arrival, 201)


@router.post("/api/answers", status_code=204)
async def answer_later(body: AnswersBody, visitor: Visitor) -> None:
    """Answers to required questions that were added after the player joined."""
    await visitor.event.sessions.answer(visitor.token, body.given())


@router.post("/api/email-check")
async def check_email(body: EmailBody, request: Request) -> Response:
    """The address that was probably meant. It tells nothing about who has joined."""
    return answer(request, {"suggestion": typos.suggestion(body.email)})


@router.get("/api/top")
async def top(request: Request, preset: str | None = None, fair: bool | None = None) -> Response:
    ranking, rows = await site_of(request).event.database.aread(scores.for_phones, preset, fair)
    return answer(request, ranking._asdict() | {"rows": [row._asdict() for row in rows]})


@router.delete("/api/session", status_code=204)
async def forget(request: Request, visitor: Visitor) -> Response:
    await visitor.event.sessions.forget(visitor.token)
    response = Response(status_code=204)
    set_cookie(request, response, _cookie_of(visitor.event), "")
    return response


@router.post("/api/session/touch", status_code=204)
async def touch(visitor: Visitor) -> None:
    await visitor.event.sessions.touch(visitor.token)


def _session_answer(request: Request, arrival: Arrival, status: int) -> Response:
    body = _session_of(site_of(request).event, arrival, language_of(request))
    response = answer(request, body, status)
    keep_session(request, response, arrival)
    return response


def keep_session(request: Request, response: Response, arrival: Arrival) -> None:
    """A cookie that this event does not know may be home play's of version 1, so it moves there."""
    name, cookies = _cookie_of(site_of(request).event), request.cookies
    if arrival.token or name in cookies:
        set_cookie(request, response, name, arrival.token, None if arrival.kiosk else YEAR)
    old = cookies.get(name, "")
    if is_token(old) and old != arrival.token and not (arrival.kiosk or HOME_COOKIE in cookies):
        set_cookie(request, response, HOME_COOKIE, old, YEAR)


def _cookie_of(event: Event) -> str:
    return HOME_COOKIE if event.sessions.casual else PLAYER_COOKIE


def _session_of(event: Event, arrival: Arrival, language: Language) -> dict[str, Any]:
    settings, player = arrival.settings, arrival.player
    return {
        "event": {
            **_form_of(settings, language),
            "open": settings.open,
            "casual": event.sessions.casual,
            "practice": settings.practice,
            "analyser": settings.allows_analyser(event.networked),
            "attempts": settings.attempts,
            "offered": settings.offered,
            "top": settings.top_on_phones and not event.sessions.casual,
        },
        "player": player and {"first_name": player.first_name, "last_name": player.last_name},
        "ended": arrival.ended,
        "earlier": arrival.earlier,
        "kiosk": {"idle_seconds": settings.idle_seconds} if arrival.kiosk else None,
        **arrival.hand.to_data(),
        "presets": {name: settings.rules(name).to_data() for name in PRESETS},
        "limits": _LIMITS,
    }


def _form_of(settings: Settings, language: Language) -> dict[str, Any]:
    accent = accent_of(settings.accent) if settings.accent else None
    return {
        "title": settings.title_in(language),
        "notice": settings.notice_in(language),
        "questions": [_question_of(each, language) for each in settings.questions],
        "logo": f"logo/{settings.logo}.webp" if settings.logo else None,
        "accent": accent and {"background": accent.background, "text": accent.text},
    }


def _question_of(question: FormQuestion, language: Language) -> dict[str, Any]:
    wording = question.worded_in(language)
    about = {"id": question.id, "kind": question.kind, "required": question.required}
    return about | wording._asdict() | {"wording": question.token_of(wording)}
