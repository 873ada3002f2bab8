"""What a player's request brings to a route."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from minogram.event.host import Event
from minogram.event.sessions import Caller
from minogram.server.site import KIOSK_COOKIE, PLAYER_COOKIE, client_of, site_of


class Visit(NamedTuple):
    event: Event
    token: str  # empty without a session


def visit_of(request: Request) -> Visit:
    return Visit(site_of(request).event, request.cookies.get(PLAYER_COOKIE, ""))


def caller_of(request: Request) -> Caller:
    cookies = request.cookies
    return Caller(cookies.get(PLAYER_COOKIE, ""), cookies.get(KIOSK_COOKIE, ""), client_of(request))


async def _visit(request: Request) -> Visit:
    """A dependency that is not async would be sent to a thread."""
    return visit_of(request)


Visitor = Annotated[Visit, Depends(_visit)]
