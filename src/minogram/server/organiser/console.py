"""The guard on every console route, and what a signed-in organiser's request brings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from minogram.event import settings
from minogram.event.data import archives
from minogram.event.data.catching_up import catch_up
from minogram.event.organisers import accounts
from minogram.event.settings import Settings
from minogram.play.errors import RefusedError
from minogram.server.organiser import banners
from minogram.server.organiser.forms import check_form, form_token
from minogram.server.pages import render
from minogram.server.site import ORGANISER_COOKIE, redirect, root_of, site_of
from minogram.store.database import Database

_T = TypeVar("_T")
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]


class SignInNeededError(Exception):
    """A page was asked for without sign-in."""


@dataclass(frozen=True)
class SignedIn:
    request: Request
    database: Database
    name: str
    token: str
    settings: Settings
    earlier: str | None = None  # the file of the earlier event that is on show, as `database`

    @property
    def today(self) -> Database:
        return site_of(self.request).event.database

    def elsewhere(self, query: Callable[..., _T], *args: object) -> list[tuple[str, _T]]:
        """What each earlier event gives, unless one of them is on show."""
        return [] if self.earlier else list(archives.ask(self.database, query, *args))

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        folder = f"earlier/{archives.key_of(self.earlier)}/" if self.earlier else ""
        page = render(
            self.request,
            template,
            status,
            organiser=self.name,
            csrf=form_token(self.token),
            settings=self.settings,
            done=banners.waiting(self.request),
            here=f"{root_of(self.request)}organiser/{folder}",
            earlier=self.earlier,
            unreached=archives.unreached(self.today),
            **values,
        )
        return banners.shown_on(self.request, page)

    def done(self, page: str, banner: str) -> Response:
        return banners.redirect_saying(self.request, f"organiser/{page}", banner)


async def require_sign_in(request: Request) -> SignedIn:
    database, token = site_of(request).event.database, request.cookies.get(ORGANISER_COOKIE, "")
    name = await run_in_threadpool(accounts.signed_in, database, token)
    if name is None:
        raise SignInNeededError
    if request.method not in ("GET", "HEAD"):
        await check_form(request, token)
    return SignedIn(request, database, name, token, await database.aread(settings.load))


async def send_to_sign_in(request: Request, _error: Exception) -> Response:
    if request.method == "POST" and not request.url.path.endswith("/sign-out"):
        return banners.redirect_saying(request, "sign-in", "expired")
    return redirect(request, "sign-in")


Console = Annotated[SignedIn, Depends(require_sign_in)]


def _event_on_show(console: Console) -> Iterator[SignedIn]:
    """Today's event, or under `earlier/KEY/` that one, once it has every wish."""
    if (key := console.request.path_params.get("event")) is None:
        yield console
        return
    paths = {archives.key_of(path): path for path in console.database.read(archives.listed)}
    if key not in paths:
        raise RefusedError("not_found", "There is no such event. It may have been erased.")
    if paths[key] in (*catch_up(console.database), *archives.out_of_reach(console.database)):
        message = f"{paths[key]} cannot be opened and brought up to date from this server."
        raise RefusedError("not_found", message)
    with archives.opened(paths[key]) as archive:
        yield replace(
            console, database=archive, settings=archive.read(settings.load), earlier=paths[key]
        )


OnShow = Annotated[SignedIn, Depends(_event_on_show)]
