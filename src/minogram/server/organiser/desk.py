"""The guard on every console route, and what a signed-in organiser's request brings."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from minogram.event import organisers, settings
from minogram.event.errors import RefusedError
from minogram.event.settings import Settings
from minogram.event.tokens import hashed, same
from minogram.server.pages import render
from minogram.server.site import ORGANISER_COOKIE, redirect, site_of
from minogram.store.database import Database

Page = Annotated[int, Query(ge=1, le=1_000_000)]

# A redirect names one of these, so no link can put words of its own on a page.
_DONE = {
    "saved": "The settings are saved.",
    "opened": "The event is open.",
    "closed": "The event is closed, and its live games are resigned.",
    "hidden": "This player is now hidden from the ranking.",
    "shown": "This player is back in the ranking.",
    "granted": "This player has one more attempt.",
    "erased": "The player and all their games are erased.",
    "erased-all": "Every player and every game is erased.",
    "renewed": "The new link is ready. If it replaces one, that one has stopped working.",
    "revoked": "The link has stopped working.",
    "added": "The organiser is added.",
    "removed": "The organiser is removed.",
    "password": "Your password is changed, and your other sessions are signed out.",
}


class SignInNeededError(Exception):
    """A page was asked for without sign-in."""


@dataclass(frozen=True)
class Seat:
    request: Request
    database: Database
    name: str
    token: str
    settings: Settings

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        return render(
            self.request,
            template,
            status,
            organiser=self.name,
            csrf=form_token(self.token),
            settings=self.settings,
            done=_DONE.get(self.request.query_params.get("done", "")),
            **values,
        )

    def done(self, page: str, what: str) -> Response:
        return redirect(self.request, f"organiser/{page}?done={what}")


def form_token(cookie: str) -> str:
    """Another site can make a browser send its cookie, but cannot read it to work this out."""
    return hashed(f"form {cookie}") if cookie else ""


async def check_form(request: Request, cookie: str) -> None:
    given = (await request.form()).get("csrf")
    if not isinstance(given, str) or not same(given, form_token(cookie)):
        raise RefusedError("forbidden", "This form has expired. Go back, reload it and try again.")


async def sit_at_desk(request: Request) -> Seat:
    database, token = site_of(request).event.database, request.cookies.get(ORGANISER_COOKIE, "")
    name = await run_in_threadpool(organisers.signed_in, database, token)
    if name is None:
        raise SignInNeededError
    if request.method not in ("GET", "HEAD"):
        await check_form(request, token)
    return Seat(request, database, name, token, await database.aread(settings.load))


async def send_to_sign_in(request: Request, _error: Exception) -> Response:
    return redirect(request, "sign-in")


Desk = Annotated[Seat, Depends(sit_at_desk)]
