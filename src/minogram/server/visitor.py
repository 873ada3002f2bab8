"""What a player's request brings to a route, and how it is answered."""

import json
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Response
from pydantic_core import PydanticSerializationError, to_json

from minogram.event.host import Event
from minogram.event.people.sessions import Caller
from minogram.server.site import HOME_COOKIE, KIOSK_COOKIE, PLAYER_COOKIE, client_of, site_of
from minogram.text import Language
from minogram.text.catalogues import accepted


class Visit(NamedTuple):
    event: Event
    token: str  # empty without a session


def visit_of(request: Request) -> Visit:
    """At home, a browser that has only an event's cookie goes by that. Version 1 had no other."""
    event, cookies = site_of(request).event, request.cookies
    at_home = cookies.get(HOME_COOKIE) if event.sessions.casual else None
    return Visit(event, at_home or cookies.get(PLAYER_COOKIE, ""))


def caller_of(request: Request) -> Caller:
    kiosk_token = request.cookies.get(KIOSK_COOKIE, "")
    return Caller(visit_of(request).token, kiosk_token, client_of(request))


def language_of(request: Request) -> Language:
    return accepted(request.headers.get("accept-language", ""))


def answer(request: Request, body: object, status: int = 200) -> Response:
    """JSON, with its messages in the asker's language."""
    body = language_of(request).translated(body)
    try:
        return Response(to_json(body), status, media_type="application/json")
    except PydanticSerializationError:  # half a surrogate pair, which only ASCII JSON can hold
        return Response(json.dumps(body), status, media_type="application/json")


async def _visit(request: Request) -> Visit:
    """A dependency that is not async would be sent to a thread."""
    return visit_of(request)


Visitor = Annotated[Visit, Depends(_visit)]
