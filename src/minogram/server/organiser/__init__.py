"""The organiser's console. Everything under /organiser/ needs sign-in; the ways in lie outside."""

from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response

from minogram.play.errors import RefusedError
from minogram.server.organiser import (
    accounts,
    data,
    players,
    questions,
    scores,
    screens,
    settings,
    sign_in,
)
from minogram.server.organiser.console import require_sign_in
from minogram.server.organiser.reach import require_privacy
from minogram.server.site import redirect

_rest = APIRouter()


@_rest.get("")
def add_slash(request: Request) -> Response:
    return redirect(request, "organiser/")


@_rest.get("/{page}/")
def drop_slash(request: Request, page: str) -> Response:
    return redirect(request, f"organiser/{quote(page)}")


@_rest.api_route("/{_rest:path}", methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
def anything_else() -> Response:
    raise RefusedError("not_found", "The console has no such page.")


_READING = (scores.reading, players.reading, data.reading)  # these show any event
_PAGES = (players, settings, questions, screens, data, accounts)
PARTS = (*_READING, *(part.router for part in _PAGES), _rest)

router = APIRouter(include_in_schema=False)
router.include_router(sign_in.router, dependencies=[Depends(require_privacy)])
router.include_router(screens.links)
_GUARDS = [Depends(require_privacy), Depends(require_sign_in)]
for _part in _READING:
    router.include_router(_part, prefix="/organiser/earlier/{event}", dependencies=_GUARDS)
for _part in PARTS:
    router.include_router(_part, prefix="/organiser", dependencies=_GUARDS)
